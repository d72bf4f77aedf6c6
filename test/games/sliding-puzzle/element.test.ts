import { expect } from '@open-wc/testing';
import { solveSliding } from '../../../src/games/sliding-puzzle/assist/solve.js';
import '../../../src/sliding-puzzle.js';
import { afterTest, can, captureWarnings, click, drag, frames } from '../../support/index.js';
import { hostFile, mount, mountNow, mouse, nextEvent, press } from '../../support/index.js';
import { swipe, testCanvas, testPicture, touch, until } from '../../support/index.js';
import { SlidingPlanner } from '../../../src/games/sliding-puzzle/assist/planner.js';

const HARDEST = 'board="8 6 7 / 2 5 4 / 3 0 1"';
const play = (attributes = HARDEST) =>
  mount(`<sliding-puzzle seed="a" autostart ${attributes}></sliding-puzzle>`, 420);
const at = (game, cell) => game.rectOf({ cell });
const part = (game, selector) => game.shadowRoot.querySelector(selector);
const spoken = (game) => part(game, '[role=status]').textContent;
const tile = (game, number) =>
  [...game.shadowRoot.querySelectorAll('[part~=tile]')].find(
    (element) => element.textContent === `${number}`,
  );
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const isDrawn = (game) =>
  game.state.tiles.every(
    (number, cell) =>
      !number || distance(tile(game, number).getBoundingClientRect(), at(game, cell)) < 0.5,
  );
const showsNumbers = (game) => tile(game, 1).querySelector('span').offsetWidth > 0;
const stat = (game, label) =>
  [...game.shadowRoot.querySelectorAll('.card dt')].find((term) => term.textContent === label)
    ?.nextElementSibling.textContent;

