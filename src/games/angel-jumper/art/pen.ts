import { createCanvas } from '../../../controllers/canvas.js';
import type { Look } from '../../../controllers/look.js';

export const TURN = 2 * Math.PI;
export const WHITE = '#fff';
export const GOLD = '#ffc933';
export const INK = '#473a63';

/** A picture that never changes, and so is drawn once. `box` is its left, top, width and height. */
export interface Stamp {
  box: number[];
  draw(pen: Pen): void;
}

export function stamp(box: number[], draw: Stamp['draw']): Stamp {
  return { box, draw };
}

/** SVG path data for discs, given as x, y and radius for each. */
export function discs(...numbers: number[]): string {
  let path = '';
  for (let i = 0; i < numbers.length; i += 3) {
    const [x, y, r] = numbers.slice(i);
    path += `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
  }
  return path;
}

/**
 * Draws constant SVG path data, which it parses once, and stamps. Under forced colours every picture becomes
 * a line drawing in the system's two colours.
 */
export class Pen {
  readonly #bitmaps = new Map<Stamp, HTMLCanvasElement>();
  readonly #paths = new Map<string, Path2D>();

  /** `pixels` is the canvas's pixels to a unit. Make a new pen when it or the look changes. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly look: Look,
    readonly pixels: number,
  ) {}

  /** Copies a stamp to the nearest whole pixel, which is sharp and quick. Only for an upright view. */
  place(stamp: Stamp, x: number, y: number): void {
    const { context, pixels } = this;
    const bitmap = this.#bitmap(stamp, pixels);
    const [left, top] = stamp.box;
    const [width, height] = [bitmap.width / pixels, bitmap.height / pixels];
    context.imageSmoothingEnabled = false;
    context.drawImage(bitmap, this.snap(x + left), this.snap(y + top), width, height);
    context.imageSmoothingEnabled = true;
  }

  snap(units: number): number {
    return Math.round(units * this.pixels) / this.pixels;
  }

  /** Draws a stamp as `at` would. On a coarse screen it is kept finer, to stay sharp when turned. */
  pose(stamp: Stamp, x = 0, y = 0, angle = 0, scaleX = 1, scaleY = 1): void {
    const pixels = this.pixels * (this.pixels < 2.5 ? 2 : 1);
    const bitmap = this.#bitmap(stamp, pixels);
    const [left, top] = stamp.box;
    const copy = (): void =>
      this.context.drawImage(bitmap, left, top, bitmap.width / pixels, bitmap.height / pixels);
    this.at(x, y, copy, angle, scaleX, scaleY);
  }

  /** Shading and other ornament, which forced colours leave out. */
  tint(path: string, color: string | CanvasGradient): void {
    if (!this.look.forcedColors) this.#fill(path, color);
  }

  /** A shape with one outline around all of its parts. */
  solid(path: string, color: string | CanvasGradient, outline = INK): void {
    this.line(path, outline, 2.6);
    this.#fill(path, this.look.forcedColors ? this.look.background : color);
  }

  line(path: string, color = INK, width = 1.5): void {
    const { context, look } = this;
    context.lineJoin = context.lineCap = 'round';
    context.lineWidth = width;
    context.strokeStyle = look.forcedColors ? look.text : color;
    context.stroke(this.#parse(path));
  }

  /** Draws moved, turned and scaled. Whatever else `draw` sets on the context ends with it. */
  at(x: number, y: number, draw: () => void, angle = 0, scaleX = 1, scaleY = scaleX): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scaleX, scaleY);
    draw();
    context.restore();
  }

  fade(opacity: number): void {
    this.context.globalAlpha *= Math.max(0, Math.min(1, opacity));
  }

  #bitmap(stamp: Stamp, pixels: number): HTMLCanvasElement {
    if (!this.#bitmaps.has(stamp)) {
      const [left, top, width, height] = stamp.box;
      const context = createCanvas(width * pixels, height * pixels);
      context.scale(pixels, pixels);
      context.translate(-left, -top);
      stamp.draw(new Pen(context, this.look, pixels));
      this.#bitmaps.set(stamp, context.canvas);
    }
    return this.#bitmaps.get(stamp)!;
  }

  #fill(path: string, color: string | CanvasGradient): void {
    this.context.fillStyle = color;
    this.context.fill(this.#parse(path));
  }

  #parse(data: string): Path2D {
    if (!this.#paths.has(data)) this.#paths.set(data, new Path2D(data));
    return this.#paths.get(data)!;
  }
}
