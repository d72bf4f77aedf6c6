import { lerp } from '../../../kit/rules.js';
import { createCanvas, maxScale } from '../../../kit/view.js';
import type { Box, Point } from '../rules/table.js';
import { approach, type Camera } from './camera.js';
import type { Layout } from './layout.js';
import type { PaintTarget } from './painter.js';

const MAX_PIXELS = 5_000_000;

/**
 * Pieces on a canvas of their own, painted once and then moved by a transform. So a drag paints
 * nothing, and costs the same however many pieces lie beneath.
 */
export class Sprite {
  readonly canvas: HTMLCanvasElement;
  /** Where the pivot piece's centre is shown. */
  x: number;
  y: number;
  /** Its size, as a share of the true one. */
  size = 1;
  readonly #paintedTurn: number;
  readonly #scale: number;
  /** From the pivot to the canvas's corner, in its pixels. */
  readonly #corner: Point;
  /** In quarter turns from how it was painted. */
  #angle = 0;

  /** `paint` draws what lies in `box`. */
  constructor(
    readonly pieces: number[],
    readonly pivot: number,
    layout: Layout,
    [left, top, right, bottom]: Box,
    scale: number,
    paint: (onto: PaintTarget) => void,
  ) {
    scale = this.#scale = Math.min(scale, maxScale(right - left, bottom - top, MAX_PIXELS));
    const context = createCanvas((right - left) * scale, (bottom - top) * scale);
    this.canvas = context.canvas;
    this.x = layout.x[pivot];
    this.y = layout.y[pivot];
    this.#paintedTurn = layout.turn[pivot];
    this.#corner = [(left - this.x) * scale, (top - this.y) * scale];
    paint({ context, scale, x: -left * scale, y: -top * scale });
  }

  /** Glides toward a pose. Returns whether it is still on its way. */
  glide([x, y]: Point, turn: number, size: number, elapsedMs: number, lagMs: number): boolean {
    const share = approach(elapsedMs, lagMs);
    // The short way round, and clockwise for a half turn.
    const swing = 2 - ((((2 - (turn - this.#paintedTurn - this.#angle)) % 4) + 4) % 4);
    const away = Math.hypot(x - this.x, y - this.y) + Math.abs(swing) + Math.abs(size - this.size);
    const isMoving = away * (1 - share) > 0.008;
    const step = isMoving ? share : 1;
    this.x = lerp(this.x, x, step);
    this.y = lerp(this.y, y, step);
    this.size = lerp(this.size, size, step);
    this.#angle += swing * step;
    return isMoving;
  }

  /** Draws it as it is shown, with its pivot at the context's origin and `unit` pixels to a cell. */
  drawOn(context: CanvasRenderingContext2D, unit: number): void {
    context.rotate((this.#angle * Math.PI) / 2);
    context.scale(unit / this.#scale, unit / this.#scale);
    context.drawImage(this.canvas, ...this.#corner);
  }

  show(camera: Camera): void {
    const [x, y] = camera.toScreen(this.x, this.y);
    const scale = (this.size * camera.scale) / this.#scale;
    const [left, top] = this.#corner;
    this.canvas.style.transform = `translate(${x}px,${y}px) rotate(${this.#angle * 90}deg) scale(${scale}) translate(${left}px,${top}px)`;
  }

  remove(): void {
    this.canvas.remove();
    this.canvas.width = 0;
  }
}
