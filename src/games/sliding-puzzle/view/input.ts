import {
  DIRECTIONS,
  STEPS,
  clamp,
  neighbor,
  rowOf,
  type Direction,
  type Grid,
} from '../../../kit/rules.js';
import {
  directionOf,
  keyOf,
  type GridLayout,
  type InputHandlers,
  type Pointer,
} from '../../../kit/view.js';
import { cellsToSlide, type SlidingWorld } from '../rules/index.js';

export interface SlidingHost {
  world(): SlidingWorld;
  layout(): GridLayout;
  /** Slides from a cell, or shows that it cannot. -1 is no cell. */
  slide(cell: number): void;
  readBoard(): void;
  redraw(): void;
}

/** Tiles under a finger, and how far they have come, in columns and rows. */
export interface Pull {
  cells: number[];
  dx: number;
  dy: number;
}

/** A line that is let go this far toward the gap slides on. */
const COMMIT_SHARE = 0.35;
/** A stroke quicker than this is a flick or a sloppy tap, however short. */
const FLICK_MS = 250;
const SWIPE_PX = 20;

/** The way from one cell to another in its row or column. */
export function directionTo(grid: Grid, from: number, to: number): Direction {
  if (rowOf(grid, from) === rowOf(grid, to)) return to > from ? 'right' : 'left';
  return to > from ? 'down' : 'up';
}

function strokeOf({ x, y, start }: Pointer): [number, number] {
  return [x - start.x, y - start.y];
}

/** Turns pointers and keys into slides. Each finger acts by itself, so two thumbs lose no move. */
export class SlidingInput implements InputHandlers {
  /** For each pointer that is down: since when, and the farthest that it has been. */
  readonly #presses = new Map<Pointer, { since: number; reach: number }>();
  readonly #host: SlidingHost;

  constructor(host: SlidingHost) {
    this.#host = host;
  }

  get pull(): Pull | undefined {
    const [pointer] = this.#presses.keys();
    return pointer?.dragged ? this.#pullOf(pointer) : undefined;
  }

  pointerDown(pointer: Pointer): void {
    this.#presses.set(pointer, { since: performance.now(), reach: 0 });
  }

  pointerMove(pointer: Pointer): void {
    const press = this.#presses.get(pointer)!;
    press.reach = Math.max(press.reach, Math.hypot(...strokeOf(pointer)));
    this.#host.redraw();
  }

  pointerUp(pointer: Pointer): void {
    const host = this.#host;
    const { since, reach } = this.#presses.get(pointer)!;
    const isQuick = performance.now() - since < FLICK_MS;
    this.pointerCancel(pointer);
    const cell = host.layout().cellAt(pointer.start);
    const [x, y] = strokeOf(pointer);
    const isSideways = Math.abs(x) > Math.abs(y);
    const isSwipe = Math.hypot(x, y) > SWIPE_PX;
    const isTap = !pointer.dragged || (isQuick && !isSwipe && reach <= SWIPE_PX);
    const { dx, dy } = this.#pullOf(pointer);
    if (isTap || Math.abs(dx + dy) > COMMIT_SHARE) {
      if (cell >= 0) host.slide(cell);
    } else if (isSideways ? dx : dy) {
      if (isQuick && isSwipe) host.slide(cell);
    } else if (isSwipe) {
      this.#push(isSideways ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up', false);
    }
  }

  pointerCancel(pointer: Pointer): void {
    this.#presses.delete(pointer);
    this.#host.redraw();
  }

  keyDown(event: KeyboardEvent): boolean {
    const direction = directionOf(event.code);
    if (direction) this.#push(direction, event.shiftKey);
    else if (keyOf(event) === 'b') this.#host.readBoard();
    else return false;
    this.#host.redraw();
    return true;
  }

  /** Slides a tile, or the whole line, this way into the gap. */
  #push(direction: Direction, isWholeLine: boolean): void {
    const world = this.#host.world();
    const back = DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
    let cell = neighbor(world, world.gap, back);
    while (isWholeLine && cell >= 0 && neighbor(world, cell, back) >= 0) {
      cell = neighbor(world, cell, back);
    }
    this.#host.slide(cell);
  }

  #pullOf(pointer: Pointer): Pull {
    const [world, layout] = [this.#host.world(), this.#host.layout()];
    const cell = layout.cellAt(pointer.start);
    const cells = cell < 0 ? [] : cellsToSlide(world, cell);
    const [stepX, stepY] = cells.length ? STEPS[directionTo(world, cell, world.gap)] : [0, 0];
    const [cols, rows] = layout.inCells(pointer.start, pointer);
    const share = clamp(cols * stepX + rows * stepY, 0, 1);
    return { cells, dx: stepX * share, dy: stepY * share };
  }
}
