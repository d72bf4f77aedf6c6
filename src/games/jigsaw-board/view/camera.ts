import { clamp, lerp } from '../../../core/numbers.js';
import type { Box, Point } from '../table.js';

/** What the view looks at: a table point, and CSS pixels to one table unit. */
interface Shot {
  x: number;
  y: number;
  scale: number;
}

export function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[2] && a[2] > b[0] && a[1] < b[3] && a[3] > b[1];
}

export function union(a: Box | undefined, b: Box): Box {
  return b.map((side, i) => (i < 2 ? Math.min : Math.max)(side, a?.[i] ?? side)) as Box;
}

/** The share of the way to its goal that a glide covers in `elapsedMs`. */
export function approach(elapsedMs: number, lagMs: number): number {
  return 1 - Math.exp(-elapsedMs / lagMs);
}

/** Maps the table, in short sides of a cell, onto the element. It glides toward its goal. */
export class Camera implements Shot {
  x = 0;
  y = 0;
  scale = 1;
  goal: Shot = { x: 0, y: 0, scale: 1 };
  width = 1;
  height = 1;
  /** The height at the bottom that tools cover. */
  inset = 0;
  /** Whether the player has left the framing to the game. */
  isFitted = true;
  /** Everything that there is to see. */
  content: Box = [0, 0, 1, 1];

  /** The scale at which `box` just fits. */
  scaleFor([left, top, right, bottom]: Box): number {
    const margin = 2 * clamp(Math.min(this.width, this.height) / 50, 2, 16);
    const height = Math.max(this.height - this.inset, this.height / 3);
    return Math.min((this.width - margin) / (right - left), (height - margin) / (bottom - top));
  }

  toScreen(x: number, y: number): Point {
    return [this.width / 2 + (x - this.x) * this.scale, this.#middle + (y - this.y) * this.scale];
  }

  toTable(x: number, y: number, shot: Shot = this): Point {
    return [shot.x + (x - this.width / 2) / shot.scale, shot.y + (y - this.#middle) / shot.scale];
  }

  /** Whether the goal shows a table point, at least `margin` units inside the view. */
  shows(x: number, y: number, margin = 0): boolean {
    const { goal } = this;
    return (
      Math.abs(x - goal.x) + margin <= this.width / 2 / goal.scale &&
      Math.abs(y - goal.y) + margin <= this.#middle / goal.scale
    );
  }

  fit(box = this.content): void {
    this.goal = { x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2, scale: this.scaleFor(box) };
    this.isFitted = box === this.content;
  }

  /** Moves just far enough to show `box`, and zooms in to `least` if that leaves it in view. */
  reveal(box: Box, least = 0): void {
    const { goal } = this;
    const scale = Math.min(Math.max(goal.scale, least), this.scaleFor(box));
    const [across, down] = [this.width / 2 / scale, this.#middle / scale];
    const x = clamp(goal.x, box[2] - across, box[0] + across);
    const y = clamp(goal.y, box[3] - down, box[1] + down);
    if (x === goal.x && y === goal.y && scale === goal.scale) return;
    this.goal = { x, y, scale };
    this.isFitted = false;
  }

  /** Zooms about a point of the element, which stays over the same point of the table. */
  zoom(factor: number, x = this.width / 2, y = this.#middle): void {
    const { goal } = this;
    const fitted = this.scaleFor(this.content);
    const closest = Math.max(fitted, Math.min(this.width, this.height) / 1.5);
    const scale = clamp(goal.scale * factor, Math.min(goal.scale, fitted * 0.6), closest);
    const before = this.toTable(x, y, goal);
    goal.scale = scale;
    const after = this.toTable(x, y, goal);
    this.pan((after[0] - before[0]) * scale, (after[1] - before[1]) * scale);
  }

  /** Drags the table by CSS pixels. Some of what lies on it always stays in view. */
  pan(dx: number, dy: number): void {
    const { goal, content } = this;
    const within = (at: number, to: number, axis: number): number =>
      clamp(to, Math.min(at, content[axis]), Math.max(at, content[axis + 2]));
    goal.x = within(goal.x, goal.x - dx / goal.scale, 0);
    goal.y = within(goal.y, goal.y - dy / goal.scale, 1);
    this.isFitted = false;
  }

  /** As `pan`, with no glide: the table sticks to the pointer. */
  drag(dx: number, dy: number): void {
    this.pan(dx, dy);
    this.arrive();
  }

  /** Ends the glide now. */
  arrive(): void {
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
    if (!isMoving) this.arrive();
    return isMoving;
  }

  get #middle(): number {
    return Math.max(this.height - this.inset, this.height / 3) / 2;
  }
}
