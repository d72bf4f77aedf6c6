// Frozen: released rules are built on these. Add to this file, but change no result.

export interface Grid {
  cols: number;
  rows: number;
}

export type Direction = 'up' | 'right' | 'down' | 'left';

/** Clockwise, so that index + 2 is the opposite. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export const STEPS: Readonly<Record<Direction, readonly [dx: number, dy: number]>> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export function colOf({ cols }: Grid, cell: number): number {
  return cell % cols;
}

export function rowOf({ cols }: Grid, cell: number): number {
  return Math.floor(cell / cols);
}

/** The cell at a column and row, or -1 off the grid. */
export function cellAt({ cols, rows }: Grid, col: number, row: number): number {
  return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : -1;
}

/** The cell next to `cell`, or -1 at the edge. */
export function neighbor(grid: Grid, cell: number, direction: Direction): number {
  const [dx, dy] = STEPS[direction];
  return cellAt(grid, colOf(grid, cell) + dx, rowOf(grid, cell) + dy);
}

/** The number of single steps between two cells. */
export function stepsApart(grid: Grid, a: number, b: number): number {
  return Math.abs(colOf(grid, a) - colOf(grid, b)) + Math.abs(rowOf(grid, a) - rowOf(grid, b));
}
