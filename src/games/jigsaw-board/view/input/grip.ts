import { clamp } from '../../../../kit/rules.js';
import type { Pointer } from '../../../../kit/view.js';
import type { Point } from '../../rules/table.js';
import type { Camera } from '../camera.js';
import type { Hand } from '../drag-layer.js';

/** A piece dragged this near the edge pans the table. */
const EDGE_PX = 40;
/** It must stay there this long first, so that crossing the edge from the drawer pans nothing. */
const EDGE_DELAY_MS = 250;

/** Ties what is held to the pointer that holds it. */
export class Grip {
  readonly #camera: Camera;
  /** From the pointer to the held piece's centre. */
  readonly #offset: Point;
  #advancedAt = 0;
  #atEdgeMs = 0;

  /** With `isCentred` the piece jumps to the pointer. */
  constructor(
    readonly pointer: Pointer,
    readonly hand: Hand,
    camera: Camera,
    isCentred: boolean,
  ) {
    const [x, y] = camera.toTable(pointer.x, pointer.y);
    this.#camera = camera;
    this.#offset = isCentred ? [0, 0] : [hand.at[0] - x, hand.at[1] - y];
  }

  /** Where the held piece's centre is, on the table. */
  get at(): Point {
    const [x, y] = this.#camera.toTable(this.pointer.x, this.pointer.y);
    return [x + this.#offset[0], y + this.#offset[1]];
  }

  /** Pans toward what is out of sight, while the pointer is at the edge. Returns whether it is. */
  panAtEdge(now: number): boolean {
    const camera = this.#camera;
    const { content, window, insets } = camera;
    const { x, y, dragged } = this.pointer;
    const elapsedMs = clamp(now - this.#advancedAt, 0, 32);
    const [near, far] = [0, 2].map((i) => camera.toScreen(content[i], content[i + 1]));
    const [dx, dy] = [x, y].map((at, axis) => {
      const [first, last] = [window[axis], window[axis + 2]];
      const back = near[axis] < first ? clamp(first + EDGE_PX - at, 0, EDGE_PX) : 0;
      const on = far[axis] > last ? clamp(at + EDGE_PX - last, 0, EDGE_PX) : 0;
      return (back - on) / EDGE_PX;
    });
    const isOverTools = [x < window[0], x > window[2], y > window[3]].some(
      (isBeyond, side) => isBeyond && insets[side],
    );
    const isAtEdge = dragged && !camera.isFitted && !isOverTools && !!(dx || dy);
    this.#advancedAt = now;
    this.#atEdgeMs = isAtEdge ? this.#atEdgeMs + elapsedMs : 0;
    if (this.#atEdgeMs > EDGE_DELAY_MS) camera.drag(dx * elapsedMs, dy * elapsedMs);
    return isAtEdge;
  }
}
