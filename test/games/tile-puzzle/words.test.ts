import { expect } from '@open-wc/testing';
import '../../../src/tile-puzzle.js';
import { click, drag, frames, mount, press, until } from '../../support/index.js';

const SENTENCE = 'The | quick | brown | fox | jumps | over | the | <b>lazy</b> | dog 🐶';
const open = (words, more = 'autostart', width = 360) =>
  mount(`<tile-puzzle seed="a" words="${words}" ${more}></tile-puzzle>`, width);
const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
const at = (game, cell) => game.rectOf({ cell });
const spoken = (game) => all(game, '[role=status]')[0].textContent;
const isStill = async (game) => (await frames(), !game.shadowRoot.getAnimations().length);

describe('<tile-puzzle words>', () => {
  it('hides the words until Play, and has no picture, size or photo to offer', async () => {
    const game = await open(SENTENCE, 'upload hud="picture size photo"');
    await until(() => all(game, 'bdi').length === 9);
    for (const word of all(game, '.word bdi'))
      expect(getComputedStyle(word).visibility).to.equal('hidden');
    expect(all(game, 'button').map(({ textContent }) => textContent)).to.eql(['Play']);
    game.start();
    await until(() => isStill(game));
    expect(all(game, 'button, input')).to.eql([]);
  });

  it('wraps one row on a phone, and is won by dragging', async () => {
    const game = await open(SENTENCE);
    expect(game.state).to.include({ cols: 9, rows: 1 });
    expect(at(game, 8).top).to.be.above(at(game, 0).bottom - 1);
    expect(at(game, 0).width).to.be.at.least(44);
    for (let cell = 0; cell < 9; cell++) {
      const from = game.state.tiles.indexOf(cell);
      if (from !== cell) await drag(at(game, from), at(game, cell));
    }
    expect(game.state).to.include({ phase: 'solved', stars: 3 });
    expect(all(game, '.word')[7].textContent).to.equal('<b>lazy</b>');
  });

  for (const words of [
    SENTENCE,
    'Donaudampfschifffahrtsgesellschaftskapitän | a | b || c | d | e',
    '吾輩は猫である。名前はまだ無い。どこで生れたか | とんと見当がつかぬ',
    '1066: a battle is fought near Hastings, and a king is lost || 1215: a charter',
  ]) {
    it(`fits "${words.slice(0, 20)}…" in its tiles`, async () => {
      const game = await open(words);
      await until(() => all(game, '.word').length && isStill(game));
      for (const tile of all(game, '.word')) {
        const range = document.createRange();
        range.selectNodeContents(tile.querySelector('bdi'));
        const [text, box] = [range.getBoundingClientRect(), tile.getBoundingClientRect()];
        expect(text.left).to.be.at.least(box.left);
        expect(text.right).to.be.at.most(box.right);
        expect(text.top).to.be.at.least(box.top);
        expect(text.bottom).to.be.at.most(box.bottom);
        expect(parseFloat(getComputedStyle(tile).fontSize)).to.be.at.least(11);
      }
    });
  }

  it('runs from the right on a right-to-left page, under the pointer and the arrows', async () => {
    const game = await open('א | ב | ג', 'autostart dir="rtl"');
    expect(at(game, 0).left).to.be.above(at(game, 2).left);
    const [first, second, third] = game.state.tiles;
    await click(at(game, 0));
    await press('ArrowLeft', 'Enter');
    expect(game.state.tiles).to.eql([second, first, third]);
  });

  it('goes on to the next line by the arrow, and says the word but not its home', async () => {
    const game = await open(SENTENCE);
    game.focus();
    await press(...Array(8).fill('ArrowRight'));
    const words = SENTENCE.split(' | ');
    await until(() => spoken(game).includes(`${words[game.state.tiles[8]]}, row 1, column 9.`));
    expect(spoken(game)).not.to.match(/belongs|in place/i);
    expect(all(game, 'td').map(({ textContent }) => textContent)).to.eql(
      game.state.tiles.map((tile) => words[tile]),
    );
  });

  it('never shows a key, and goes back to its picture without words', async () => {
    const game = await open('1+1 | 2×2 {four} | 3+1 {four}');
    await until(() => all(game, '.word').length);
    expect(game.shadowRoot.innerHTML).not.to.contain('four');
    game.words = null;
    await until(() => game.state.cols === 4 && !all(game, '.word').length);
  });
});
