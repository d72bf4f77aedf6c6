import { expect } from '@open-wc/testing';
import '../../../src/tile-puzzle.js';
import {
  can,
  click,
  drag,
  frames,
  mount,
  mouse,
  press,
  recordEvents,
  setViewport,
  swipe,
  tap,
  until,
} from '../../support/index.js';

const listOf = (count: number, filler = '') =>
  Array.from({ length: count }, (_, at) => `q${at}${filler} | a${at}${filler}`).join(' || ');
const open = (questions = listOf(7), more = 'autostart', inner = '') =>
  mount<any>(`<tile-puzzle seed="a" questions="${questions}" ${more}>${inner}</tile-puzzle>`, 360);
const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
const textsOf = (game, selector) =>
  all(game, selector).map(({ textContent }) => textContent.trim());
const at = (game, cell) => game.rectOf({ cell });
const answersOf = (game) => game.state.pairs.map(({ answer }) => answer);
const spoken = (game) => textsOf(game, '[role=status]')[0];
const checkButton = (game) => all(game, '.check-bar button')[0];
const isStill = async (game) => (await frames(), !game.shadowRoot.getAnimations().length);

function arrange(game) {
  game.state.pairs.forEach(({ text }, a) => {
    if (text) game.act({ type: 'swap', a, b: answersOf(game).indexOf(`a${text.slice(1)}`) });
  });
}

