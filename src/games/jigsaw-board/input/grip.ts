import type { Pointer } from '../../../controllers/pointer.js';
import { clamp } from '../../../core/numbers.js';
import type { Point } from '../table.js';
import type { Hand } from '../view/air.js';
import type { Camera } from '../view/camera.js';

/** A piece dragged this near the edge pans the table. */
const EDGE_PX = 40;

/** Ties what is held to the pointer that holds it. */
export class Grip {
  readonly #pointer: Pointer;
  readonly #hand: Hand;
  readonly #camera: Camera;
  /** From the pointer to the held piece's centre. */
  readonly #offset: Point;
  #pannedAt = 0;

  /** With `isCentred` the piece jumps to the pointer. */
  constructor(pointer: Pointer, hand: Hand, camera: Camera, isCentred: boolean) {
    const [x, y] = camera.toTable(pointer.x, pointer.y);
    this.#pointer = pointer;
    this.#hand = hand;
    this.#camera = camera;
    this.#offset = isCentred ? [0, 0] : [hand.at[0] - x, hand.at[1] - y];
  }

  /** Where the piece lands if it is let go now: never out of sight. */
  get landing(): Point {
    const camera = this.#camera;
    const [left, top] = camera.toScreen(...this.#at);
    const bottom = camera.height - (camera.isFitted ? camera.inset : 0);
    return camera.toTable(clamp(left, 2, camera.width - 2), clamp(top, 2, bottom - 2));
  }

  /** Before each frame: follows the pointer, and pans at the edge. Returns whether it panned. */
  advance(now: number): boolean {
    const camera = this.#camera;
    const { content } = camera;
    const { x, y, dragged } = this.#pointer;
    const elapsedMs = clamp(now - this.#pannedAt, 0, 32);
    const sides = [camera.width, camera.height - camera.inset];
    const [near, far] = [0, 2].map((i) => camera.toScreen(content[i], content[i + 1]));
    // Only toward what is out of sight, and not from over the tools and trays.
    const [dx, dy] = [x, y].map((at, axis) => {
      const back = near[axis] < 0 ? clamp(EDGE_PX - at, 0, EDGE_PX) : 0;
      const on = far[axis] > sides[axis] ? clamp(at + EDGE_PX - sides[axis], 0, EDGE_PX) : 0;
      return ((back - on) * elapsedMs) / EDGE_PX;
    });
    const isOverTools = camera.inset > 0 && y > sides[1];
    const isPanning = dragged && !camera.isFitted && !isOverTools && !!(dx || dy);
    if (isPanning) camera.drag(dx, dy);
    this.#pannedAt = now;
    this.#hand.at = this.#at;
    return isPanning;
  }

  get #at(): Point {
    const [x, y] = this.#camera.toTable(this.#pointer.x, this.#pointer.y);
    return [x + this.#offset[0], y + this.#offset[1]];
  }
}
