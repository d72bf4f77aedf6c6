import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { shownText } from '../host/lights-game.js';
import { mount, until } from '../support/index.js';
import { freshKey, press, storageAtRest } from './storage-kit.js';

describe('a hint', () => {
  for (const tag of ['tile-puzzle', 'sliding-puzzle', 'jigsaw-board']) {
    it(`is charged once for each position of <${tag}>, the last allowed one too`, async () => {
      const element = await mount(`<${tag} size="3" seed="a" hints="2"></${tag}>`);
      await element.hint();
      const again = await element.hint();
      expect(element.state.hints).to.equal(1);
      element.act(again);
      await element.hint();
      const last = await element.hint();
      expect([element.state.hints, element.act(last), await element.hint()]).to.eql([
        2,
        true,
        undefined,
      ]);
    });
  }

  it('takes the praise from the fewest moves', async () => {
    const texts = [];
    for (const isHinted of [false, true]) {
      const element = await mount('<sliding-puzzle board="1 2 / 0 3" autostart></sliding-puzzle>');
      element.act(isHinted ? await element.hint() : { type: 'slide', cell: 3 });
      await element.updateComplete;
      texts.push(shownText(element, '.card').includes('fewest moves possible'));
    }
    expect(texts).to.eql([true, false]);
  });
});

describe("the snake's best", () => {
  it('is the higher score of a duel', async () => {
    const element = await mount(
      '<snake-game mode="duel feast" size="8" speed="10" seed="s7"></snake-game>',
    );
    element.start();
    await until(() => element.state.best);
    const [first, second] = element.state.players.map(({ score }) => score);
    expect(second).to.be.above(first);
    expect(element.state.best.score).to.equal(second);
  });

  it('counts a zen game, which never ends', async () => {
    const markup = `<snake-game mode="zen" map="......../......../...>*.../......../........" speed="4" storage-key="${freshKey()}"></snake-game>`;
    const element = await mount(markup);
    element.start();
    await until(() => element.state.score);
    element.pause();
    const { score } = element.state;
    element.newGame();
    await storageAtRest();
    const next = await mount(markup);
    expect((await until(() => next.state.best)).score).to.equal(score);
  });
});

describe('the modes that a player picked', () => {
  for (const [tag, opening] of Object.entries({
    'snake-game': [],
    'angel-jumper': ['adventure'],
  })) {
    it(`outlast a reload of <${tag}>, until a reset or the author's own`, async () => {
      const key = freshKey();
      const open = (more = '') => mount(`<${tag} storage-key="${key}" ${more}></${tag}>`);
      const first = await open();
      first.shadowRoot.querySelector('.summary').click();
      await first.updateComplete;
      await press(first, 'Wrap');
      const second = await open();
      expect(second.save().options.mode).to.eql([...opening, 'wrap']);
      expect((await open('required')).save().options.mode).to.eql([]);
      second.reset();
      expect((await open()).save().options.mode).to.eql(opening);
    });
  }
});
