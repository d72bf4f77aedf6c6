import { clamp, range, type Grid } from '../../../kit/rules.js';
import type { CutName, JigsawOptions, Setup } from './options.js';

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];

/** How far each cut's pieces stand out from their cells, in short sides of a cell. */
export const REACH: Record<CutName, number> = {
  classic: 0.27,
  wavy: 0.14,
  shards: 0.25,
  blocks: 0,
};

/** Rounds to 1/256 of a cell, and never gives -0, which JSON would not keep. */
export function quantize(cells: number): number {
  return Math.round(cells * 256) / 256 + 0;
}

/**
 * The room around the board: a lattice of spots, each large enough for any piece, in the shape of
 * the element. All lengths are in cells, from the board's top left.
 */
export class Table {
  /** A cell's width and height, of which the shorter is 1. */
  readonly cell: Point;
  /** The width and height that any piece fits in, however it is turned. */
  readonly footprint: Point;
  readonly pitch: Point;
  /** No piece can be put down beyond this. */
  readonly limits: Box;
  readonly #grid: Grid;
  /** The centre of the first spot. */
  readonly #origin: Point;
  /** How many spots the deal uses, across and down. */
  readonly #span: Point;
  /** How many further rings of spots lie around those. */
  readonly #rings: number;
  readonly #isKeptClear: (col: number, row: number) => boolean;
  /** The spots of the deal, then those of the outer rings, once each has been needed. */
  readonly #orders: number[][] = [];

