import { clamp } from '../../../kit/rules.js';
import { createCanvas, freeCanvas } from '../../../kit/view.js';
import type { Box } from '../rules/table.js';
import { grow, overlaps, union } from './geometry.js';
import type { PaintTarget } from './painter.js';

interface Tile {
  readonly context: CanvasRenderingContext2D;
  readonly col: number;
  readonly row: number;
  /** The part that is out of date, in the level's pixels. */
  stale?: Box;
}

const TILE = 192;
/** A level this much off the scale in use is replaced, even in the middle of a zoom. */
const MAX_STRETCH = 1.7;

function keyOf(col: number, row: number): number {
  return col * 0x100000 + row;
}

/** The table painted at one scale, as far as it has been needed. */
class ZoomLevel {
  readonly tiles = new Map<number, Tile>();

  constructor(readonly scale: number) {}

  /** Visits the tiles' places over a box of the table. */
  each(box: Box, visit: (col: number, row: number, tile?: Tile) => void): void {
    const [left, top, right, bottom] = box.map((side) => Math.floor((side * this.scale) / TILE));
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) visit(col, row, this.tiles.get(keyOf(col, row)));
    }
  }

  /** Frees the tiles that `isSpare` picks: at once, since Safari is slow to collect canvases. */
  drop(isSpare: (tile: Tile) => unknown = () => true): void {
    for (const [key, tile] of this.tiles) {
      if (!isSpare(tile)) continue;
      freeCanvas(tile.context.canvas);
      this.tiles.delete(key);
    }
  }
}

/**
 * The still table, cached like a map: tiles at the scale in use, painted a few to a frame, over
 * those of the last scale and an overview, which stand in until they are ready.
 */
export class TileCache {
  readonly #paint: (onto: PaintTarget, box: Box) => void;
  readonly #overview: ZoomLevel;
  readonly #overviewBox: Box;
  readonly #isQuick: boolean;
  #current: ZoomLevel;
  #previous: ZoomLevel;
  /** The share of the tiles in view that are up to date. */
  progress = 0;

  /** A table that `isQuick` to paint keeps no tiles but those in view, and the overview. */
  constructor(
    paint: (onto: PaintTarget, box: Box) => void,
    scale: number,
    box: Box,
    isQuick: boolean,
  ) {
    this.#isQuick = isQuick;
    this.#paint = paint;
    this.#overview = this.#current = this.#previous = new ZoomLevel(scale);
    this.#overviewBox = box;
  }

