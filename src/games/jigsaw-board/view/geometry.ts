import type { Box, Point } from '../rules/table.js';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[2] && a[2] > b[0] && a[1] < b[3] && a[3] > b[1];
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
}

/** `box` with a margin on every side. */
export function grow(box: Box, margin: number): Box {
  return box.map((side, i) => side + (i < 2 ? -margin : margin)) as Box;
}

export function union(a: Box | undefined, b: Box): Box {
  return b.map((side, i) => (i < 2 ? Math.min : Math.max)(side, a?.[i] ?? side)) as Box;
}
