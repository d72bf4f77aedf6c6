import { cellAt, colOf, rowOf, type Grid } from '../core/grid.js';
import { clamp } from '../core/numbers.js';
import { createCanvas } from './canvas.js';
import type { Box, Point, Surface } from './surface.js';

/** A grid centred on a surface. Its cells meet on whole canvas pixels, so no seam shows. */
export class GridLayout implements Grid, Box {
  readonly cols: number;
  readonly rows: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
  /** The shorter side of a cell. */
  readonly unit: number;

  /** `aspect` is the whole grid's width over its height. */
  constructor({ width, height, ratio }: Surface, { cols, rows }: Grid, aspect: number) {
    const margins = 2 * clamp(Math.min(width, height) / 40, 4, 16);
    const wide = Math.min(width - margins, (height - margins) * aspect);
    this.cols = cols;
    this.rows = rows;
    this.ratio = ratio;
    this.width = this.#snap(Math.max(cols / ratio, wide));
    this.height = this.#snap(Math.max(rows / ratio, wide / aspect));
    this.x = this.#snap((width - this.width) / 2);
    this.y = this.#snap((height - this.height) / 2);
    this.unit = Math.min(this.width / cols, this.height / rows);
  }

  /** The box of a column and row, which may lie between cells. */
  boxAt(col: number, row: number): Box {
    const across = (at: number): number => this.#snap((at * this.width) / this.cols);
    const down = (at: number): number => this.#snap((at * this.height) / this.rows);
    const [left, top] = [across(col), down(row)];
    const size = { width: across(col + 1) - left, height: down(row + 1) - top };
    return { x: this.x + left, y: this.y + top, ...size };
  }

  boxOf(cell: number): Box {
    return this.boxAt(colOf(this, cell), rowOf(this, cell));
  }

  /** A distance on the surface, in columns and rows. */
  inCells(from: Point, to: Point): [cols: number, rows: number] {
    return [
      ((to.x - from.x) * this.cols) / this.width,
      ((to.y - from.y) * this.rows) / this.height,
    ];
  }

  /** The cell under a point, or -1. */
  cellAt(point: Point): number {
    const [col, row] = this.inCells(this, point).map(Math.floor);
    return cellAt(this, col, row);
  }

  /** The picture at exactly the grid's size in canvas pixels. */
  fit(picture: HTMLCanvasElement): HTMLCanvasElement {
    const context = createCanvas(this.width * this.ratio, this.height * this.ratio);
    const { canvas } = context;
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return canvas;
  }

  #snap(length: number): number {
    return Math.round(length * this.ratio) / this.ratio;
  }
}

/** Lays an absolutely positioned element over a box. */
export function placeOver({ style }: HTMLElement, { x, y, width, height }: Box): void {
  style.transform = `translate(${x}px,${y}px)`;
  style.width = `${width}px`;
  style.height = `${height}px`;
}

/** Adds an element that only decorates, and so is hidden from a screen reader. */
export function addDecoration(parent: Element, className: string): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.className = className;
  element.setAttribute('aria-hidden', 'true');
  return element;
}
