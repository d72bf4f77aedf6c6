import { expect } from '@open-wc/testing';
import { createGame, verify } from '../../../src/engine.js';
import type { SnakeGame } from '../../../src/snake-game.js';
import '../../../src/snake-game.js';
import { click, mount, nextEvent, until } from '../../support/index.js';

const sides = ({ state }: SnakeGame) => `${state.cols}x${state.rows}`;

function shape(game: SnakeGame, width: number, height: number) {
  Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
}

/** A game that is first dealt in a box of this size. */
async function inBox(width: number, height: number, attributes = 'size="fit" pace="classic"') {
  const box = `width: ${width}px; height: ${height}px`;
  const game = await mount<SnakeGame>(
    `<snake-game muted style="${box}" ${attributes}></snake-game>`,
    800,
  );
  await until(() => game.state.phase !== 'loading');
  return game;
}

describe('snake-game size="fit"', () => {
  it("takes the element's shape at the deal, and keeps it until the next", async () => {
    const game = await inBox(320, 560);
    expect(sides(game)).to.equal('13x19');
    shape(game, 700, 400);
    game.restart();
    expect(sides(game)).to.equal('13x19');
    game.newGame();
    expect(sides(game)).to.equal('19x13');
    shape(game, 420, 500);
    game.newGame();
    expect(sides(game)).to.equal('16x16');
  });

  it('follows a turn at the start screen, and never in play', async () => {
    const game = await inBox(320, 560);
    shape(game, 700, 400);
    await until(() => sides(game) === '19x13');
    const twin = await inBox(700, 400);
    game.start();
    game.pause();
    for (const each of [game, twin]) shape(each, 320, 560);
    await until(() => sides(twin) === '13x19');
    expect([game.state.phase, sides(game)]).to.eql(['paused', '19x13']);
  });

  it('fills a wide element, except at the classic pace, whose boards are as released', async () => {
    const game = await inBox(800, 420, '');
    const [first, last] = [0, 22].map((cell) => game.rectOf({ cell })!);
    expect(sides(game)).to.equal('23x11');
    expect(last.right - first.left).to.be.above(640);
    expect(sides(await inBox(800, 420, 'size="fit" mode="none"'))).to.equal('19x13');
  });

  it('is square with a seed, and without a screen', async () => {
    expect(sides(await inBox(320, 560, 'size=" Fit " seed="a"'))).to.equal('16x16');
    expect(createGame('snake-game', { size: 'fit' }).state).to.include({ cols: 16, rows: 16 });
  });

  it('deals again on a change from 16 to fit', async () => {
    const game = await inBox(700, 400, 'size="16" pace="classic"');
    game.size = 'fit';
    expect(sides(game)).to.equal('19x13');
  });

  it('keeps the game and the best when the element is turned', async () => {
    const attributes = `size="fit" speed="10" storage-key="fit ${Math.random()}"`;
    const tall = await inBox(320, 560, attributes);
    tall.start();
    await nextEvent(tall, 'gameover');
    expect(tall.save()!.options).to.include({ cols: 13, rows: 19 });
    expect(verify(tall.save()).ok).to.equal(true);
    tall.start();
    tall.act({ type: 'steer', to: 'up' });
    tall.pause();
    await tall.updateComplete;
    tall.remove();
    const wide = await inBox(700, 400, attributes);
    expect([wide.state.phase, sides(wide)]).to.eql(['paused', '13x19']);
    wide.newGame();
    expect(sides(wide)).to.equal('19x13');
    await until(() => wide.state.best);
  });

  it("remembers the player's pick", async () => {
    const attributes = `storage-key="pick ${Math.random()}"`;
    const first = await inBox(700, 400, attributes);
    await click(await until(() => first.shadowRoot!.querySelector('[aria-label=Small]')));
    await until(() => sides(first) === '12x12');
    first.remove();
    expect(sides(await inBox(320, 560, attributes))).to.equal('12x12');
  });
});
