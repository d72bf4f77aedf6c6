import type { Surface } from '../../../kit/view.js';
import type { Camera } from './camera.js';
import type { PaintTarget } from './painter.js';

/** How the table maps onto the canvas: pixel = unit × `scale` + offset. */
type Mapping = Omit<PaintTarget, 'context'>;

const ZOOM_REST_MS = 90;
/** How far the canvas is enlarged before it is painted again. */
const MAX_STRETCH = 2.4;
/** While zooming out, the canvas is painted for a view this much wider than the present one. */
const LOOK_AHEAD = 1.8;

/** The table's canvas. While a zoom runs it is stretched by a transform, and seldom painted. */
export class TableCanvas {
  isZooming = false;
  isZoomingOut = false;
  #wanted: Mapping = { scale: 0, x: 0, y: 0 };
  #painted = this.#wanted;
  #zoomedAt = -Infinity;
  readonly #context: CanvasRenderingContext2D;
  readonly #surface: Surface;
  readonly #camera: Camera;

  constructor(context: CanvasRenderingContext2D, surface: Surface, camera: Camera) {
    this.#context = context;
    this.#surface = surface;
    this.#camera = camera;
  }

  /** Call first in each frame. Returns whether the camera has moved since the last. */
  follow(now: number): boolean {
    const before = this.#wanted;
    const { ratio } = this.#surface;
    const [x, y] = this.#camera.toScreen(0, 0).map((at) => Math.round(at * ratio));
    const scale = this.#camera.scale * ratio;
    this.#wanted = { scale, x, y };
    if (before.scale && scale !== before.scale) {
      this.#zoomedAt = now;
      this.isZoomingOut = scale < before.scale;
    }
    this.isZooming = now - this.#zoomedAt < ZOOM_REST_MS;
    this.isZoomingOut &&= this.isZooming;
    return scale !== before.scale || x !== before.x || y !== before.y;
  }

  /** The next scale is a fresh start, and no zoom. */
  reset(): void {
    this.#wanted = { scale: 0, x: 0, y: 0 };
    this.#zoomedAt = -Infinity;
  }

  /** Stretches what the canvas holds to suit the camera. Returns false if that will not do. */
  stretch(): boolean {
    const { scale, x, y } = this.#wanted;
    const { width, height } = this.#context.canvas;
    const { content } = this.#camera;
    const held = this.#placement;
    const isCovered = (from: number, length: number, offset: number, axis: number): boolean =>
      from <= Math.max(0, content[axis] * scale + offset) + 1 &&
      from + length * held.scale >= Math.min(length, content[axis + 2] * scale + offset) - 1;
    const isGood = this.isZooming && held.scale < MAX_STRETCH;
    if (!isGood || !isCovered(held.x, width, x, 0) || !isCovered(held.y, height, y, 1))
      return false;
    this.#place();
    return true;
  }

  /** Says how to paint the canvas now. */
  begin(): PaintTarget {
    const { scale, x, y } = this.#wanted;
    const { width, height } = this.#context.canvas;
    const shrink = this.isZoomingOut ? 1 / LOOK_AHEAD : 1;
    this.#painted = {
      scale: scale * shrink,
      x: Math.round(width / 2 + (x - width / 2) * shrink),
      y: Math.round(height / 2 + (y - height / 2) * shrink),
    };
    this.#place();
    return { context: this.#context, ...this.#painted };
  }

  /** Where the canvas must lie, in its own pixels, for its contents to match the camera. */
  get #placement(): Mapping {
    const [wanted, painted] = [this.#wanted, this.#painted];
    const scale = wanted.scale / painted.scale;
    return { scale, x: wanted.x - painted.x * scale, y: wanted.y - painted.y * scale };
  }

  #place(): void {
    const { scale, x, y } = this.#placement;
    const { ratio } = this.#surface;
    this.#context.canvas.style.transform =
      scale === 1 && !x && !y ? '' : `translate(${x / ratio}px,${y / ratio}px) scale(${scale})`;
  }
}
