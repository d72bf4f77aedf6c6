import { cellAt, colOf, neighbor, rowOf, type Direction, type Grid } from '../../engine/grid.js';
import { clamp } from '../../engine/numbers.js';
import { scaledCopy } from '../../platform/canvas.js';
import type { Box, Point, Surface } from '../../platform/surface.js';

export interface Arrangement {
  /** Where one row is shown wrapped, how many cells there are. */
  count?: number;
  /** Whether the columns run from the right. */
  isMirrored?: boolean;
  /** Room for a rim around the grid, as a share of the surface's shorter side. */
  rim?: number;
}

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
  /** The least room between the grid and the surface's edge. */
  readonly margin: number;
  readonly isMirrored: boolean;
  readonly #count: number;

  /** `aspect` is the whole grid's width over its height. */
  constructor(
    { width, height, ratio }: Surface,
    { cols, rows }: Grid,
    aspect: number,
    { count = cols * rows, isMirrored = false, rim = 0 }: Arrangement = {},
  ) {
    const side = Math.min(width, height);
    this.margin = clamp(side / 40, 4, 16) + rim * side;
    this.#count = count;
    this.isMirrored = isMirrored;
    const margins = 2 * this.margin;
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
    return this.boxAt(this.#shownCol(colOf(this, cell)), rowOf(this, cell));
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
    const cell = cellAt(this, this.#shownCol(col), row);
    return cell < this.#count ? cell : -1;
  }

  /** The cell that an arrow key leads to, or -1. A wrapped row goes on at the next line's start. */
  step(cell: number, direction: Direction, isOneRow: boolean): number {
    const isAcross = direction === 'left' || direction === 'right';
    const onward = (direction === 'right') !== this.isMirrored;
    const inLine = isAcross ? (onward ? 'right' : 'left') : direction;
    const next = isAcross && isOneRow ? cell + (onward ? 1 : -1) : neighbor(this, cell, inLine);
    return next < this.#count ? next : -1;
  }

  /** The picture at exactly the grid's size in canvas pixels. */
  fit(picture: HTMLCanvasElement): HTMLCanvasElement {
    return scaledCopy(picture, this.width * this.ratio, this.height * this.ratio, 'high');
  }

  #shownCol(col: number): number {
    return this.isMirrored ? this.cols - 1 - col : col;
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
