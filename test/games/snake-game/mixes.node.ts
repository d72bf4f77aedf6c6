import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIRECTIONS } from '../../../src/engine/grid.js';
import { verifyRecord } from '../../../src/engine/verify.js';
import { MODES } from '../../../src/games/snake-game/rules/options.js';
import { snakeEngine } from '../../../src/games/snake-game/rules/index.js';
import { fc } from '../../support/property.js';
import { aim, deal, routes, same, stepFrom, type State } from './play.js';

function checkBoard(state: State): void {
  const { walls, portals, food, poison, bonus, mode } = state;
  const players = state.players ?? [state];
  const items = [...food, ...poison, ...(bonus ? [[bonus.x, bonus.y]] : [])];
  const bodies = players.flatMap(({ snake }) => snake.map(String));
  const things = [...walls, ...portals.flat(), ...items].map(String);
  things.push(...(mode.includes('zen') ? new Set(bodies) : bodies));
  assert.equal(new Set(things).size, things.length, 'two things share a cell');
  const reachable = routes(state, state.snake[0]);
  assert.ok(items.every((item) => reachable.has(`${item}`)));
  assert.ok(food.length > 0 || state.phase !== 'playing', 'there is no rat');
}

function checkMove(before: State, after: State): void {
  (after.players ?? [after]).forEach(({ snake, heading }, player) => {
    const was = (before.players ?? [before])[player];
    assert.notEqual(DIRECTIONS.indexOf(heading), DIRECTIONS.indexOf(was.heading) ^ 2, 'reversed');
    if (after.phase !== 'playing') return;
    assert.deepEqual(snake[0], stepFrom(before, was.snake[0], heading));
    assert.ok(snake.slice(1).every((part, index) => same(part, was.snake[index])));
    assert.ok(snake.length >= 3);
  });
}

test('in any mix of modes the snake never reverses, food is in reach, and the record replays', () => {
  const side = fc.integer({ min: 5, max: 11 });
  // Mostly a sensible move, and now and then a burst of keys within one tick.
  const burst = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.nat(1)), { maxLength: 4 });
  const script = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constant(null) }, burst), {
    minLength: 80,
    maxLength: 80,
  });
  fc.assert(
    fc.property(
      fc.subarray([...MODES]),
      side,
      side,
      fc.nat(),
      script,
      (mode, cols, rows, seed, steps) => {
        const game = deal({ mode, cols, rows, seed });
        checkBoard(game.state);
        for (const keys of steps) {
          if (game.state.phase !== 'playing') break;
          if (keys) for (const [to, player] of keys) game.act({ type: 'steer', to, player });
          else (game.state.players ?? [0]).forEach((_, player) => aim(game, undefined, player));
          const before = game.state;
          game.tick();
          checkMove(before, game.state);
          checkBoard(game.state);
        }
        const { phase, reason, score, moves, timeMs } = game.state;
        const verdict = verifyRecord(() => snakeEngine as never, game.save());
        assert.deepEqual(verdict, { ...verdict, ok: true, phase, reason, score, moves, timeMs });
      },
    ),
    { numRuns: 100 },
  );
});
