import { cellAt } from '../../core/grid.js';
import type { Landing } from './joins.js';
import type { Point } from './table.js';
import { homeOf, remember, type World } from './world.js';

export function cellUnder(world: World, x: number, y: number): number {
  return cellAt(world, Math.floor(x), Math.floor(y));
}

/** The slot that holds a block, or -1. */
export function slotOf(world: World, piece: number): number {
  const { x, y } = world.groups[piece];
  const cell = cellUnder(world, x, y);
  return world.slots[cell] === piece ? cell : -1;
}

/** Puts a block down: into the slot under it, right or wrong. A full slot refuses it. */
export function landBlock(
  world: World,
  piece: number,
  at: Point,
  turn: number,
): Landing | undefined {
  const { slots } = world;
  const block = world.groups[piece];
  const from = slotOf(world, piece);
  const to = cellUnder(world, ...at);
  const seated = to >= 0;
  if (seated && slots[to] >= 0 && to !== from) return undefined;
  const restore = remember(world, [block]);
  const [x, y] = seated ? homeOf(world, to) : at;
  const placed = seated && world.lookOf(piece, turn) === world.lookOf(to);
  world.loose += +block.placed - +placed;
  Object.assign(block, { x, y, turn, placed, tray: null, z: ++world.top });
  if (from >= 0) slots[from] = -1;
  if (seated) slots[to] = piece;
  return {
    joined: [],
    seated,
    work: 1,
    undo(): void {
      if (seated) slots[to] = -1;
      if (from >= 0) slots[from] = piece;
      restore();
    },
  };
}
