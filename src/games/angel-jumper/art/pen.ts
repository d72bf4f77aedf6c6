import type { Look } from '../../../controllers/look.js';

export const TURN = 2 * Math.PI;
export const WHITE = '#fff';
export const GOLD = '#ffc933';
export const INK = '#473a63';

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
 * Draws constant SVG path data, which it parses once. Under forced colours every picture becomes
 * a line drawing in the system's two colours.
 */
export class Pen {
  look!: Look;
  readonly #paths = new Map<string, Path2D>();

  constructor(readonly context: CanvasRenderingContext2D) {}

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

  #fill(path: string, color: string | CanvasGradient): void {
    this.context.fillStyle = color;
    this.context.fill(this.#parse(path));
  }

  #parse(data: string): Path2D {
    if (!this.#paths.has(data)) this.#paths.set(data, new Path2D(data));
    return this.#paths.get(data)!;
  }
}
