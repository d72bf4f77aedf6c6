import type { Puzzle } from '../../src/kit/rules.js';
import type { Solver } from '../../src/kit/view.js';
import type { LightsTypes } from './rules.js';

export function createSolver({ world }: Puzzle<LightsTypes>): Solver<LightsTypes> {
  const solution = (): LightsTypes['action'][] =>
    Array.from(world.pressed, (cell) => ({ type: 'press', cell }));
  return { solution, hint: () => ({ action: solution()[0] }) };
}
