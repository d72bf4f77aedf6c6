import { clamp } from '../../../kit/rules.js';
import type { Box, Point } from '../rules/table.js';
import type { Camera } from './camera.js';
import { contains, distance, grow } from './geometry.js';

/** The boxes, in the element's pixels, of the things over the table that match `selector`. */
export function boxesOf(board: HTMLElement, selector: string): Box[] {
  const found = board.parentElement?.querySelectorAll<HTMLElement>(selector) ?? [];
  return [...found].map((element) => {
    const tools = element.closest<HTMLElement>('.tools');
    const left = element.offsetLeft + (tools?.offsetLeft ?? 0);
    const top = element.offsetTop + (tools?.offsetTop ?? 0);
    return [left, top, left + element.offsetWidth, top + element.offsetHeight];
  });
}

/** The nearest point of the element that is `margin` inside `window` and clear of `covers`. */
export function inSight([x, y]: Point, window: Box, covers: Box[], margin: number): Point {
  const [left, top, right, bottom] = grow(window, -margin);
  const at: Point = [clamp(x, left, right), clamp(y, top, bottom)];
  const boxes = covers.map((box) => grow(box, margin));
  const xs = [at[0], ...boxes.flatMap((box) => [box[0], box[2]])];
  const ys = [at[1], ...boxes.flatMap((box) => [box[1], box[3]])];
  const clear = xs
    .flatMap((x) => ys.map((y): Point => [clamp(x, left, right), clamp(y, top, bottom)]))
    .filter(([x, y]) => !boxes.some((box) => x > box[0] && y > box[1] && x < box[2] && y < box[3]));
  return clear.sort((a, b) => distance(a, at) - distance(b, at))[0] ?? at;
}

/** Moves the camera's goal just far enough that none of `covers` hides a table point. */
export function uncover(camera: Camera, [x, y]: Point, covers: Box[]): void {
  const { goal, window } = camera;
  const [left, top] = camera.boxInView(goal);
  const at: Point = [window[0] + (x - left) * goal.scale, (y - top) * goal.scale];
  if (!covers.some((box) => contains(box, ...at))) return;
  const to = inSight(at, window, covers, clamp(goal.scale, 24, 60));
  goal.x -= (to[0] - at[0]) / goal.scale;
  goal.y -= (to[1] - at[1]) / goal.scale;
  camera.isFitted = false;
}
