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
  type GridBoard,
  type InputHandlers,
  type Pointer,
  type PuzzleStage,
} from '../../../kit/view.js';
import { cellsToSlide, type SlidingTypes } from '../rules/index.js';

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

  /** `slide` slides from a cell, or shows that it cannot. -1 is no cell. */
  constructor(
    readonly stage: PuzzleStage<SlidingTypes>,
    readonly grid: GridBoard<SlidingTypes>,
    readonly slide: (cell: number) => void,
  ) {}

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
    this.stage.redraw();
  }

  pointerUp(pointer: Pointer): void {
    const { since, reach } = this.#presses.get(pointer)!;
    const isQuick = performance.now() - since < FLICK_MS;
    this.pointerCancel(pointer);
    const cell = this.grid.layout.cellAt(pointer.start);
    const [x, y] = strokeOf(pointer);
    const isSideways = Math.abs(x) > Math.abs(y);
    const isSwipe = Math.hypot(x, y) > SWIPE_PX;
    const isTap = !pointer.dragged || (isQuick && !isSwipe && reach <= SWIPE_PX);
    const { dx, dy } = this.#pullOf(pointer);
    if (isTap || Math.abs(dx + dy) > COMMIT_SHARE) {
      if (cell >= 0) this.slide(cell);
    } else if (isSideways ? dx : dy) {
      if (isQuick && isSwipe) this.slide(cell);
    } else if (isSwipe) {
      this.#push(isSideways ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up', false);
    }
  }

  pointerCancel(pointer: Pointer): void {
    this.#presses.delete(pointer);
    this.stage.redraw();
  }

  keyDown(event: KeyboardEvent): boolean {
    const direction = directionOf(event.code);
    if (direction) this.#push(direction, event.shiftKey);
    else if (keyOf(event) === 'b') this.grid.readAloud();
    else return false;
    this.stage.redraw();
    return true;
  }

  /** Slides a tile, or the whole line, this way into the gap. */
  #push(direction: Direction, isWholeLine: boolean): void {
    const { world } = this.stage.play.game!;
    const back = DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
    let cell = neighbor(world, world.gap, back);
    while (isWholeLine && cell >= 0 && neighbor(world, cell, back) >= 0) {
      cell = neighbor(world, cell, back);
    }
    this.slide(cell);
  }

  #pullOf(pointer: Pointer): Pull {
    const [world, layout] = [this.stage.play.game!.world, this.grid.layout];
    const cell = layout.cellAt(pointer.start);
    const cells = cell < 0 ? [] : cellsToSlide(world, cell);
    const [stepX, stepY] = cells.length ? STEPS[directionTo(world, cell, world.gap)] : [0, 0];
    const [cols, rows] = layout.inCells(pointer.start, pointer);
    const share = clamp(cols * stepX + rows * stepY, 0, 1);
    return { cells, dx: stepX * share, dy: stepY * share };
  }
}
