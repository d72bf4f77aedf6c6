import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { snakeEngine } from '../../src/games/snake-game/rules/index.js';
import { arcadeEngine, puzzleEngine, range } from '../../src/kit/rules.js';
import { Replay } from '../../src/session/replay.js';
import { counterRules } from '../engine/counter.js';
import { ARCADE_PLAYERS, PUZZLE_PLAYERS, playAtRandom } from '../engine/random-play.js';

const recordOf = (game, options, inputs) => ({
  version: 1,
  game,
  rules: 1,
  seed: 'a',
  options,
  setup: {},
  inputs,
});
const counting = (moves) =>
  recordOf(
    'counter',
    { target: 1e6 },
    range(moves).map(() => [0, 'a']),
  );
const idling = (ticks) => recordOf('snake-game', { mode: 'wrap zen' }, [[ticks, 'C']]);

describe("a puzzle's replay", () => {
  for (const [moves, seconds] of [
    [10, 4],
    [1999, 20],
    [2001, 20],
    [100_000, 20],
  ]) {
    it(`plays ${moves} moves in ${seconds} seconds, and the view never falls behind`, (test) => {
      // A busy machine must not make the ticker drop steps.
      test.mock.method(performance, 'now', () => 0);
      const replay = new Replay(puzzleEngine([counterRules]), counting(moves));
      let [seen, changes, now] = [0, 0, 0];
      replay.game.onChange = () => ((seen = replay.game.moves), changes++);
      for (; replay.isPlaying; now += 1000 / 60) {
        replay.advance(now);
        assert.equal(seen, replay.position);
      }
      assert.equal(seen, moves);
      assert.ok(Math.abs(now / 1000 - seconds) < 0.5, `It took ${now} ms.`);
      assert.ok(changes <= 2000);
    });
  }
});

describe('scrubbing back', () => {
  for (const player of [...PUZZLE_PLAYERS, ...ARCADE_PLAYERS]) {
    it(`shows ${player.name} as going forward did`, () => {
      const record = playAtRandom(player, 'a', 400).save();
      const scrubbed = new Replay(player.engine, record);
      scrubbed.game.onChange = () => assert.fail('The view heard of a jump.');
      for (const share of [1, 0.97, 0.5, 0.49, 0.8, 0.6, 0, 1]) {
        const direct = new Replay(player.engine, record);
        for (const replay of [scrubbed, direct]) replay.seek(Math.floor(share * direct.length));
        assert.equal(scrubbed.position, direct.position);
        assert.deepEqual(scrubbed.game.snapshot(), direct.game.snapshot());
      }
    });
  }

  for (const [engineOf, rules, method, record] of [
    [puzzleEngine, counterRules, 'apply', counting(20_000)],
    [arcadeEngine, snakeEngine.rules, 'tick', idling(20_000)],
  ] as any) {
    it(`repeats fewer steps of ${rules.game} than going forward takes`, () => {
      let steps = 0;
      const counted = (world) => (steps++, rules[method](world));
      const replay = new Replay(engineOf([{ ...rules, [method]: counted }]), record);
      replay.seek(replay.length);
      steps = 0;
      for (let stop = 36; stop >= 0; stop--) replay.seek(stop * 537);
      assert.equal(replay.position, 0);
      assert.ok(steps < replay.length, `It repeated ${steps}.`);
    });
  }
});
