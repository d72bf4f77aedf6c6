import assert from 'node:assert/strict';
import type { snakePilot } from '../../../../src/engine.js';
import { same, type Game, type State } from '../play.js';

export type Pilot = ReturnType<typeof snakePilot>;

/** Lets a pilot play until the game ends or `isDone`, and checks its manners on each tick. */
export function fly(game: Game, pilot: Pilot, isDone = (state: State) => state.tick > 1e5): State {
  while (game.state.phase === 'playing' && !isDone(game.state)) {
    const before = game.state;
    const action = pilot(before);
    if (action) {
      assert.notEqual(action.to, before.heading, 'going straight on takes no action');
      assert.ok(game.act(action), 'the action is legal');
    }
    game.tick();
    assert.ok(!same(game.state.snake[0], before.snake.at(-1)!), 'it entered the cell of its tail');
  }
  return game.state;
}

export function assertFilled({ phase, snake, cols, rows, tick }: State): void {
  assert.deepEqual([phase, snake.length], ['solved', cols * rows], `${cols} × ${rows} at ${tick}`);
}
