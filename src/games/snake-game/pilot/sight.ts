import type { Point, SnakeSnapshot } from '../snapshot.js';

/** What the pilot reads of `state`. Without the fields of the modes, the board is open. */
export type Sight = Pick<SnakeSnapshot, 'cols' | 'rows' | 'heading' | 'snake' | 'food'> &
  Partial<SnakeSnapshot> & { tick: number };

/** What each cell holds: `MEAL`, `POISON` or 0. */
export type Menu = Int8Array;
export const MEAL = 1;
export const POISON = 2;

/** Fills in `menu`, and returns the cells of everything that makes a snake grow. */
export function readMenu(state: Sight, menu: Menu, cellOf: (point: Point) => number): number[] {
  const { food, bonus, poison = [] } = state;
  const meals = food.map(cellOf);
  if (bonus) meals.push(cellOf([bonus.x, bonus.y]));
  menu.fill(0);
  for (const point of poison) menu[cellOf(point)] = POISON;
  for (const cell of meals) menu[cell] = MEAL;
  return meals;
}
