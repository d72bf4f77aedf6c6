import { createCanvas } from '../../../controllers/canvas.js';
import { clamp } from '../../../core/numbers.js';
import type { Box } from '../table.js';
import { overlaps, union } from './camera.js';
import type { Easel } from './painter.js';

interface Tile {
  readonly context: CanvasRenderingContext2D;
  readonly col: number;
  readonly row: number;
  /** The part that is out of date, in the sheet's pixels. */
  stale?: Box;
}

const TILE = 192;
/** A sheet this much off the scale in use is replaced, even in the middle of a zoom. */
const MAX_STRETCH = 1.7;

function keyOf(col: number, row: number): number {
  return col * 0x100000 + row;
}

/** The table painted at one scale, as far as it has been needed. */
class Sheet {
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
      tile.context.canvas.width = 0;
      this.tiles.delete(key);
    }
  }
}

/**
 * The still table, cached like a map: tiles at the scale in use, painted a few to a frame, over
 * those of the last scale and an overview, which stand in until they are ready.
 */
export class Tiles {
  readonly #paint: (easel: Easel, box: Box) => void;
  readonly #overview: Sheet;
  readonly #overviewBox: Box;
  #current: Sheet;
  #previous: Sheet;
  /** The share of the tiles in view that are up to date. */
  progress = 0;

  constructor(paint: (easel: Easel, box: Box) => void, scale: number, box: Box) {
    this.#paint = paint;
    this.#overview = this.#current = this.#previous = new Sheet(scale);
    this.#overviewBox = box;
  }

  get #sheets(): Sheet[] {
    return [...new Set([this.#current, this.#previous, this.#overview])];
  }

  dispose(): void {
    for (const sheet of this.#sheets) sheet.drop();
  }

  /** Marks boxes of the table as out of date. */
  invalidate(boxes: Box[]): void {
    for (const sheet of this.#sheets) {
      for (const box of boxes) {
        // Lines are never thinner than a pixel, so at a small scale they spread further.
        const pixels = box.map((side, i) => side * sheet.scale + (i < 2 ? -3 : 3)) as Box;
        for (const tile of sheet.tiles.values()) {
          const [left, top] = [tile.col * TILE, tile.row * TILE];
          const isHit = overlaps(pixels, [left, top, left + TILE, top + TILE]);
          if (isHit) tile.stale = union(tile.stale, pixels);
        }
      }
    }
  }

  /** Paints for about `budgetMs`, then shows the table. Returns whether there is more to paint. */
  draw(screen: Easel, isZooming: boolean, budgetMs: number): boolean {
    const { context, scale, x, y } = screen;
    const { width, height } = context.canvas;
    const view = [-x, -y, width - 1 - x, height - 1 - y].map((side) => side / scale) as Box;
    const stretch = Math.max(scale / this.#current.scale, this.#current.scale / scale);
    if (stretch > (isZooming ? MAX_STRETCH : 1)) this.#rescale(scale);

    const deadline = performance.now() + budgetMs;
    const sheet = this.#current;
    this.progress = this.#refresh(context, sheet, view, deadline);
    const overview = this.#refresh(context, this.#overview, this.#overviewBox, deadline);
    // Tiles are kept for a little way around the view.
    const kept = view.map((side, i) => (side * sheet.scale) / TILE + (i < 2 ? -3 : 2));
    if (sheet !== this.#overview) {
      sheet.drop(({ col, row }) => !overlaps([col, row, col, row], kept as Box));
    }
    context.clearRect(0, 0, width, height);
    this.#show(screen, view);
    return this.progress < 1 || overview < 1 || sheet.scale !== scale;
  }

  #rescale(scale: number): void {
    const before = this.#sheets;
    // A sheet that was barely begun is a worse stand-in than the one before it.
    if (this.progress > 0.5) this.#previous = this.#current;
    this.#current = before.find((sheet) => sheet.scale === scale) ?? new Sheet(scale);
    for (const sheet of before) if (!this.#sheets.includes(sheet)) sheet.drop();
  }

  /** Repairs and paints the tiles over `box`, those in the middle first. Gives the share done. */
  #refresh(screen: CanvasRenderingContext2D, sheet: Sheet, box: Box, deadline: number): number {
    const { scale, tiles } = sheet;
    const [midCol, midRow] = [0, 1].map((i) => ((box[i] + box[i + 2]) * scale) / 2 / TILE - 0.5);
    const due: [rank: number, col: number, row: number, tile?: Tile][] = [];
    let count = 0;
    sheet.each(box, (col, row, tile) => {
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
      screen.drawImage(context.canvas, 0, 0, 1, 1, 0, 0, 1, 1);
    }
    return 1 - due.length / count;
  }

  /** Draws each sheet in turn where those before it have no tile. */
  #show({ context, scale, x, y }: Easel, view: Box): void {
    context.save();
    for (const sheet of this.#sheets) {
      const size = (TILE * scale) / sheet.scale;
      if (size < TILE / 4 && sheet !== this.#overview) continue;
      const isAbandoned = sheet !== this.#current && sheet !== this.#overview;
      const gaps = new Path2D();
      let hasGaps = false;
      sheet.each(view, (col, row, tile) => {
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
