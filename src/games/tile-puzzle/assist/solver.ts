import type { Puzzle } from '../../../kit/rules.js';
import type { Solver } from '../../../kit/view.js';
import type { TileTypes } from '../rules/index.js';
import { TilePlanner, solveTiles } from './planner.js';

export function createSolver({ world }: Puzzle<TileTypes>): Solver<TileTypes> {
  const planner = new TilePlanner();
  return {
    hint() {
      const action = planner.next(world);
      return action && { action, isShortest: planner.optimal };
    },
    solution: () => solveTiles(world),
  };
}
