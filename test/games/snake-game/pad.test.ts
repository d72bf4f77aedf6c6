import { expect } from '@open-wc/testing';
import { freshKey, storageAtRest } from '../../features/storage-kit.js';
import { can, frames, mount, setViewport, tap, touch, until } from '../../support/index.js';
import { choose, find, named, ready, upright, type SnakeGame } from './page.js';

const SLOW = 'size="fit" speed="0.1"';
const PAD = 'Direction pad';

const steers = (game: SnakeGame) =>
  game.save()!.inputs.flatMap(([, code, to]) => (code === 's' ? [to] : []));

describe('snake-game direction pad', () => {
  it('is offered once the screen is touched, and steers as a thumb comes down', async function () {
    if (!can.touch) this.skip();
    const game = await upright(SLOW);
    expect(named(game, PAD)).to.equal(undefined);
    await tap(await ready(game, 'Play'));
    await tap(await ready(game, PAD));
    await touch.start(await ready(game, 'Up'));
    await until(() => steers(game).length);
    await touch.end();
    for (const name of ['Left', 'Down']) await tap(named(game, name)!);
    expect([steers(game), game.state.phase]).to.eql([['up', 'left', 'down'], 'playing']);
  });

  it('takes a click with no pointer, as a screen reader gives', async () => {
    const game = await upright(`${SLOW} hud="pad" autostart`);
    await choose(game, PAD);
    (await ready(game, 'Down')).click();
    expect(steers(game)).to.eql(['down']);
  });

  for (const [width, height] of [
    [500, 700],
    [640, 360],
  ]) {
    it(`has large buttons, apart from each other and the field, on ${width} × ${height}`, async () => {
      await setViewport({ width, height });
      const game = await mount<SnakeGame>(`<snake-game ${SLOW} hud="pad" autostart></snake-game>`);
      await choose(game, PAD);
      await frames();
      const buttons = ['Up', 'Right', 'Down', 'Left'].map((name) => named(game, name)!);
      const boxes = [...buttons, find(game, '.board')!].map((part) => part.getBoundingClientRect());
      const [up, right, down, left] = boxes;
      expect([up.y < down.y, left.x < up.x, up.x < right.x]).to.eql([true, true, true]);
      for (const a of boxes) {
        expect(Math.min(a.width, a.height)).to.be.at.least(44);
        expect(a.bottom).to.be.at.most(innerHeight);
        const overlaps = (b: DOMRect) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        expect(boxes.filter(overlaps)).to.have.length(1);
      }
    });
  }

  it('is not offered in a duel, nor where hud takes it away', async function () {
    expect(named(await upright('mode="duel" hud="pad"'), PAD)).to.equal(undefined);
    if (!can.touch) return;
    const game = await upright('hud="-pad"');
    game.scrollIntoView();
    await tap(await ready(game, 'Play'));
    await until(() => game.state.phase === 'playing');
    expect(named(game, PAD)).to.equal(undefined);
  });

  it('stays for the next game and comes back with a save, until a reset', async () => {
    const attributes = `${SLOW} hud="pad" storage-key="${freshKey()}"`;
    const first = await upright(attributes);
    await choose(first, PAD);
    first.newGame();
    first.start();
    first.act({ type: 'steer', to: 'up' });
    first.pause();
    await storageAtRest();
    first.remove();
    const game = await upright(attributes);
    await until(() => find(game, '.pad'));
    game.reset();
    await until(() => !find(game, '.pad'));
  });
});
