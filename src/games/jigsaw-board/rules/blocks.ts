import { cellAt } from '../../../kit/rules.js';
import type { Landing } from './joins.js';
import type { Point } from './table.js';
import { homeOf, undoPoint, type World } from './world.js';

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
  const restore = undoPoint(world, [block]);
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

/** Exchanges two blocks that both sit in slots. */
export function swapBlocks(
  world: World,
  piece: number,
  other: number,
): { effect: { joined: number[]; seated: boolean }; undo(): void } | undefined {
  const { slots, groups } = world;
  const [from, to] = [slotOf(world, piece), slotOf(world, other)];
  if (from < 0 || to < 0 || from === to) return undefined;
  slots[from] = slots[to] = -1;
  const restore = undoPoint(world, [groups[piece], groups[other]]);
  landBlock(world, other, homeOf(world, from), groups[other].turn);
  landBlock(world, piece, homeOf(world, to), groups[piece].turn);
  return {
    effect: { joined: [], seated: true },
    undo(): void {
      [slots[from], slots[to]] = [piece, other];
      restore();
    },
  };
}