describe('<tile-puzzle questions>', () => {
  it('speaks of matching, and has no picture, size, photo, hint or solution', async () => {
    const more = 'src="/missing.png" upload hud="picture size photo hint solve"';
    const game = await open(listOf(7), more);
    expect(textsOf(game, '.title')).to.eql(['Match the pairs']);
    expect(textsOf(game, 'button, input')).to.eql(['Play']);
    expect(getComputedStyle(all(game, '.answer bdi')[0]).visibility).to.equal('hidden');
    game.start();
    expect([await game.hint(), await game.solve()]).to.eql([undefined, false]);
    game.act({ type: 'check' });
    await frames();
    expect(all(game, '.hud button, table')).to.eql([]);
    expect(textsOf(game, '#description')[0])
      .to.include('Check')
      .and.not.match(/hint|1 to 4/);
  });

  it('swaps by a drag, by two clicks and by a drop on the question', async () => {
    const game = await open();
    const [a, b, c, d] = answersOf(game);
    await drag(at(game, 0), at(game, 1));
    await click(at(game, 2));
    await click(all(game, '.asked')[3]);
    expect(answersOf(game)).to.eql([b, a, d, c]);
    await drag(at(game, 0), all(game, '.asked')[2]);
    await drag(all(game, '.asked')[0], at(game, 1));
    expect(answersOf(game)).to.eql([d, a, b, c]);
  });

  it('swaps by touch', async function () {
    if (!can.touch) this.skip();
    const game = await open();
    const [a, b, c, d] = answersOf(game);
    await swipe(at(game, 0), at(game, 3));
    await tap(at(game, 1));
    await tap(at(game, 2));
    expect(answersOf(game)).to.eql([d, c, b, a]);
  });

  it('is played by keys, and by the buttons of a screen reader', async () => {
    const game = await open();
    const [a, b, c, d] = answersOf(game);
    game.focus();
    await press('Enter', 'ArrowDown', 'Space', 'Shift+ArrowDown');
    expect(answersOf(game)).to.eql([b, c, a, d]);
    await until(() => spoken(game).includes(`${game.state.pairs[2].text}: ${a}.`));
    for (const cell of [0, 3]) all(game, '.unseen button')[cell].click();
    expect(answersOf(game)).to.eql([d, c, a, b]);
    await press('Tab', 'Enter');
    expect(game.state.answers).to.have.length(4);
  });

  it('looks and reads the same for right and wrong answers until Check', async () => {
    const game = await open();
    arrange(game);
    game.act({ type: 'swap', a: 0, b: 1 });
    await frames();
    const looks = all(game, '.answer').map((tile) => `${tile.className} ${tile.part}`);
    expect([...new Set(looks)]).to.eql(['answer tile']);
    expect(all(game, '.matching svg, .done, .correction')).to.eql([]);
    const { pairs } = game.state;
    expect(textsOf(game, '.unseen button')).to.eql(
      pairs.map((one) => `${one.text}: ${one.answer}.`),
    );

    const events = recordEvents(game, 'answer');
    await click(checkButton(game));
    await until(() => all(game, '.answer.right').length === 2);
    expect(events.map(({ detail }) => detail.isRight)).to.eql([false, false, true, true]);
    expect(all(game, '.answer.wrong')).to.have.length(2);
    expect(textsOf(game, '.correction bdi')).to.eql([pairs[1].answer, pairs[0].answer]);
    expect(spoken(game)).to.include(`Wrong. Right answer: ${pairs[1].answer}.`);
    expect(checkButton(game).getAttribute('aria-disabled')).to.equal('true');

    await drag(at(game, 0), at(game, 1));
    await until(() => !all(game, '.answer.wrong').length);
    expect(all(game, '.answer.right')).to.have.length(2);
    expect(all(game, '.correction')).to.have.length(2);
  });

  it('shows a finished set off the clock, and lets no second press check the next', async () => {
    const game = await open();
    const asked = textsOf(game, '.asked');
    arrange(game);
    game.focus();
    await press('c', 'c');
    await until(() => all(game, '.answer.right').length === 4);
    expect(textsOf(game, '.asked')).to.eql(asked);
    const { timeMs } = game.state;
    await until(() => all(game, '.asked').length === 3);
    expect(game.state.answers).to.have.length(4);
    expect(game.state.timeMs - timeMs).to.be.below(1000);
    arrange(game);
    await press('c');
    expect(game.state).to.include({ phase: 'solved', grade: 100 });
  });

  it('replays without a Check button, and then shows the live set again', async () => {
    const game = await open(listOf(2));
    const before = game.save();
    arrange(game);
    game.act({ type: 'check' });
    const won = game.save();
    await game.restore(before);
    expect(await game.replay(won)).to.equal(true);
    await until(() => all(game, '.answer.right').length === 2);
    expect(checkButton(game)).to.equal(undefined);
    game.focus();
    await press('Escape');
    await until(() => !game.state.replaying && !all(game, '.answer.right').length);
  });

  it('takes no press on Check that comes with Play', async () => {
    const game = await open(listOf(7), '');
    game.start();
    await game.updateComplete;
    checkButton(game).click();
    checkButton(game).click();
    expect(game.state.answers).to.eql([]);
    await until(() => (checkButton(game).click(), game.state.answers.length));
  });

  it('asks once before it checks a set in which nothing has been moved', async () => {
    const game = await open();
    game.focus();
    await press('c');
    await until(() => textsOf(game, '.check-bar span')[0].startsWith('Nothing moved yet'));
    expect(game.state.answers).to.eql([]);
    await press('c');
    expect(game.state.answers).to.have.length(4);
  });

  it('keeps 200 characters readable on a phone, and scrolls for keys and drags', async () => {
    await setViewport({ width: 800, height: 640 });
    const game = await open(listOf(6, ' word'.repeat(39)));
    await until(() => isStill(game));
    for (const text of all(game, '.matching bdi')) {
      const [inner, outer] = [text, text.parentElement].map((one) => one.getBoundingClientRect());
      expect(parseFloat(getComputedStyle(text).fontSize)).to.be.above(12);
      expect(inner.height).to.be.at.most(outer.height);
      expect(inner.width).to.be.at.most(outer.width);
    }
    const board = all(game, '.matching')[0].getBoundingClientRect();
    const isInSight = (cell) =>
      at(game, cell).top >= board.top && at(game, cell).bottom <= board.bottom;
    expect(isInSight(5)).to.equal(false);
    const [first] = answersOf(game);
    await drag(at(game, 0), { x: board.right - 80, y: board.bottom - 30 }, { hold: true });
    await until(() => isInSight(5));
    await mouse.up();
    expect(answersOf(game)[5]).to.equal(first);
    await press(...Array(5).fill('ArrowUp'));
    expect(isInSight(0)).to.equal(true);
  });

  it('shows a picture in place of its question, markup as text, and spares', async () => {
    const image = '<img slot="question" alt="An owl" src="/demo/pictures/owl.svg">';
    const game = await open('An owl | <b>hibou</b> | chat | chien', 'autostart', image);
    expect(all(game, '.asked img')[0].src).to.match(/owl\.svg$/);
    expect(textsOf(game, '.asked')).to.eql(['', 'Spare', 'Spare']);
    expect(textsOf(game, '.answer')).to.have.members(['<b>hibou</b>', 'chat', 'chien']);
  });

  it('restores its corrections on a tag of tiles, and gives the board back', async () => {
    const game = await open();
    arrange(game);
    game.act({ type: 'swap', a: 0, b: 1 });
    game.act({ type: 'check' });
    const other = await mount<any>('<tile-puzzle size="3"></tile-puzzle>', 360);
    const ofTiles = other.save();
    await other.restore(game.save());
    other.resume();
    await until(() => all(other, '.correction').length === 2);
    expect(other.state.pairs).to.eql(game.state.pairs);
    await game.restore(ofTiles);
    game.resume();
    await until(() => all(game, 'td').length === 9 && !all(game, '.matching').length);
    await drag(at(game, 0), at(game, 1));
    expect(game.state.moves).to.equal(1);
  });
});
