import { boardFault, asTyped, type Tiles } from '../rules/board.js';
import { MAX_EXACT_CELLS } from './limits.js';
import { SlidingPlanner } from './planner.js';

export interface SolveOptions {
  /** The most positions to search for a shortest solution before settling for a good one. */
  maxNodes?: number;
}

export interface SlidingSolution {
  /** The cell to slide at each single step. */
  cells: number[];
  /** Whether no solution is shorter. `false` means only that this is not known. */
  optimal: boolean;
}

/**
 * Solves a sliding puzzle: in the fewest moves for up to 16 cells, else in a good number.
 * `tiles[cell]` is the tile's number, 0 for the gap, and the goal is 1, 2, …, 0.
 *
 * @throws RangeError for a malformed or unsolvable board, or a bad `maxNodes`.
 */
export function solveSliding(tiles: Tiles, cols: number, options?: SolveOptions): SlidingSolution {
  const fault = boardFault(tiles, cols);
  if (fault) throw new RangeError(`Bad board: ${fault}.`);
  const maxNodes = options?.maxNodes ?? Infinity;
  if (typeof maxNodes !== 'number' || !(maxNodes >= 0)) {
    throw new RangeError(`maxNodes must be a number from 0 up, not ${asTyped(maxNodes)}.`);
  }
  const planner = new SlidingPlanner(tiles, cols, maxNodes);
  while (planner.work());
  const cells = [...planner.plan!];
  return { cells, optimal: planner.optimal && (tiles.length <= MAX_EXACT_CELLS || !cells.length) };
}
