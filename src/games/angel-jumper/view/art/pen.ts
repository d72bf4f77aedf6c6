import { clamp } from '../../../../kit/rules.js';
import { BasePen, createCanvas, type Look, type Paint } from '../../../../kit/view.js';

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

/** Draws constant paths and stamps. Under forced colours every picture becomes a line drawing. */
export class Pen extends BasePen {
  readonly #bitmaps = new Map<Stamp, HTMLCanvasElement>();

  /** `pixels` is the canvas's pixels to a unit. Make a new pen when it or the look changes. */
  constructor(
    context: CanvasRenderingContext2D,
    look: Look,
    readonly pixels: number,
  ) {
    super(context, look);
  }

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
  tint(path: string, color: Paint): void {
    if (!this.look.forcedColors) this.fill(color, path);
  }

  /** A shape with one outline around all of its parts. */
  solid(path: string, color: Paint, outline = INK): void {
    this.line(path, outline, 2.6);
    this.fill(this.look.forcedColors ? this.look.background : color, path);
  }

  line(path: string, color = INK, width = 1.5): void {
    this.stroke(this.look.forcedColors ? this.look.text : color, width, path);
  }

  fade(opacity: number): void {
    this.context.globalAlpha *= clamp(opacity, 0, 1);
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
}
