import type { Puzzle } from '../../../kit/rules.js';
import type { Solver } from '../../../kit/view.js';
import type { SlidingAction, SlidingTypes } from '../rules/index.js';
import { MAX_EXACT_CELLS } from './limits.js';
import { SlidingPlanner } from './planner.js';
import { think } from './think.js';

/** How long to look for a shorter way: for a first hint, a later one on its plan, and `solve()`. */
const [FIRST_HINT_MS, NEXT_HINT_MS, SOLVE_MS] = [700, 300, 4000];

const slide = (cell: number): SlidingAction => ({ type: 'slide', cell });

export function createSolver({ world }: Puzzle<SlidingTypes>): Solver<SlidingTypes> {
  const planner = new SlidingPlanner(world.tiles, world.cols);
  return {
    async hint(signal) {
      planner.setBoard(world.tiles);
      await think(planner, planner.plan ? NEXT_HINT_MS : FIRST_HINT_MS, () => !signal.aborted);
      return { action: slide(planner.plan?.[0] ?? -1), isShortest: planner.optimal };
    },
    async solution(signal) {
      const isSmall = world.tiles.length <= MAX_EXACT_CELLS;
      planner.setBoard(world.tiles);
      await think(planner, isSmall ? SOLVE_MS : FIRST_HINT_MS, () => !signal.aborted);
      return (planner.plan ?? []).map(slide);
    },
  };
}

/** For a search from the deal, once the game is won. */
export { SlidingPlanner, think };
