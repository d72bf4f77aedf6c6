import { expect } from '@open-wc/testing';
import { snakeGame } from '../../../src/games/snake-game/definition.js';
import { portOf } from '../../../src/host/port.js';
import { snakePilot } from '../../../src/engine.js';
import { frames, until } from '../../support/index.js';
import { partsOf, stageOf, viewOf, watchStages } from '../../support/stages.js';
import { find, upright, type SnakeGame } from './page.js';

watchStages(snakeGame);

/** Races a game of the same deal, which `steer` plays, tick for tick. */
async function haunt(game: SnakeGame, steer: (rival: any) => unknown, lead = 0) {
  const port = portOf(game)!;
  const rival: any = port.play.engine.create(port.play.live!);
  const advanceTo = (tick: number) => {
    while (rival.ticks < tick && rival.phase === 'playing') {
      steer(rival);
      rival.tick();
    }
  };
  advanceTo(lead);
  const race: any = { rivals: [], ghost: { name: 'Ada', game: rival } };
  port.add({ race, changed: (_, live: any) => advanceTo(live.ticks + lead) });
  return race;
}

const actors = (game: SnakeGame) => find(game, '.board')!.querySelectorAll('canvas')[1];

/** The red, green, blue and alpha of what moves, near the middle of a cell. */
function pixelAt(game: SnakeGame, [x, y]: number[]): number[] {
  const canvas = actors(game);
  const box = canvas.getBoundingClientRect();
  const cell = game.rectOf({ cell: y * game.state.cols + x })!;
  const scale = canvas.width / box.width;
  const [left, top] = [cell.x + cell.width / 2 - box.x, cell.y + cell.height / 2 - box.y];
  return [...canvas.getContext('2d')!.getImageData(left * scale, top * scale, 1, 1).data];
}

const tick = (game: SnakeGame, count: number) => {
  const { live } = stageOf(game).play;
  live.advanceTo(live.ticks + count);
  return frames();
};

const BOARD = 'size="15" seed="a" screens="none"';
const goUp = (rival: any) => rival.act({ type: 'steer', to: 'up' });

describe('snake-game ghost', () => {
  for (const theme of ['light', 'dark', 'classic']) {
    it(`is see-through, and leaves when it is turned off, in ${theme}`, async () => {
      const game = await upright(`${BOARD} theme="${theme}"`);
      const race = await haunt(game, goUp);
      await tick(game, 4);
      await until(() => pixelAt(game, [7, 4])[3]);
      expect(pixelAt(game, [7, 4])[3]).to.be.within(50, 180);
      race.ghost = undefined;
      portOf(game)!.refresh();
      await until(() => !pixelAt(game, [7, 4])[3]);
    });
  }

  it('lies under the player’s snake', async () => {
    const game = await upright(BOARD);
    const alone = pixelAt(game, [6, 7]);
    const before = actors(game).toDataURL();
    await haunt(game, () => {});
    // Its name shows.
    await until(() => actors(game).toDataURL() !== before);
    expect(pixelAt(game, [6, 7])).to.eql(alone);
  });

  it('fades away once its game has ended', async () => {
    const game = await upright('size="41x9" seed="a" screens="none"');
    await haunt(game, goUp);
    await tick(game, 5);
    const whole = await until(() => pixelAt(game, [20, 1])[3]);
    await tick(game, 4);
    expect(pixelAt(game, [20, 1])[3]).to.be.within(1, whole * 0.7);
    await tick(game, 4);
    expect(pixelAt(game, [20, 1])[3]).to.equal(0);
  });

  for (const attributes of [
    'size="12" mode="wrap portals"',
    'size="70"',
    'theme="classic" size="10"',
  ]) {
    it(`leaves nothing behind, and never thickens, with ${attributes}`, async () => {
      const game = await upright(`${attributes} seed="a" speed="5" screens="none" autopilot`);
      const pilot = snakePilot();
      const steer = (rival: any) => {
        const action = pilot(rival.snapshot());
        if (action) rival.act(action);
      };
      await haunt(game, steer, 300);
      game.start();
      await until(() => game.state.tick > 60);
      game.pause();
      const canvas = actors(game);
      const pixels = () =>
        canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
      const draw = () => viewOf(game).draw(performance.now(), stageOf(game).play.game);
      await until(() => !draw());
      for (let again = 0; again < 5; again++) draw();
      const patched = pixels();
      for (const part of partsOf(game)) part.restyled?.();
      draw();
      const differing = pixels().filter(
        (byte, i) => i % 4 === 3 && Math.abs(byte - patched[i]) > 40,
      );
      expect(differing.length).to.equal(0);
    });
  }
});
