import { DIRECTIONS, STEPS, cellAt, colOf, rowOf, type Grid } from '../../../kit/rules.js';

/** An index into `DIRECTIONS`. `way ^ 2` is its opposite. */
export type Way = number;

export const EDGE = -1;
export const WALL = -2;

/** What never changes during a game. */
export interface Terrain extends Grid {
  wrap: boolean;
  walls: number[];
  portals: [number, number][];
}

/** The steps between two cells, were nothing in the way. */
export function distance({ cols }: Grid, a: number, b: number): number {
  const dy = ((a / cols) | 0) - ((b / cols) | 0);
  return Math.abs(a - b - dy * cols) + Math.abs(dy);
}

export function middleOf(grid: Grid, cell: number): { x: number; y: number } {
  return { x: colOf(grid, cell) + 0.5, y: rowOf(grid, cell) + 0.5 };
}

/** The cells of a rectangle. */
export function cellsOf(
  { cols }: Grid,
  { x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>,
): number[] {
  const cells = [];
  for (let row = y; row < y + height; row++)
    for (let col = x; col < x + width; col++) cells.push(row * cols + col);
  return cells;
}

/** Whether two linked cells lie side by side, and not across an edge or a portal. */
export function isPlainStep({ cols }: Grid, from: number, to: number, way: Way): boolean {
  return to - from === (way & 1 ? 2 - way : (way - 1) * cols);
}

/**
 * Where each move leads: `links[cell * 4 + way]` is a cell, `EDGE` or `WALL`. Nothing stands on a
 * portal: a move into one end comes out beyond the other. Every link also leads back.
 */
export function linkCells(terrain: Terrain): Int32Array {
  const { cols, rows, wrap } = terrain;
  const isWall = new Uint8Array(cols * rows);
  for (const cell of terrain.walls) isWall[cell] = 1;
  const otherEnd = new Map(terrain.portals.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  const follow = (cell: number, way: Way): number => {
    const [dx, dy] = STEPS[DIRECTIONS[way]];
    const x = colOf(terrain, cell) + dx;
    const y = rowOf(terrain, cell) + dy;
    const to = wrap ? cellAt(terrain, (x + cols) % cols, (y + rows) % rows) : cellAt(terrain, x, y);
    return to < 0
      ? EDGE
      : isWall[to]
        ? WALL
        : otherEnd.has(to)
          ? follow(otherEnd.get(to)!, way)
          : to;
  };
  return new Int32Array(cols * rows * 4).map((_, link) =>
    isWall[link >> 2] || otherEnd.has(link >> 2) ? WALL : follow(link >> 2, link & 3),
  );
}

/** The cells that can be reached from `start` without crossing one in `seen`, which it fills. */
export function flood(links: Int32Array, start: number, seen = new Set<number>()): number[] {
  const cells = [start];
  seen.add(start);
  for (const cell of cells) {
    for (let way = 0; way < 4; way++) {
      const to = links[cell * 4 + way];
      if (to >= 0 && !seen.has(to)) {
        seen.add(to);
        cells.push(to);
      }
    }
  }
  return cells;
}

/** Tells the cells that a snake can pass through from dead ends, which it could never leave. */
export function findThroughways(links: Int32Array): (cell: number) => boolean {
  const exits = new Int8Array(links.length / 4);
  links.forEach((to, link) => to >= 0 && exits[link >> 2]++);
  const deadEnds = [...exits.keys()].filter((cell) => exits[cell] === 1);
  for (const cell of deadEnds) {
    for (const to of links.subarray(cell * 4, cell * 4 + 4)) {
      if (to >= 0 && --exits[to] === 1) deadEnds.push(to);
    }
  }
  return (cell) => exits[cell] > 1;
}
