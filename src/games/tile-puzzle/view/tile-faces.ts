import { clamp, range } from '../../../kit/rules.js';
import {
  createCanvas,
  freeCanvas,
  type Box,
  type GridLayout,
  type Look,
} from '../../../kit/view.js';

/** The picture cut for one layout. All of it is in canvas pixels. */
export class TileFaces {
  /** The whole picture, at the board's size. */
  readonly sheet: HTMLCanvasElement;
  /** Each tile with its gaps and rounded corners, in its home cell. */
  readonly cut: HTMLCanvasElement;
  /** The light and shade on a tile's edges. It is apart from the face, so that it does not turn with it. */
  readonly bevel?: HTMLCanvasElement;
  /** How far a tile stands back from its cell's edges. */
  readonly inset: number;
  readonly corner: number;
  readonly #layout: GridLayout;

  constructor(picture: HTMLCanvasElement, layout: GridLayout, { classic, forcedColors }: Look) {
    const { unit, ratio, cols, rows } = (this.#layout = layout);
    this.cut = this.sheet = layout.fit(picture);
    const isFlat = classic || forcedColors;
    this.inset = isFlat ? 0 : Math.max(1, Math.round(clamp(unit / 60, 0, 2) * ratio));
    this.corner = unit < 24 ? 0 : Math.min(unit / 11, 12) * ratio;
    if (isFlat) return;

    const pen = createCanvas(this.sheet.width, this.sheet.height);
    pen.imageSmoothingQuality = 'high';
    const homes = range(cols * rows).map((tile) => this.homeOf(tile));
    for (const home of homes) this.trace(pen, home);
    pen.clip();
    for (const { x, y, width, height } of homes) {
      const face = this.#faceOf({ x, y, width, height });
      pen.drawImage(this.sheet, x, y, width, height, ...face);
    }
    this.cut = pen.canvas;
    if (unit >= 24) this.bevel = this.#paintBevel({ ...homes[0], x: 0, y: 0 });
  }

  free(): void {
    for (const canvas of [this.sheet, this.cut, this.bevel]) freeCanvas(canvas);
  }

  inPixels(box: Box): Box {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) =>
      Math.round(length * this.#layout.ratio),
    );
    return { x, y, width, height };
  }

  /** Where a tile is on the sheet. */
  homeOf(tile: number): Box {
    const home = this.inPixels(this.#layout.boxOf(tile));
    const origin = this.inPixels(this.#layout);
    return { ...home, x: home.x - origin.x, y: home.y - origin.y };
  }

  /** Adds the outline of the tile in a cell to the pen's path. */
  trace(pen: CanvasRenderingContext2D, cell: Box): void {
    pen.roundRect(...this.#faceOf(cell), this.corner);
  }

  #faceOf({ x, y, width, height }: Box): [number, number, number, number] {
    const { inset } = this;
    return [x + inset, y + inset, width - 2 * inset, height - 2 * inset];
  }

  #paintBevel(cell: Box): HTMLCanvasElement {
    const pen = createCanvas(cell.width, cell.height);
    const depth = clamp(this.#layout.unit / 32, 1.5, 4.5) * this.#layout.ratio;
    this.trace(pen, cell);
    pen.clip();
    for (const [color, shift] of [
      ['#0000005c', -depth],
      ['#ffffff70', depth / 2],
    ] as const) {
      pen.beginPath();
      pen.rect(0, 0, cell.width, cell.height);
      this.trace(pen, { ...cell, x: shift / 3, y: shift });
      pen.fillStyle = color;
      pen.fill('evenodd');
    }
    return pen.canvas;
  }
}
