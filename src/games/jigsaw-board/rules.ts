import { isIndex } from '../../core/numbers.js';
import {
  puzzleEngine,
  type Applied,
  type PuzzleRules,
  type PuzzleTypes,
} from '../../core/puzzle.js';
import { landBlock } from './blocks.js';
import { land } from './joins.js';
import {
  jigsawFields,
  readSetup,
  resolveOptions,
  type JigsawOptions,
  type JigsawValues,
  type Setup,
} from './options.js';
import { isSeated, shift, store, tidy } from './sorting.js';
import { quantize, type Point } from './table.js';
import { centreOf, dealWorld, remember, type World } from './world.js';

export type JigsawAction =
  | { type: 'drop'; piece: number; x: number; y: number }
  | { type: 'turn'; piece: number }
  | { type: 'shift'; pieces: number[]; dx: number; dy: number }
  | { type: 'tray'; pieces: number[]; name: string | null }
  | { type: 'tidy' };

export interface JigsawPiece {
  /** The centre, in cells from the board's top left. */
  x: number;
  y: number;
  /** Quarter turns clockwise. */
  turn: number;
  /** The same number for pieces that are joined. */
  group: number;
  /** Whether it is at home, and upright. */
  placed: boolean;
  /** The name of the tray that it is in. */
  tray: string | null;
}

export interface JigsawTypes extends PuzzleTypes {
  values: JigsawValues;
  options: JigsawOptions;
  setup: Setup;
  world: World;
  action: JigsawAction;
  snapshot: { rows: number; cols: number; pieces: JigsawPiece[] };
  effect: { joined: number[]; seated: boolean };
}

export const MAX_TRAY_NAME = 40;

/** What remembering any move costs, in the unit of `Applied.work`. */
const MOVE_WORK = 100;

function isLength(value: unknown): value is number {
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
  const undo = remember(world, [group]);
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

const rules: PuzzleRules<JigsawTypes> = {
  game: 'jigsaw-board',
  version: 1,
  fields: jigsawFields,
  codes: {
    drop: ['d', 'piece', 'x', 'y'],
    turn: ['t', 'piece'],
    shift: ['s', 'pieces', 'dx', 'dy'],
    tray: ['b', 'pieces', 'name'],
    tidy: ['y'],
  },
  resolve: resolveOptions,
  readSetup,
  deal: ({ seed, options, setup }) => dealWorld(seed, options, setup),
  readAction,
  apply(world, action) {
    const applied = perform(world, action);
    if (applied) applied.work = (applied.work ?? 0) + MOVE_WORK;
    return applied;
  },
  isSolved: ({ apart, loose }) => apart === 1 || loose === 0,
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

export const jigsawEngine = puzzleEngine(rules);
