import {
  colOf,
  createRandom,
  looksOf,
  range,
  rowOf,
  shuffle,
  type Grid,
  type LookOf,
} from '../../../kit/rules.js';
import type { JigsawOptions, Setup } from './options.js';
import { Table, quantize, type Point } from './table.js';

/** Pieces that move as one. A loose piece is a group of one. */
export interface Group {
  /** The member that `x` and `y` are the centre of. */
  readonly id: number;
  readonly members: number[];
  x: number;
  y: number;
  /** Quarter turns clockwise. */
  turn: number;
  /** Higher lies on top. */
  z: number;
  /** At home and upright. It is then locked, unless it is a block. */
  placed: boolean;
  tray: string | null;
}

export interface World extends Grid {
  readonly options: JigsawOptions;
  readonly table: Table;
  /** Each piece's group. */
  readonly groups: Group[];
  /** Every piece, in the order of the deal: an order that gives nothing away. */
  readonly order: number[];
  /** Where each piece was dealt: x, y, x, y. */
  readonly dealt: Float32Array;
  /** For blocks: the piece in each cell, or -1. */
  readonly slots: Int32Array;
  /** For blocks: those with the same look are interchangeable. */
  readonly lookOf: LookOf;
  /** How many groups there are. */
  groupCount: number;
  /** How many of them are not placed. */
  loose: number;
  /** The highest `z`. */
  top: number;
}

export function homeOf(grid: Grid, piece: number): Point {
  return [colOf(grid, piece) + 0.5, rowOf(grid, piece) + 0.5];
}

export function isEdge(grid: Grid, piece: number): boolean {
  const col = colOf(grid, piece);
  const row = rowOf(grid, piece);
  return !col || !row || col === grid.cols - 1 || row === grid.rows - 1;
}

/** From one piece's centre to another's, when they are joined and turned by `turn`. */
export function offset(world: World, from: number, to: number, turn: number): Point {
  const sign = turn & 2 ? -1 : 1;
  const across = sign * (colOf(world, to) - colOf(world, from));
  const down = sign * (rowOf(world, to) - rowOf(world, from));
  const { cell } = world.table;
  return turn & 1 ? [(-down * cell[1]) / cell[0], (across * cell[0]) / cell[1]] : [across, down];
}

/** Where a piece lies, or where it would lie as a member of `group`. */
export function centreOf(world: World, piece: number, group = world.groups[piece]): Point {
  const step = offset(world, group.id, piece, group.turn);
  return [group.x + step[0], group.y + step[1]];
}

export function dealWorld(seed: string, options: JigsawOptions, setup: Setup): World {
  const { cols, rows } = setup;
  const count = cols * rows;
  const table = new Table(setup, options);
  const scatter = createRandom(seed, 'scatter');
  const turns = createRandom(seed, 'turns');
  const order = shuffle(range(count), scatter);
  const groups = new Array<Group>(count);
  const jostle = (at: number, axis: number): number =>
    quantize(at + (scatter.next() - 0.5) * (table.pitch[axis] - table.footprint[axis]));
  const spots = table.freeSpots(count);
  const dealt = new Float32Array(2 * count);
  order.forEach((id, z) => {
    const turn = options.rotate ? turns.below(4) : 0;
    const [x, y] = [jostle(spots[2 * z], 0), jostle(spots[2 * z + 1], 1)];
    groups[id] = { id, members: [id], x, y, turn, z, placed: false, tray: null };
    dealt[2 * id] = x;
    dealt[2 * id + 1] = y;
  });
  const slots = new Int32Array(count).fill(-1);
  const lookOf = looksOf(count, setup.alike);
  return {
    cols,
    rows,
    options,
    table,
    groups,
    order,
    dealt,
    slots,
    lookOf,
    groupCount: count,
    loose: count,
    top: count,
  };
}

/** Returns a function that puts `groups` and the world's tallies back as they are now. */
export function undoPoint(world: World, groups: Group[]): () => void {
  const { groupCount, loose, top } = world;
  const saved = groups.map((group) => ({ ...group }));
  const sizes = groups.map((group) => group.members.length);
  return () => {
    Object.assign(world, { groupCount, loose, top });
    groups.forEach((group, index) => {
      Object.assign(group, saved[index]).members.length = sizes[index];
    });
  };
}
