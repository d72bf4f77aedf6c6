// Records depend on every board dealt here. Never change what it returns.
import { clamp, shuffle, stepsApart, type Grid, type Random } from '../../../kit/rules.js';
import { neighborLists, solvedBoard } from './board.js';

const MAX_DEPTH = 100_000;

/** By number of cells, the distance of the farthest board, for grids small enough to list. */
const FARTHEST: Readonly<Record<number, number | undefined>> = { 4: 6, 6: 21, 8: 36, 9: 31 };

/** Whether `scrambleBoard` deals boards whose shortest solution is exactly `depth` moves. */
export function isExactScramble({ cols, rows }: Grid, depth: number): boolean {
  const size = cols * rows;
  const outward = Math.min(cols, rows) > 2 ? Math.min(2.5 * size, 100) : Math.min(1.5 * size, 40);
  return Number.isInteger(depth) && depth >= 1 && depth <= (FARTHEST[size] ?? outward);
}

/** A board `depth` moves from solved, or about that far (see `isExactScramble`); never solved. */
export function scrambleBoard(grid: Grid, depth: number, random: Random): number[] {
  depth = clamp(Math.floor(depth) || 1, 1, MAX_DEPTH);
  const farthest = FARTHEST[grid.cols * grid.rows];
  if (farthest) return pickAtDepth(grid, Math.min(depth, farthest), random);
  return (
    (isExactScramble(grid, depth) && walkOutward(grid, depth, random)) ||
    wander(grid, depth, random)
  );
}

/** Lists every board at `depth` by a breadth-first search, and picks one. */
function pickAtDepth(grid: Grid, depth: number, random: Random): number[] {
  const size = grid.cols * grid.rows;
  const neighbors = neighborLists(grid);
  // A board is a number with a digit for each cell. The last digit follows from the others.
  const units = [1];
  while (units.length < size) units.push(units[units.length - 1] * size);
  const lastUnit = units[size - 1];
  const seen = new Uint8Array((lastUnit >> 3) + 1);
  const tileAt = (board: number, cell: number): number => ((board / units[cell]) | 0) % size;

  /** Pairs of a board and its gap. */
  let layer: number[] = [];
  const add = (board: number, gap: number): void => {
    const key = board % lastUnit;
    if (seen[key >> 3] & (1 << (key & 7))) return;
    seen[key >> 3] |= 1 << (key & 7);
    layer.push(board, gap);
  };
  add(
    solvedBoard(size).reduce((sum, tile, cell) => sum + tile * units[cell], 0),
    size - 1,
  );
  while (depth--) {
    const previous = layer;
    layer = [];
    for (let i = 0; i < previous.length; i += 2) {
      const board = previous[i];
      const gap = previous[i + 1];
      for (const cell of neighbors[gap])
        add(board + tileAt(board, cell) * (units[gap] - units[cell]), cell);
    }
  }
  const board = layer[2 * random.below(layer.length / 2)];
  return units.map((_, cell) => tileAt(board, cell));
}

function leadsAway(tile: number, from: number, to: number, grid: Grid): boolean {
  return stepsApart(grid, to, tile - 1) > stepsApart(grid, from, tile - 1);
}

/** Makes only moves that take a tile farther from home, so that no way back can be shorter. */
function walkOutward(grid: Grid, depth: number, random: Random): number[] | undefined {
  const tiles = solvedBoard(grid.cols * grid.rows);
  const neighbors = neighborLists(grid);
  let budget = 0;
  const walk = (gap: number, left: number): boolean => {
    if (!left) return true;
    if (budget-- <= 0) return false;
    for (const cell of shuffle([...neighbors[gap]], random)) {
      const tile = tiles[cell];
      if (!leadsAway(tile, cell, gap, grid)) continue;
      tiles[gap] = tile;
      tiles[cell] = 0;
      if (walk(cell, left - 1)) return true;
      tiles[cell] = tile;
      tiles[gap] = 0;
    }
    return false;
  };
  // Starting afresh leaves a dead end sooner than backing out of it.
  for (let attempt = 0; attempt < 500; attempt++) {
    budget = depth * 10;
    if (walk(tiles.length - 1, depth)) return tiles;
  }
  return undefined;
}

/** Never steps straight back, and takes a tile away from home when it can. */
function wander(grid: Grid, depth: number, random: Random): number[] {
  const tiles = solvedBoard(grid.cols * grid.rows);
  const neighbors = neighborLists(grid);
  const isSolved = (): boolean => tiles.every((tile, cell) => !tile || tile === cell + 1);
  for (let gap = tiles.length - 1, back = -1; depth-- > 0 || isSolved();) {
    const cells = shuffle(
      neighbors[gap].filter((cell) => cell !== back),
      random,
    );
    const cell = cells.find((from) => leadsAway(tiles[from], from, gap, grid)) ?? cells[0];
    tiles[gap] = tiles[cell];
    tiles[cell] = 0;
    back = gap;
    gap = cell;
  }
  return tiles;
}
