import type { Look } from '../../platform/look.js';

export type Paint = string | CanvasGradient;

/** A colour with `percent` of another in it. */
export function mix(color: string, other: string, percent: number): string {
  return `color-mix(in srgb,${color},${other} ${Math.round(percent)}%)`;
}

/** Draws SVG path data, which it parses once. Each arcade game extends it with its own style. */
export class BasePen {
  readonly #paths = new Map<string, Path2D>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly look: Look,
  ) {}

  /** Fills `path`, or the context's current one. */
  fill(color: Paint, path?: string): void {
    const { context } = this;
    context.fillStyle = color;
    if (path) context.fill(this.#parse(path));
    else context.fill();
  }

  /** Strokes `path`, or the context's current one. */
  stroke(color: string, width: number, path?: string): void {
    const { context } = this;
    context.lineJoin = context.lineCap = 'round';
    context.lineWidth = width;
    context.strokeStyle = color;
    if (path) context.stroke(this.#parse(path));
    else context.stroke();
  }

  /** Draws moved, turned and scaled. Whatever else `draw` sets on the context ends with it. */
  at(x: number, y: number, draw: () => void, angle = 0, scaleX = 1, scaleY = scaleX): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    if (angle) context.rotate(angle);
    if (scaleX !== 1 || scaleY !== 1) context.scale(scaleX, scaleY);
    draw();
    context.restore();
  }

  #parse(data: string): Path2D {
    if (!this.#paths.has(data)) this.#paths.set(data, new Path2D(data));
    return this.#paths.get(data)!;
  }
}