  get #levels(): ZoomLevel[] {
    return [...new Set([this.#current, this.#previous, this.#overview])];
  }

  dispose(): void {
    for (const level of this.#levels) level.drop();
  }

  /** Marks boxes of the table as out of date. */
  invalidate(boxes: Box[]): void {
    for (const level of this.#levels) {
      for (const box of boxes) {
        // Lines are never thinner than a pixel, so at a small scale they spread further.
        const pixels = box.map((side, i) => side * level.scale + (i < 2 ? -3 : 3)) as Box;
        for (const tile of level.tiles.values()) {
          const [left, top] = [tile.col * TILE, tile.row * TILE];
          const isHit = overlaps(pixels, [left, top, left + TILE, top + TILE]);
          if (isHit) tile.stale = union(tile.stale, pixels);
        }
      }
    }
  }

  /** Paints for about `budgetMs`, and leaves the screen as it is. Returns whether there is more to paint. */
  prepare({ context }: PaintTarget, budgetMs: number): boolean {
    const deadline = performance.now() + budgetMs;
    return this.#refresh(context, this.#overview, this.#overviewBox, deadline) < 1;
  }

  /** Paints for about `budgetMs`, then shows the table. Returns whether there is more to paint. */
  draw(screen: PaintTarget, isZooming: boolean, budgetMs: number): boolean {
    const { context, scale, x, y } = screen;
    const { width, height } = context.canvas;
    const view = [-x, -y, width - 1 - x, height - 1 - y].map((side) => side / scale) as Box;
    const stretch = Math.max(scale / this.#current.scale, this.#current.scale / scale);
    if (stretch > (isZooming ? MAX_STRETCH : 1)) this.#rescale(scale);

    const deadline = performance.now() + budgetMs;
    const level = this.#current;
    this.progress = this.#refresh(context, level, view, deadline);
    const overview = this.#refresh(context, this.#overview, this.#overviewBox, deadline);
    // Tiles are kept for a little way around the view.
    const margin = this.#isQuick ? 0 : 2;
    const kept = grow(
      view.map((side, i) => (side * level.scale) / TILE + (i < 2 ? -1 : 1e-6)) as Box,
      margin,
    );
    if (this.#isQuick && this.progress === 1) this.#dropPrevious();
    if (level !== this.#overview) {
      level.drop(({ col, row }) => !overlaps([col, row, col, row], kept));
    }
    context.clearRect(0, 0, width, height);
    this.#show(screen, view);
    return this.progress < 1 || overview < 1 || level.scale !== scale;
  }

  #dropPrevious(): void {
    if (this.#previous !== this.#current && this.#previous !== this.#overview)
      this.#previous.drop();
    this.#previous = this.#current;
  }

  #rescale(scale: number): void {
    const before = this.#levels;
    // A level that was barely begun is a worse stand-in than the one before it.
    if (this.progress > 0.5) this.#previous = this.#current;
    this.#current = before.find((level) => level.scale === scale) ?? new ZoomLevel(scale);
    for (const level of before) if (!this.#levels.includes(level)) level.drop();
  }

  /** Repairs and paints the tiles over `box`, those in the middle first. Gives the share done. */
  #refresh(screen: CanvasRenderingContext2D, level: ZoomLevel, box: Box, deadline: number): number {
    const { scale, tiles } = level;
    const [midCol, midRow] = [0, 1].map((i) => ((box[i] + box[i + 2]) * scale) / 2 / TILE - 0.5);
    const due: [rank: number, col: number, row: number, tile?: Tile][] = [];
    let count = 0;
    level.each(box, (col, row, tile) => {
      count++;
      if (tile && !tile.stale) return;
      due.push([tile ? -1 : Math.hypot(col - midCol, row - midRow), col, row, tile]);
    });
    due.sort((a, b) => b[0] - a[0]);
    while (due.length && performance.now() < deadline) {
      const [, col, row, tile = { context: createCanvas(TILE, TILE), col, row }] = due.pop()!;
      const { context, stale } = tile as Tile;
      const [x, y] = [-col * TILE, -row * TILE];
      const [left, top, right, bottom] = [0, 0, TILE, TILE].map((side, i) =>
        stale ? clamp(Math.round(stale[i]) + (i & 1 ? y : x), 0, TILE) : side,
      );
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.clearRect(0, 0, TILE, TILE);
      const part = [left - x, top - y, right - x, bottom - y].map((side) => side / scale);
      this.#paint({ context, scale, x, y }, part as Box);
      context.restore();
      tiles.set(keyOf(col, row), { context, col, row });
      // Browsers put painting off until its result is used, and the clock would not see it.
      if (deadline < Infinity) screen.drawImage(context.canvas, 0, 0, 1, 1, 0, 0, 1, 1);
    }
    return 1 - due.length / count;
  }

  /** Draws each level in turn where those before it have no tile. */
  #show({ context, scale, x, y }: PaintTarget, view: Box): void {
    context.save();
    for (const level of this.#levels) {
      const size = (TILE * scale) / level.scale;
      if (size < TILE / 4 && level !== this.#overview) continue;
      const isAbandoned = level !== this.#current && level !== this.#overview;
      const gaps = new Path2D();
      let hasGaps = false;
      level.each(view, (col, row, tile) => {
        // On whole pixels, or stretched tiles would show their seams.
        const left = Math.round(x + col * size);
        const top = Math.round(y + row * size);
        const width = Math.round(x + (col + 1) * size) - left;
        const height = Math.round(y + (row + 1) * size) - top;
        if (tile && !(tile.stale && isAbandoned)) {
          context.drawImage(tile.context.canvas, left, top, width, height);
        } else {
          gaps.rect(left, top, width, height);
          hasGaps = true;
        }
      });
      if (!hasGaps) break;
      context.clip(gaps);
    }
    context.restore();
  }
}
