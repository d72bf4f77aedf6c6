import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, snakePilot, verify } from '../../../src/engine.js';
import { deal } from './play.js';

/** The cells a second of each tick, while the pilot plays to this score. */
function paces(options: Record<string, unknown>, goal = 600): number[] {
  const game = deal({ size: 16, goal, ...options });
  const pilot = snakePilot();
  const all: number[] = [];
  while (game.state.phase === 'playing') {
    const action = pilot(game.state);
    if (action) game.act(action);
    game.tick();
    all.push(game.state.timeMs);
  }
  assert.equal(game.state.phase, 'solved');
  // The time is whole milliseconds, so each pace is taken over ten ticks.
  return all.slice(10).map((timeMs, tick) => 10_000 / (timeMs - all[tick]));
}

const near = (actual: number, wanted: number) =>
  assert.ok(Math.abs(actual / wanted - 1) < 0.025, `${actual} is not ${wanted}`);

for (const [pace, start] of Object.entries({ easy: 5, normal: 7, fast: 10 })) {
  test(`${pace} starts at ${start} cells a second, and rises smoothly by half`, () => {
    const all = paces({ pace, mode: 'bonus' }, 1000);
    near(all[0], start);
    near(all.at(-1)!, start * 1.5);
    assert.ok(Math.max(...all) < start * 1.505);
    all.slice(10).forEach((now, tick) => assert.ok(now / all[tick] < 1.08, `tick ${tick}`));
  });
}

test('steady holds the starting pace, and speed scales it', () => {
  near(paces({ pace: 'normal', mode: 'steady' }).at(-1)!, 7);
  near(paces({ pace: 'easy', speed: 2 })[0], 10);
});

test('classic is in no record, and doubles at the second level', () => {
  const [unset, classic] = [{}, { pace: 'Classic' }].map((options) => deal(options).save());
  assert.deepEqual(classic, unset);
  assert.ok(!('pace' in classic.options));
  near(paces({}, 190).at(-1)!, 12);
});

test('a record of one pace does not pass for another', () => {
  const record = deal({ pace: 'easy' }).save();
  assert.equal(verify(record, { expect: { options: { pace: 'easy' } } }).ok, true);
  assert.equal(verify(record, { expect: { options: {} } }).ok, false);
  assert.throws(() => createGame('snake-game', { pace: 'brisk' }), /classic, easy, normal, fast/);
});
