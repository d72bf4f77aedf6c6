import { isIndex, type Applied, type PuzzleRules } from '../../../kit/rules.js';
import { landBlock } from './blocks.js';
import { land } from './joins.js';
import { jigsawFields, readSetup, resolveOptions } from './options.js';
import { isSeated, shift, store, tidy } from './sorting.js';
import { quantize, type Point } from './table.js';
import type { JigsawAction, JigsawTypes } from './types.js';
import { centreOf, dealWorld, undoPoint, type World } from './world.js';

type Codes = PuzzleRules<JigsawTypes>['codes'];

export const MAX_TRAY_NAME = 40;

/** What remembering any move costs, in the unit of `Applied.work`. */
export const MOVE_WORK = 100;

export function isLength(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) < 1e300;
}

function readAction(action: Record<string, unknown>, world: World): JigsawAction | undefined {
  const { type, piece, pieces, x, y, dx, dy, name = null } = action;
  const count = world.groups.length;
  if (type === 'tidy') return { type };
  if (isIndex(piece, count)) {
    if (type === 'turn') return { type, piece };
    if (type === 'drop' && isLength(x) && isLength(y)) {
      const at = world.table.confine(x, y);
      return { type, piece, x: at[0], y: at[1] };
    }
  }
  if (!Array.isArray(pieces) || !pieces.length || pieces.length > count) return undefined;
  const listed = [...(pieces as unknown[])];
  if (!listed.every((item) => isIndex(item, count))) return undefined;
  if (type === 'shift' && isLength(dx) && isLength(dy)) {
    return { type, pieces: listed, dx: quantize(dx), dy: quantize(dy) };
  }
  if (type !== 'tray' || (name !== null && typeof name !== 'string')) return undefined;
  const label = name?.trim() || null;
  return label && label.length > MAX_TRAY_NAME ? undefined : { type, pieces: listed, name: label };
}

function putDown(
  world: World,
  piece: number,
  at: Point,
  turn: number,
): Applied<JigsawTypes> | undefined {
  const isBlock = world.options.cut === 'blocks';
  if (!isBlock && world.groups[piece].placed) return undefined;
  const landing = (isBlock ? landBlock : land)(world, piece, at, turn);
  if (!landing) return undefined;
  const { joined, seated, work, undo } = landing;
  return { effect: { joined, seated }, work, undo };
}

function turn(world: World, piece: number): Applied<JigsawTypes> | undefined {
  if (!world.options.rotate) return undefined;
  const group = world.groups[piece];
  const next = (group.turn + 1) % 4;
  if (world.options.cut === 'blocks' ? isSeated(world, piece) : group.tray === null) {
    return putDown(world, piece, world.table.confine(...centreOf(world, piece)), next);
  }
  const undo = undoPoint(world, [group]);
  group.turn = next;
  return { undo };
}

export function perform(world: World, action: JigsawAction): Applied<JigsawTypes> | undefined {
  switch (action.type) {
    case 'drop':
      return putDown(world, action.piece, [action.x, action.y], world.groups[action.piece].turn);
    case 'turn':
      return turn(world, action.piece);
    case 'shift':
      return shift(world, action.pieces, action.dx, action.dy);
    case 'tray':
      return store(world, action.pieces, action.name);
    case 'tidy':
      return tidy(world);
  }
}

export const version1: PuzzleRules<JigsawTypes> = {
  game: 'jigsaw-board',
  version: 1,
  fields: jigsawFields,
  releasedOptions: ['pieces', 'rows', 'cols', 'cut', 'rotate', 'timeLimit', 'moveLimit', 'hints'],
  codes: {
    drop: ['d', 'piece', 'x', 'y'],
    turn: ['t', 'piece'],
    shift: ['s', 'pieces', 'dx', 'dy'],
    tray: ['b', 'pieces', 'name'],
    tidy: ['y'],
  } as Partial<Codes> as Codes,
  resolve: resolveOptions,
  readSetup,
  deal: ({ seed, options, setup }) => dealWorld(seed, options, setup),
  readAction,
  apply(world, action) {
    const applied = perform(world, action);
    if (applied) applied.work = (applied.work ?? 0) + MOVE_WORK;
    return applied;
  },
  isSolved: ({ groupCount, loose }) => groupCount === 1 || loose === 0,
  progress: ({ loose, groups }) => 1 - loose / groups.length,
  difficulty: ({ groups }) => ({
    pieces: groups.length,
    par: groups.reduce((sum, group) => sum + 1 + (-group.turn & 3), 0),
  }),
  snapshot: (world) => ({
    rows: world.rows,
    cols: world.cols,
    pieces: world.groups.map(({ turn, id, placed, tray }, piece) => {
      const [x, y] = centreOf(world, piece);
      return { x: quantize(x), y: quantize(y), turn, group: id, placed, tray };
    }),
  }),
};
