import type { Point, SnakeSnapshot } from '../rules/snapshot.js';

/** What the pilot reads of `state`. Without the fields of the modes, the board is open. */
export type PilotState = Pick<SnakeSnapshot, 'cols' | 'rows' | 'heading' | 'snake' | 'food'> &
  Partial<SnakeSnapshot> & { tick: number };

/** Everything that makes a snake grow. */
export function mealsOf({ food, bonus }: PilotState): Point[] {
  return bonus ? [...food, [bonus.x, bonus.y]] : food;
}
