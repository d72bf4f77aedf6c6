import type { Look } from '../../../controllers/look.js';

const INK = '#1c2630';

/** Draws outlined shapes in cells. Under forced colours, every fill gives way to the system's. */
export class Pen {
  readonly ink: string;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly look: Look,
  ) {
    this.ink = look.forcedColors || look.classic ? look.text : INK;
    context.lineCap = context.lineJoin = 'round';
  }

  tint(color: string): string {
    return this.look.forcedColors && color !== this.ink ? this.look.background : color;
  }

  /** Fills a path, or the current one, inside an outline that is `outline` wide. */
  fill(color: string, outline = 0, path?: string): void {
    const { context } = this;
    if (outline) this.stroke(this.ink, outline * 2, path);
    context.fillStyle = color;
    if (path) context.fill(new Path2D(path));
    else context.fill();
  }

  stroke(color: string, width: number, path?: string): void {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    if (path) context.stroke(new Path2D(path));
    else context.stroke();
  }

  /** Adds an oval to the current path. */
  addOval(x: number, y: number, across: number, down = across, angle = 0): void {
    this.context.moveTo(x + across * Math.cos(angle), y + across * Math.sin(angle));
    this.context.ellipse(x, y, across, down, angle, 0, 2 * Math.PI);
  }

  oval(color: string, x: number, y: number, across: number, down = across, outline = 0): void {
    this.context.beginPath();
    this.addOval(x, y, across, down);
    this.fill(color, outline);
  }

  /** Runs `draw` with the origin at a point, scaled and turned. */
  at(x: number, y: number, scale: number, angle: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    context.rotate(angle);
    draw();
    context.restore();
  }
}
