import { expect } from '@open-wc/testing';
import '../../../src/angel-jumper.js';
import { afterTest, can, frames, mount, press, tap, until } from '../../support/index.js';
import { choose, find, ready, upright, type SnakeGame } from './page.js';

const howToSteer = async (game: SnakeGame) =>
  (await until(() => find(game, '.prompt small'), 'the prompt')).dataset.line;

async function expectWaiting(game: SnakeGame) {
  await howToSteer(game);
  // A game that runs takes its first tick in its first frame.
  await frames(4);
  expect(game.state).to.include({ phase: 'playing', tick: 0, timeMs: 0 });
  expect(find(game, '.count')).to.equal(null);
}

describe('snake-game before the first steer', () => {
  it('waits after Play, says how to steer, and then goes at once', async () => {
    const game = await upright();
    await choose(game, 'Play');
    await expectWaiting(game);
    expect(await howToSteer(game)).to.include('arrow key');
    expect(find(game, '[aria-live]')!.textContent).to.match(/^Steer to start, Press.*Rat: /);
    await press('ArrowUp');
    await frames(3);
    expect(game.state.heading).to.equal('up');
    expect(find(game, '.prompt')).to.equal(null);
  });

  it('waits after Enter, Play again and Restart, and goes on a steer straight on', async () => {
    const game = await upright('size="6" hud="restart"');
    game.focus();
    await press('Enter');
    await expectWaiting(game);
    await press('ArrowRight');
    await choose(game, 'Play again');
    await expectWaiting(game);
    await press('ArrowRight');
    await until(() => game.state.phase === 'over');
    await choose(game, 'Restart');
    await expectWaiting(game);
  });

  it('still waits after a pause, with no count-in', async () => {
    const game = await upright();
    await choose(game, 'Play');
    await press('p');
    await until(() => game.state.phase === 'paused');
    await press('p');
    await expectWaiting(game);
  });

  it('counts in, and does not wait, when a game that has begun is resumed', async () => {
    const game = await upright('mode="zen"');
    game.start();
    await until(() => game.state.tick);
    game.pause();
    const { tick } = game.state;
    await choose(game, 'Resume');
    await until(() => game.state.tick > tick);
  });

  it('does not wait for start(), even after a Play, nor for a pilot', async () => {
    const game = await upright();
    await choose(game, 'Play');
    game.newGame();
    game.start();
    await until(() => game.state.tick);
    game.newGame();
    game.autopilot = true;
    await choose(game, 'Play');
    await until(() => game.state.tick);
  });

  it('pauses when the player looks away, unlike a game that started itself', async () => {
    const game = await upright();
    await choose(game, 'Play');
    (await mount('<input>')).focus();
    await until(() => game.state.phase === 'paused');
  });

  it('speaks of swipes to a finger', async function () {
    if (!can.touch) this.skip();
    const game = await upright();
    await tap(await ready(game, 'Play'));
    await expectWaiting(game);
    expect(await howToSteer(game)).to.include('Swipe');
  });

  it('speaks of the stick to a gamepad', async () => {
    const pad = { axes: [0, 0], buttons: [{ pressed: true }] };
    Object.defineProperty(navigator, 'getGamepads', { configurable: true, value: () => [pad] });
    afterTest(() => Reflect.deleteProperty(navigator, 'getGamepads'));
    const game = await upright();
    game.focus();
    await expectWaiting(game);
    expect(await howToSteer(game)).to.include('stick');
    pad.axes = [0, 1];
    await until(() => game.state.heading === 'down');
  });

  it('names both players’ keys in a duel, and goes on either’s', async () => {
    const game = await upright('mode="duel"');
    await choose(game, 'Play');
    expect(await howToSteer(game)).to.include('Player 2');
    await press('KeyS');
    await until(() => game.state.tick);
  });

  it('is not the jumper’s way', async () => {
    const game = await mount<SnakeGame>('<angel-jumper muted></angel-jumper>', 344);
    await choose(game, 'Play');
    await until(() => game.state.tick);
  });
});

describe('a duel', () => {
  it('asks before a restart when only player 2 has points', async () => {
    const map = '>......../........./........./.....*<../.........';
    const game = await upright(`mode="duel zen" map="${map}" speed="0.1" hud="restart"`);
    game.start();
    await until(() => game.state.players![1].score);
    game.pause();
    expect(game.state.score).to.equal(0);
    await choose(game, 'Restart');
    await until(() => find(game, '.confirm'));
  });
});