  constructor(setup: Setup, { cut, rotate }: JigsawOptions) {
    const { cols, rows, picture, table } = (this.#grid = setup);
    const ratio = (picture * rows) / cols;
    const cell = (this.cell = [Math.max(1, ratio), Math.max(1, 1 / ratio)]);
    const sides = [cols, rows];
    const both = (of: (axis: number) => number): Point => [of(0), of(1)];
    this.footprint = both((axis) => {
      const length = (rotate ? Math.max(...cell) : cell[axis]) + 2 * REACH[cut];
      // Neighbours that are dealt side by side must lie too far apart to snap.
      return Math.max(length / cell[axis] + 0.02, cut === 'blocks' ? 0 : 1.35);
    });
    const tight = both((axis) => this.footprint[axis] + (cut === 'blocks' ? 0.1 : 0));
    const hole = both((axis) => Math.ceil((sides[axis] + 0.2) / tight[axis]));
    const isWide = table >= 1;
    const count = cols * rows;
    // Blocks lie on one side of the board, as do a few pieces on a phone. Others lie around it.
    const isBeside = cut === 'blocks' && isWide;
    const isBelow = (cut === 'blocks' || count <= 30) && !isWide;
    const lengthOf = (spots: Point, axis: number): number =>
      (spots[axis] * tight[axis] * cell[axis]) / (axis ? 1 : table);
    let span = hole;
    let least = Infinity;
    for (let across = hole[0] + +isBeside; across <= hole[0] + count + 1; across++) {
      const down = isBeside
        ? count / (across - hole[0])
        : (count + hole[1] * (isBelow ? across : hole[0])) / across;
      const spots: Point = [across, Math.max(hole[1], Math.ceil(down))];
      const length = Math.max(lengthOf(spots, 0), lengthOf(spots, 1));
      // A board in the middle is worth slightly smaller pieces.
      const isLopsided = !isBeside && !isBelow && (across - hole[0]) % 2;
      const cost = length * (isLopsided ? 1.07 : 1);
      if (cost < least) [span, least] = [spots, cost];
    }
    const longest = Math.max(lengthOf(span, 0), lengthOf(span, 1));
    this.#span = span;
    // The slack along one axis spreads the pieces out.
    this.pitch = both((axis) => tight[axis] * Math.min(1.25, longest / lengthOf(span, axis)));
    const before = both((axis) => {
      const middle = (span[axis] - hole[axis]) / 2;
      return (axis ? !isWide : isBeside) ? 0 : isBeside || isBelow ? middle : Math.floor(middle);
    });
    this.#origin = both(
      (axis) => sides[axis] / 2 - (before[axis] + (hole[axis] - 1) / 2) * this.pitch[axis],
    );
    this.#isKeptClear = (col, row): boolean => {
      const [inCols, inRows] = [col, row].map(
        (at, axis) => at >= before[axis] && at < before[axis] + hole[axis],
      );
      return isBeside ? inCols : isBelow ? inRows : inCols && inRows;
    };
    this.#rings = Math.ceil(Math.sqrt(count) / 2) + 2;
    this.limits = [
      ...both((axis) => Math.floor(this.#along(axis, -this.#rings - 1))),
      ...both((axis) => Math.ceil(this.#along(axis, span[axis] + this.#rings))),
    ];
  }

  /** The nearest point that a piece may lie on. */
  confine(x: number, y: number): Point {
    const [left, top, right, bottom] = this.limits;
    return [quantize(clamp(x, left, right)), quantize(clamp(y, top, bottom))];
  }

  /** Whether a point is exactly one that `freeSpots` can give, once quantized. */
  isSpot(x: number, y: number): boolean {
    const col = Math.round((x - this.#origin[0]) / this.pitch[0]);
    const row = Math.round((y - this.#origin[1]) / this.pitch[1]);
    const isExact = quantize(this.#along(0, col)) === x && quantize(this.#along(1, row)) === y;
    return isExact && !(x > 0 && y > 0 && x < this.#grid.cols && y < this.#grid.rows);
  }

  /**
   * Up to `count` spots that no piece at `taken` covers, those nearest the board first. Both are
   * flat lists of x, y, x, y, since a record may ask this of 20,000 pieces many times over.
   */
  freeSpots(count: number, taken: ArrayLike<number> = []): Float64Array {
    const rings = this.#rings;
    const width = this.#span[0] + 2 * rings;
    const covered = new Uint8Array(width * (this.#span[1] + 2 * rings));
    const [left, top] = this.#origin;
    const [across, down] = this.pitch;
    const [wide, high] = this.footprint.map((length) => length - 0.01);
    for (let i = 0; i < taken.length; i += 2) {
      const firstCol = Math.max(0, Math.ceil((taken[i] - wide - left) / across + rings));
      const lastCol = Math.min(width - 1, (taken[i] + wide - left) / across + rings);
      const firstRow = Math.ceil((taken[i + 1] - high - top) / down + rings);
      const lastRow = (taken[i + 1] + high - top) / down + rings;
      for (let row = firstRow; row <= lastRow; row++) {
        for (let col = firstCol; col <= lastCol; col++) covered[row * width + col] = 1;
      }
    }
    const spots = new Float64Array(2 * count);
    let end = 0;
    for (let ring = 0; ring < 2 && end < spots.length; ring++) {
      const order = (this.#orders[ring] ??= this.#sortSpots(!ring));
      for (let i = 0; i < order.length && end < spots.length; i++) {
        if (covered[order[i]]) continue;
        spots[end++] = left + ((order[i] % width) - rings) * across;
        spots[end++] = top + (Math.floor(order[i] / width) - rings) * down;
      }
    }
    return spots.subarray(0, end);
  }

  #along(axis: number, spot: number): number {
    return this.#origin[axis] + spot * this.pitch[axis];
  }

  /** The spots of the deal, or those of the outer rings, by their distance from the board. */
  #sortSpots(inner: boolean): number[] {
    const rings = this.#rings;
    const [across, down] = this.#span;
    const width = across + 2 * rings;
    const distances = new Float64Array(width * (down + 2 * rings));
    return range(distances.length)
      .filter((spot) => {
        const col = (spot % width) - rings;
        const row = Math.floor(spot / width) - rings;
        const isInner = col >= 0 && col < across && row >= 0 && row < down;
        const dx = (this.#along(0, col) - this.#grid.cols / 2) * this.cell[0];
        const dy = (this.#along(1, row) - this.#grid.rows / 2) * this.cell[1];
        distances[spot] = dx * dx + dy * dy;
        return isInner === inner && !(isInner && this.#isKeptClear(col, row));
      })
      .sort((a, b) => distances[a] - distances[b] || a - b);
  }
}