describe('<sliding-puzzle>', () => {
  it('slides a whole line on a click, in absolutely positioned divs', async () => {
    const game = await play();
    const { position, transitionProperty } = getComputedStyle(tile(game, 6));
    expect([tile(game, 6).localName, position]).to.eql(['div', 'absolute']);
    expect(transitionProperty).to.contain('transform');
    await click(at(game, 0));
    expect([game.state.moves, spoken(game)]).to.eql([0, 'That cannot slide.']);
    await click(at(game, 1));
    expect([game.state.tiles, game.state.moves]).to.eql([[8, 0, 7, 2, 6, 4, 3, 5, 1], 2]);
    expect(spoken(game)).to.equal('6, 5 down. Gap: row 1, column 2.');
    await until(() => isDrawn(game));
  });

  it('has tiles that follow a drag as far as the gap, and go back if it is taken back', async () => {
    const game = await play();
    const { x, y, width, height } = at(game, 1);
    const grip = (share) => ({ x: x + width / 2, y: y + height * (0.5 + share) });
    const shift = (number, cell) => tile(game, number).getBoundingClientRect().y - at(game, cell).y;
    await drag(grip(0), grip(0.5), { hold: true });
    await frames();
    for (const moved of [shift(6, 1), shift(5, 4)]) expect(moved).to.be.closeTo(height / 2, 2);
    await mouse.move(grip(2));
    await frames();
    expect(shift(6, 1)).to.be.closeTo(height, 2);
    await mouse.move(grip(0));
    await mouse.up();
    expect(game.state.moves).to.equal(0);
    await until(() => isDrawn(game));
    await drag(grip(0), grip(0.6));
    expect(game.state.moves).to.equal(2);
  });

  it('takes a swipe from anywhere, and taps from two thumbs at once', async function () {
    if (!can.touch) this.skip();
    const game = await play();
    await swipe(at(game, 2), at(game, 0));
    expect(game.state.tiles.slice(6)).to.eql([3, 1, 0]);
    await touch.start(at(game, 5), 0);
    await touch.start(at(game, 4), 1);
    await touch.end(0);
    await touch.end(1);
    expect(game.state.tiles).to.eql([8, 6, 7, 2, 0, 5, 3, 1, 4]);
  });

  it('drops no key while tiles are moving, and slides a line with Shift', async () => {
    const game = await play();
    game.focus();
    await press(...Array(5).fill(['ArrowDown', 'ArrowUp']).flat(), 'a', 'Shift+ArrowDown');
    expect([game.state.tiles, game.state.moves]).to.eql([[8, 6, 0, 2, 5, 7, 3, 1, 4], 13]);
    await until(() => isDrawn(game));
    const cursor = part(game, '.cursor');
    expect(getComputedStyle(cursor).opacity).to.equal('1');
    expect(distance(cursor.getBoundingClientRect(), at(game, 2))).to.be.below(0.5);
  });

  it('is solved by keys from what it says, and tells the best possible', async () => {
    const game = await mount('<sliding-puzzle size="3" seed="b"></sliding-puzzle>', 420);
    game.focus();
    await press('Enter');
    const names = [...spoken(game).matchAll(/Row \d: (.*?)\./g)].flatMap((row) =>
      row[1].split(', '),
    );
    const table = [...game.shadowRoot.querySelectorAll('td')].map((cell) => cell.textContent);
    expect(names).to.have.length(9).and.eql(table);
    const tiles = names.map((name) => Number(name) || 0);
    const { cells } = solveSliding(tiles, 3);
    const keys = { 1: 'ArrowLeft', '-1': 'ArrowRight', 3: 'ArrowUp', '-3': 'ArrowDown' };
    const route = cells.map((cell, step) => keys[cell - (cells[step - 1] ?? tiles.indexOf(0))]);
    await press(route[0], 'z', ...route);
    expect(spoken(game)).to.contain('Solved!');
    await until(() => stat(game, 'Best possible'));
    expect(stat(game, 'Best possible')).to.equal(`${cells.length}`);
    expect(stat(game, 'Moves')).to.equal(`${cells.length + 2}`);
  });

  it('claims no best possible that it does not know', async () => {
    const game = await play('size="5"');
    for (const cell of solveSliding(game.state.tiles, 5).cells) game.act({ type: 'slide', cell });
    await until(() => stat(game, 'Moves'));
    expect(stat(game, 'Best possible')).to.equal(undefined);
  });

  it('gives hints that finish the hardest 3 × 3 board in 31 moves', async () => {
    const game = await play();
    // A slow machine may answer first with a move that is only good.
    while ((await game.hint()) && !spoken(game).includes('No way is shorter')) await frames();
    await frames();
    const { cell } = await game.hint();
    const mark = part(game, '.hint').getBoundingClientRect();
    expect(distance(mark, at(game, cell))).to.be.below(0.5);
    expect(part(game, '.notice').textContent).to.contain(`Slide ${game.state.tiles[cell]} `);
    while (game.state.phase === 'playing') game.act(await game.hint());
    expect(game.state.moves).to.equal(31);
  });

  for (const numbers of ['', 'numbers']) {
    it(`names a hint's tile ${numbers ? 'by its number' : 'as the marked one'} on a picture`, async () => {
      const game = await play(`board="1 2 3 / 4 5 0 / 7 8 6" src="${testPicture()}" ${numbers}`);
      await game.hint();
      await frames();
      expect(showsNumbers(game)).to.equal(!!numbers);
      const words = numbers ? 'Slide 6 up.' : 'Slide the marked tile up.';
      expect(part(game, '.notice').textContent).to.contain(words);
      expect(spoken(game)).to.contain(numbers ? words : 'row 3, column 3');
    });
  }

  it('says when a hint may not be shortest', async () => {
    const game = await play('size="6"');
    await game.hint();
    await until(() => spoken(game).includes('may be a shorter way'));
  });

  it('stops searching when the board changes or the element leaves', async () => {
    const { work } = SlidingPlanner.prototype;
    let calls = 0;
    SlidingPlanner.prototype.work = () => ++calls > 0;
    afterTest(() => (SlidingPlanner.prototype.work = work));
    const game = await play();
    for (const interrupt of [() => game.act({ type: 'slide', cell: 8 }), () => game.remove()]) {
      calls = 0;
      const hint = game.hint();
      await until(() => calls);
      interrupt();
      calls = 0;
      expect([await hint, calls, game.state.hints]).to.eql([undefined, 0, 0]);
    }
  });

  it('refuses an unsolvable board with the reason, and plays on', async () => {
    captureWarnings();
    const game = mountNow('<sliding-puzzle board="2 1 / 3 0"></sliding-puzzle>');
    expect((await nextEvent(game, 'error')).detail.message).to.match(/board=.*unsolvable/);
    expect(game.state.tiles).to.have.length(16);
  });

  it('lays numbers over a picture on request, without dealing again', async () => {
    const game = await play(`src="${testPicture()}"`);
    const { tiles } = game.state;
    expect(showsNumbers(game)).to.equal(false);
    const [red, green] = tile(game, 7)
      .querySelector('canvas')
      .getContext('2d')
      .getImageData(9, 9, 1, 1).data;
    expect([red >> 6, green >> 6]).to.eql([2, 1]);
    game.numbers = true;
    await until(() => showsNumbers(game));
    expect(game.state.tiles).to.eql(tiles);
  });

  it('numbers a picture with look-alike tiles, and one it cannot read near the end', async () => {
    const canvas = testCanvas(200, 200);
    const file = await new Promise((done) => canvas.toBlob(done));
    canvas.getContext('2d').clearRect(0, 0, 200, 50);
    expect(showsNumbers(await play(`src="${canvas.toDataURL()}"`))).to.equal(true);
    const src = await hostFile('sliding.png', file);
    expect(showsNumbers(await play(`src="${src}"`))).to.equal(false);
    const nearlyDone = await play(`src="${src}" scramble="3"`);
    await until(() => showsNumbers(nearlyDone));
  });

  it('fades the last tile in at the win', async () => {
    const game = await play(`board="1 2 / 0 3" src="${testPicture()}"`);
    const last = part(game, '.last');
    expect(getComputedStyle(last).opacity).to.equal('0');
    const fading = nextEvent(last, 'transitionrun');
    game.act({ type: 'slide', cell: 3 });
    expect((await fading).propertyName).to.equal('opacity');
    await until(() => getComputedStyle(last).opacity === '1');
  });
});

describe('<sliding-puzzle> under a move limit', () => {
  it('shows why a slide that is longer than the moves left is refused', async () => {
    const game = await play(`${HARDEST} move-limit="1"`);
    await click(at(game, 1));
    const notice = await until(() => part(game, '[part~=notice]'));
    expect(notice.textContent).to.include('Too few moves');
    expect(game.state.moves).to.equal(0);
  });
});
