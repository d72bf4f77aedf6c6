import { BasePen } from '../../../../kit/view.js';

const INK = '#1c2630';

/** Draws outlined shapes in cells. Under forced colours, every fill gives way to the system's. */
export class Pen extends BasePen {
  readonly ink = this.look.forcedColors ? this.look.text : INK;

  tint(color: string): string {
    return this.look.forcedColors && color !== this.ink ? this.look.background : color;
  }

  /** Fills a path, or the current one, inside an outline that is `outline` wide. */
  solid(color: string, outline: number, path?: string): void {
    if (outline) this.stroke(this.ink, outline * 2, path);
    this.fill(color, path);
  }

  /** Adds an oval to the current path. */
  addOval(x: number, y: number, across: number, down = across, angle = 0): void {
    this.context.moveTo(x + across * Math.cos(angle), y + across * Math.sin(angle));
    this.context.ellipse(x, y, across, down, angle, 0, 2 * Math.PI);
  }

  oval(color: string, x: number, y: number, across: number, down = across, outline = 0): void {
    this.context.beginPath();
    this.addOval(x, y, across, down);
    this.solid(color, outline);
  }
}
