import { clamp, lerp } from '../../../kit/rules.js';
import type { Box, Point } from '../rules/table.js';
import { contains } from './geometry.js';

/** What the view looks at: a table point, and CSS pixels to one table unit. */
export interface Viewpoint {
  x: number;
  y: number;
  scale: number;
}

export type Insets = readonly [left: number, right: number, bottom: number];

export const NO_INSETS: Insets = [0, 0, 0];

/** Once zoomed in, the view may go this share of its half beyond what there is to see. */
const OVERSHOOT = 0.7;

/** How far inside the view `reveal` brings what was outside it, in table units. */
const REVEAL_MARGIN = 0.8;

/** The share of the way to its goal that a glide covers in `elapsedMs`. */
export function approach(elapsedMs: number, lagMs: number): number {
  return 1 - Math.exp(-elapsedMs / lagMs);
}

/** Maps the table, in short sides of a cell, onto the element. It glides toward its goal. */
export class Camera implements Viewpoint {
  x = 0;
  y = 0;
  scale = 1;
  goal: Viewpoint = { x: 0, y: 0, scale: 1 };
  width = 1;
  height = 1;
  /** How much of each side the tools and the drawer cover. */
  insets: Insets = NO_INSETS;
  /** Whether the player has left the framing to the game. */
  isFitted = true;
  /** Everything that there is to see. */
  content: Box = [0, 0, 1, 1];

  /** The part of the element that the insets leave clear. */
  get window(): Box {
    const [left, right, bottom] = this.insets;
    const { width, height } = this;
    return [
      left,
      0,
      Math.max(width - right, left + width / 4),
      Math.max(height - bottom, height / 3),
    ];
  }

  /** The scale at which `box` just fits. */
  scaleFor([left, top, right, bottom]: Box): number {
    const margin = clamp(Math.min(this.width, this.height) / 50, 2, 16);
    const [across, down] = this.#half.map((side) => 2 * (side - margin));
    return Math.max(1e-3, Math.min(across / (right - left), down / (bottom - top)));
  }

  /** The part of the table that the window shows. */
  boxInView({ x, y, scale }: Viewpoint = this): Box {
    const [across, down] = this.#half.map((side) => side / scale);
    return [x - across, y - down, x + across, y + down];
  }

  /** The viewpoint from which `box` just fits. */
  viewpointOf(box: Box): Viewpoint {
    return { x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2, scale: this.scaleFor(box) };
  }

  toScreen(x: number, y: number): Point {
    const middle = this.#middle;
    return [middle[0] + (x - this.x) * this.scale, middle[1] + (y - this.y) * this.scale];
  }

  toTable(x: number, y: number, from: Viewpoint = this): Point {
    const middle = this.#middle;
    return [from.x + (x - middle[0]) / from.scale, from.y + (y - middle[1]) / from.scale];
  }

  /** Whether the goal shows a table point. */
  shows(x: number, y: number): boolean {
    return contains(this.boxInView(this.goal), x, y);
  }

  fit(box = this.content): void {
    this.goal = this.viewpointOf(box);
    this.isFitted = box === this.content;
  }

  /** Centres a table point, as nearly as the limits of zoom and pan allow. */
  lookAt(x: number, y: number, scale = this.goal.scale): void {
    this.goal = { x, y, scale: clamp(scale, ...this.#zoomLimits) };
    this.isFitted = false;
    this.#confine();
  }

  /** Moves just far enough to show `box`, and zooms in to `least` if that leaves it in view. */
  reveal(box: Box, least = 0): void {
    const { goal } = this;
    const scale = Math.min(Math.max(goal.scale, least), this.scaleFor(box));
    const [across, down] = this.#half.map((side) => side / scale);
    // What is out of view comes some way in, so that its surroundings show too.
    const [x, y] = [goal.x, goal.y].map((at, axis) => {
      const half = axis ? down : across;
      const [least, most] = [box[axis + 2] - half, box[axis] + half];
      const margin = at < least || at > most ? Math.min(REVEAL_MARGIN, (most - least) / 2) : 0;
      return clamp(at, least + margin, most - margin);
    });
    if (x === goal.x && y === goal.y && scale === goal.scale) return;
    this.goal = { x, y, scale };
    this.isFitted = false;
  }

  /** Zooms about a point of the element, which stays over the same point of the table. */
  zoom(factor: number, x = this.#middle[0], y = this.#middle[1]): void {
    const { goal } = this;
    const [furthest, closest] = this.#zoomLimits;
    const before = this.toTable(x, y, goal);
    goal.scale = clamp(goal.scale * factor, Math.min(goal.scale, furthest), closest);
    const after = this.toTable(x, y, goal);
    goal.x += before[0] - after[0];
    goal.y += before[1] - after[1];
    this.isFitted = false;
    this.#confine();
  }

  /** Drags the table by CSS pixels. Where everything is in view already, it stays put. */
  pan(dx: number, dy: number): void {
    const { goal } = this;
    if (this.isFitted) return;
    const from: Point = [goal.x, goal.y];
    goal.x -= dx / goal.scale;
    goal.y -= dy / goal.scale;
    this.#confine(from);
  }

  /** As `pan`, with no glide: the table sticks to the pointer. */
  drag(dx: number, dy: number): void {
    this.pan(dx, dy);
    this.jumpToGoal();
  }

  /** Ends the glide now. */
  jumpToGoal(): void {
    Object.assign(this, this.goal);
  }

  /** Returns whether it is still on its way. */
  glide(elapsedMs: number): boolean {
    const { goal } = this;
    const share = approach(elapsedMs, 60);
    this.x = lerp(this.x, goal.x, share);
    this.y = lerp(this.y, goal.y, share);
    // The width in view changes evenly, so that the point zoomed about stays still.
    this.scale = 1 / lerp(1 / this.scale, 1 / goal.scale, share);
    const away = Math.hypot(goal.x - this.x, goal.y - this.y) * goal.scale;
    const isMoving = away + Math.abs(goal.scale / this.scale - 1) * this.width > 1.5;
    if (!isMoving) this.jumpToGoal();
    return isMoving;
  }

  /** Keeps what fits in the window wholly inside it, and the window mostly on what does not. */
  #confine(allowed?: Point): void {
    const { goal, content } = this;
    const overshoot = clamp(goal.scale / this.scaleFor(content) - 1, 0, OVERSHOOT);
    [goal.x, goal.y] = [goal.x, goal.y].map((at, axis) => {
      const half = this.#half[axis] / goal.scale;
      const [first, last] = [content[axis] + half, content[axis + 2] - half];
      const slack = Math.max(0, half * overshoot - Math.max(0, first - last) / 2);
      const least = Math.min(first - slack, last - slack, allowed?.[axis] ?? Infinity);
      return clamp(at, least, Math.max(first + slack, last + slack, allowed?.[axis] ?? -Infinity));
    });
  }

  get #zoomLimits(): [furthest: number, closest: number] {
    const fitted = this.scaleFor(this.content);
    return [fitted * 0.6, Math.max(fitted, Math.min(this.width, this.height) / 1.5)];
  }

  /** Half the window's width and height. */
  get #half(): Point {
    const [left, , right, bottom] = this.window;
    return [(right - left) / 2, bottom / 2];
  }

  get #middle(): Point {
    const [across, down] = this.#half;
    return [this.insets[0] + across, down];
  }
}
