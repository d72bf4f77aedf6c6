import { DIRECTIONS, neighbor } from '../../../kit/rules.js';
import { perform, type JigsawAction } from '../rules/index.js';
import type { Point } from '../rules/table.js';
import { centreOf, homeOf, type Group, type World } from '../rules/world.js';

/** The next step in bringing a piece to `at`, turned by `turn`. */
function stepToward(world: World, piece: number, at: Point, turn = 0): JigsawAction {
  if (world.groups[piece].turn !== turn) return { type: 'turn', piece };
  const [x, y] = world.table.confine(...at);
  return { type: 'drop', piece, x, y };
}

/** The next step in making a cell right, with `piece` as the block for it. */
function fill(world: World, cell: number, piece: number): JigsawAction {
  const occupant = world.slots[cell];
  if (occupant >= 0 && occupant !== piece) {
    const taken = world.groups.flatMap(({ x, y }) => [x, y]);
    const [x = -1, y = -1] = world.table.freeSpots(1, taken);
    return stepToward(world, occupant, [x, y], world.groups[occupant].turn);
  }
  const { turn } = world.groups[piece];
  const fits = world.lookOf(piece, turn) === world.lookOf(cell);
  return stepToward(world, piece, homeOf(world, cell), fits ? turn : turn + 1);
}

/** An unplaced block that looks right in `cell` at some turn: the one there already, if it does. */
function blockFor(world: World, cell: number): number {
  const { groups, slots, lookOf, options } = world;
  const suits = (piece: number): boolean =>
    piece >= 0 &&
    !groups[piece].placed &&
    (options.rotate ? [0, 1, 2, 3] : [0]).some((turn) => lookOf(piece, turn) === lookOf(cell));
  return [slots[cell], cell].find(suits) ?? world.order.find(suits) ?? cell;
}

function isDone(world: World, cell: number): boolean {
  return !!world.groups[world.options.cut === 'blocks' ? world.slots[cell] : cell]?.placed;
}

/** The next step toward the right piece lying in `cell`. */
function complete(world: World, cell: number): JigsawAction {
  return world.options.cut === 'blocks'
    ? fill(world, cell, blockFor(world, cell))
    : stepToward(world, cell, homeOf(world, cell));
}

/** A move that adds to the largest group, wherever the player has built it. */
export function hintFor(world: World): JigsawAction {
  const { groups, table } = world;
  if (world.options.cut === 'blocks') {
    return complete(
      world,
      groups.findIndex((_, cell) => !isDone(world, cell)),
    );
  }
  const weight = (piece: number): number =>
    groups[piece].members.length + +groups[piece].placed / 2;
  const start = groups.reduce((best, _, piece) => (weight(piece) > weight(best) ? piece : best), 0);
  const anchor = groups[start];
  if (weight(start) > 1 && anchor.tray === null) {
    for (const member of anchor.members) {
      for (const direction of DIRECTIONS) {
        const piece = neighbor(world, member, direction);
        if (piece < 0 || groups[piece] === anchor || groups[piece].placed) continue;
        const at = centreOf(world, piece, anchor);
        const isOnTable = table.confine(...at).every((to, axis) => Math.abs(to - at[axis]) < 0.01);
        if (isOnTable) return stepToward(world, piece, at, anchor.turn);
      }
    }
  }
  return complete(world, start);
}

/** The moves that finish the puzzle, row by row, found by playing on a copy. */
export function solution(original: World): JigsawAction[] {
  const copies = original.groups.map(
    (group, piece) => group.id === piece && { ...group, members: [...group.members] },
  );
  const groups = original.groups.map(({ id }) => copies[id] as Group);
  const world = { ...original, groups, slots: original.slots.slice() };
  const moves: JigsawAction[] = [];
  for (let cell = 0; cell < groups.length; cell++) {
    while (!isDone(world, cell)) {
      moves.push(complete(world, cell));
      perform(world, moves.at(-1)!);
    }
  }
  return moves;
}
