import type { Puzzle } from '../../../kit/rules.js';
import type { Solver } from '../../../kit/view.js';
import type { JigsawTypes } from '../rules/index.js';
import { hintFor, solution } from './hints.js';

export function createSolver({ world }: Puzzle<JigsawTypes>): Solver<JigsawTypes> {
  return { hint: () => ({ action: hintFor(world) }), solution: () => solution(world) };
}
