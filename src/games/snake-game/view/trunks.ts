import { clamp, colOf, rowOf, type Grid } from '../../../kit/rules.js';
import type { Point } from '../../../kit/view.js';
import type { World } from '../rules/world.js';
import type { Sprites } from './art/sprites.js';

/** Past this many patches, it is quicker to draw everything. */
const MAX_PATCHES = 150;

/**
 * The middles of the snakes, which stand still, and so stay on the canvas from frame to frame. Only
 * the patches that something moving has touched are cleared and drawn again, so length costs nothing.
 */
export class Trunks {
  /** For each cell, a bit for each player, way in and way out that is on it. `zen` can set several. */
  #shapes: Uint32Array;
  #spare: Uint32Array;
  #cells: number[] = [];
  /** Left, top, right and bottom, in whole cells. */
  #patches: number[][] = [];
  #cleared?: Set<number>;
  #isNew = true;
  #world?: World;
  #tick = 0;

  /** `origin` is the board's corner on the canvas, in its pixels. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly grid: Grid,
    readonly origin: Point,
    readonly sprites: Sprites,
  ) {
    this.#shapes = new Uint32Array(grid.cols * grid.rows);
    this.#spare = this.#shapes.slice();
  }

  /** Something that moves has been drawn within `reach` cells of a point, or `rise` above and below it. */
  touch(x: number, y: number, reach: number, rise = reach): void {
    if (this.#patches.length > MAX_PATCHES) return;
    this.#patches.push([
      Math.floor(x - reach),
      Math.floor(y - rise),
      Math.ceil(x + reach),
      Math.ceil(y + rise),
    ]);
  }

  /** Begins a frame. A trunk is a snake without its first `neck` and last `tail` parts. */
  clear(world: World, neck: number, tail: number): void {
    const { context, grid } = this;
    // An answer by button changes a resting snake without a tick.
    if (world !== this.#world || world.tick !== this.#tick || world.isResting)
      this.#follow(world, neck, tail);
    const patches = this.#patches.splice(0);
    const isAll = this.#isNew || patches.length > MAX_PATCHES;
    const cleared = (this.#cleared = isAll ? undefined : new Set());
    this.#isNew = false;
    context.save();
    context.resetTransform();
    if (!cleared) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [left, top, right, bottom] of cleared ? patches : []) {
      context.clearRect(...this.#pixels(left, top, right, bottom));
      for (let y = Math.max(top, 0); y < Math.min(bottom, grid.rows); y++) {
        for (let x = Math.max(left, 0); x < clamp(right, 0, grid.cols); x++) {
          cleared!.add(y * grid.cols + x);
        }
      }
    }
    context.restore();
  }

  /** Draws again what `clear` took away. That includes the joints, which hide the ends of the neck and the tail. */
  redrawCleared(): void {
    const { sprites } = this;
    this.#fill(
      this.#cleared ?? this.#cells,
      (cell) => this.#shapes[cell],
      (bit) => sprites.body({ player: bit >> 4, entry: (bit >> 2) & 3, exit: bit & 3 }),
    );
  }

  /** The same for something else that stands still. It has a sprite for each bit of a cell's shapes. */
  fillCleared(shapes: Map<number, number>, spriteOf: (bit: number) => HTMLCanvasElement): void {
    this.#fill(this.#cleared ?? shapes.keys(), (cell) => shapes.get(cell) ?? 0, spriteOf);
  }

  #fill(
    cells: Iterable<number>,
    shapesOf: (cell: number) => number,
    spriteOf: (bit: number) => HTMLCanvasElement,
  ): void {
    const { context, grid } = this;
    context.save();
    context.resetTransform();
    for (const cell of cells) {
      for (let bits = shapesOf(cell); bits; bits &= bits - 1) {
        const [x, y] = [colOf(grid, cell), rowOf(grid, cell)];
        const sprite = spriteOf(31 - Math.clz32(bits & -bits));
        context.drawImage(sprite, ...this.#pixels(x, y, x + 1, y + 1));
      }
    }
    context.restore();
  }

  #follow(world: World, neck: number, tail: number): void {
    const { grid } = this;
    const [before, now, cellsBefore] = [this.#shapes, this.#spare, this.#cells];
    const cells: number[] = [];
    world.snakes.forEach((snake, player) => {
      for (let part = neck; part < snake.length - tail; part++) {
        const cell = snake.cellOf(part);
        if (!now[cell]) cells.push(cell);
        now[cell] |=
          1 << (player * 16 + snake.wayOf(part) * 4 + snake.wayOf(Math.max(part - 1, 0)));
      }
    });
    for (const list of [cells, cellsBefore]) {
      for (const cell of list) {
        if (now[cell] !== before[cell])
          this.touch(colOf(grid, cell) + 0.5, rowOf(grid, cell) + 0.5, 1);
      }
    }
    for (const cell of cellsBefore) before[cell] = 0;
    [this.#shapes, this.#spare, this.#cells] = [now, before, cells];
    this.#world = world;
    this.#tick = world.tick;
  }

  /** Some cells, on whole pixels, so that nothing is left at their edges. */
  #pixels(
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): [number, number, number, number] {
    const [x, y, farX, farY] = [left, top, right, bottom].map((cells) =>
      Math.round(cells * this.sprites.side),
    );
    return [this.origin.x + x, this.origin.y + y, farX - x, farY - y];
  }
}
