/** The sixth game of `examples/`, which must pass the suite as the five do. */
import { lightsRules } from '../../../examples/lights-on/rules.js';
import { verify as verifyShipped } from '../../../src/engine.js';
import { puzzleEngine } from '../../../src/engine/puzzle.js';
import { verifyRecord } from '../../../src/engine/verify.js';
import { PUZZLE_VALUES, SIZE, middle, type Driver } from './drivers.js';

export const lightsEngine = puzzleEngine(lightsRules);

/** `verify`, for the example's records too. */
export function verify(record: any, options?: object): any {
  const { game } = typeof record === 'string' ? JSON.parse(record) : record;
  return game === 'lights-on'
    ? verifyRecord(() => lightsEngine as any, record, options)
    : verifyShipped(record, options);
}

/** The first of the fewest presses: the top row decides the rest, so every top row is tried. */
function nextPress({ lit, cols }: Record<string, any>) {
  let fewest: number[] | undefined;
  for (let top = 0; top < 2 ** cols; top++) {
    const board = [...lit];
    const presses = lit.flatMap((_: boolean, cell: number) => {
      if (cell < cols ? !((top >> cell) & 1) : board[cell - cols]) return [];
      const beside = [cell % cols ? cell - 1 : -1, (cell + 1) % cols ? cell + 1 : -1];
      for (const at of [cell, cell - cols, cell + cols, ...beside])
        if (at in board) board[at] = !board[at];
      return [cell];
    });
    if (board.every(Boolean) && presses.length < (fewest?.length ?? Infinity)) fewest = presses;
  }
  return { type: 'press', cell: fewest![0] };
}

export const EXAMPLE: Driver = {
  tag: 'lights-on',
  isPuzzle: true,
  steady: 'size="3"',
  brief: 'size="4x3"',
  winnable: 'size="4x3"',
  rule: SIZE,
  values: PUZZLE_VALUES,
  bot: () => nextPress,
  next(game) {
    const action = nextPress(game.state);
    const { cell } = action;
    const wasLit = game.state.lit[cell];
    const from = middle(game.rectOf({ cell }));
    const to = { x: from.x + 12, y: from.y + 12 };
    return { action, from, to, isMade: () => game.state.lit[cell] !== wasLit };
  },
  keys: () => ['ArrowRight', 'Enter'],
};
