import { DIRECTIONS, isIndex, neighbor, range, stepsApart, type Grid } from '../../../kit/rules.js';

/** The number of the tile in each cell, row by row, 0 for the gap. The goal is 1, 2, …, 0. */
export type Tiles = readonly number[];

const isSide = (length: number): boolean => isIndex(length, 33) && length > 1;

export function solvedBoard(size: number): number[] {
  return range(size).map((cell) => (cell + 1) % size);
}

/** For each cell, the cells beside it, clockwise from the one above. */
export function neighborLists(grid: Grid): number[][] {
  return range(grid.cols * grid.rows).map((cell) =>
    DIRECTIONS.map((direction) => neighbor(grid, cell, direction)).filter((next) => next >= 0),
  );
}

/** The tiles' distances from home added up. No solution is shorter, or longer by an odd number. */
export function distanceSum(tiles: Tiles, cols: number): number {
  const grid = { cols, rows: tiles.length / cols };
  return tiles.reduce((sum, tile, cell) => sum + (tile && stepsApart(grid, cell, tile - 1)), 0);
}

/** Why `tiles` is malformed or cannot be solved, or `undefined` for a good board. */
export function boardFault(tiles: Tiles, cols: number): string | undefined {
  if (!Array.isArray(tiles) && !ArrayBuffer.isView(tiles)) return 'the tiles must be an array';
  if (!isSide(cols)) return `a board has 2 to 32 columns, not ${asTyped(cols)}`;
  const size = tiles.length;
  if (!isSide(size / cols)) return `${size} cells do not make 2 to 32 full rows of ${cols}`;

  const seen = new Set<number>();
  for (const tile of tiles) {
    if (!isIndex(tile, size))
      return `${asTyped(tile)} is not a number from 0 (the gap) to ${size - 1}`;
    if (seen.has(tile)) return `${tile || 'the gap (0)'} appears twice`;
    seen.add(tile);
  }

  // A move is one swap and one step of the gap, so the two counts are always even or odd together.
  let count = stepsApart({ cols, rows: size / cols }, tiles.indexOf(0), size - 1);
  const homes = tiles.map((tile) => (tile || size) - 1);
  for (let cell = 0; cell < size; cell++) {
    for (let home; (home = homes[cell]) !== cell; count++) {
      homes[cell] = homes[home];
      homes[home] = home;
    }
  }
  return count % 2 ? 'it is unsolvable; swapping any two tiles would make it solvable' : undefined;
}

/** Quotes text, so that "3" is not mistaken for 3 in a message. */
export function asTyped(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
