/** The 320 × 500 view is as large as fits the surface, and stands in the middle of its bottom edge. */
import type { Point, Surface } from '../../../kit/view.js';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../rules/world.js';

/** CSS pixels to one of the view's units. */
export function scaleOf({ width, height }: Surface): number {
  return Math.min(width / VIEW_WIDTH, height / VIEW_HEIGHT);
}

/** A point on the surface, in the view's units. */
export function toView(surface: Surface, { x, y }: Point): Point {
  const scale = scaleOf(surface);
  return {
    x: (x - surface.width / 2) / scale + VIEW_WIDTH / 2,
    y: (y - surface.height) / scale + VIEW_HEIGHT,
  };
}
