import type { GridLayout } from '../../controllers/grid-layout.js';
import { directionOf, keyOf } from '../../controllers/keys.js';
import type { Pointer } from '../../controllers/pointer.js';
import type { Point } from '../../controllers/surface.js';
import { neighbor } from '../../core/grid.js';
import type { InputHandlers } from '../../element/game-element.js';
import { isLegal, type TileAction, type TileBoard } from './board.js';

/** What happened, short of a move, for the element to say and sound. */
export type Gesture = 'cursor' | 'picked' | 'putBack' | 'locked' | 'tooFar' | 'read';

export interface TileHost {
  board(): TileBoard | undefined;
  layout(): GridLayout;
  act(action: TileAction): boolean;
  tell(gesture: Gesture): void;
  redraw(): void;
}

/** Turns pointers and keys into moves, and holds the cursor and the tile in hand. */
export class TileInput implements InputHandlers {
  cursor = 0;
  /** The cell that was tapped or keyed first, or -1. */
  picked = -1;
  /** The press on a tile, which drags it once it strays. */
  press?: { pointer: Pointer; cell: number };
  /** Whether the tile in hand has been turned: a tap elsewhere then means that tile, not a swap. */
  #hasTurned = false;
  readonly #host: TileHost;

  constructor(host: TileHost) {
    this.#host = host;
  }

  get allButtons(): boolean {
    return !!this.#host.board()?.rotate;
  }

  /** The cell that the dragged tile would swap with, or -1. */
  get target(): number {
    const { press } = this;
    const b = press?.pointer.dragged ? this.#cellAt(press.pointer) : -1;
    return b >= 0 && isLegal(this.#host.board()!, { type: 'swap', a: press!.cell, b }) ? b : -1;
  }

  /** Lets go of the tile in hand. */
  release(): void {
    this.picked = -1;
    this.press = undefined;
  }

  pointerDown(pointer: Pointer): void {
    if (this.press) return;
    const cell = this.#cellAt(pointer);
    if (cell < 0) this.release();
    else if (this.#moveCursor(cell)) {
      if (pointer.event.button) this.#turn(cell);
      else this.press = { pointer, cell };
    }
    this.#host.redraw();
  }

  pointerMove(pointer: Pointer): void {
    if (pointer !== this.press?.pointer || !pointer.dragged) return;
    this.picked = -1;
    this.#host.redraw();
  }

  pointerUp(pointer: Pointer): void {
    const { press } = this;
    if (pointer !== press?.pointer) return;
    this.pointerCancel(pointer);
    const cell = this.#cellAt(pointer);
    if (!pointer.dragged) this.#choose(press.cell, true);
    else if (cell >= 0 && cell !== press.cell) this.#swap(press.cell, cell);
  }

  pointerCancel(pointer: Pointer): void {
    if (pointer === this.press?.pointer) this.press = undefined;
    this.#host.redraw();
  }

  keyDown(event: KeyboardEvent): boolean {
    const { code, key, shiftKey, repeat } = event;
    const host = this.#host;
    const { cursor } = this;
    const board = host.board()!;
    const direction = directionOf(code);
    const letter = keyOf(event);
    if (direction) {
      const next = neighbor(board, cursor, direction);
      if (shiftKey && next >= 0) this.#swap(cursor, next);
      else {
        if (next >= 0) this.cursor = next;
        host.tell('cursor');
      }
    } else if (key === 'Enter' || key === ' ') {
      if (!repeat && this.#moveCursor(cursor)) this.#choose(cursor, false);
    } else if (letter === 'r' && board.rotate) {
      if (!repeat && this.#moveCursor(cursor)) this.#turn(cursor);
    } else if (key === 'Escape' && (this.picked >= 0 || this.press)) {
      this.release();
      host.tell('putBack');
    } else if (letter === 'b') host.tell('read');
    else return false;
    host.redraw();
    return true;
  }

  #cellAt(point: Point): number {
    return this.#host.layout().cellAt(point);
  }

  /** Returns whether the tile there can move. */
  #moveCursor(cell: number): boolean {
    const isLocked = this.#host.board()!.locked[(this.cursor = cell)];
    if (isLocked) this.#host.tell('locked');
    return !isLocked;
  }

  #choose(cell: number, isTap: boolean): void {
    const { picked } = this;
    const board = this.#host.board()!;
    if (cell === picked) {
      if (isTap && board.rotate) return this.#turn(cell, true);
      this.picked = -1;
      return this.#host.tell('putBack');
    }
    const action = { type: 'swap', a: picked, b: cell } as const;
    if (picked >= 0 && (!isTap || (!this.#hasTurned && isLegal(board, action)))) {
      return this.#swap(picked, cell);
    }
    this.picked = cell;
    this.#hasTurned = false;
    this.#host.tell('picked');
  }

  #swap(a: number, b: number): void {
    const { locked } = this.#host.board()!;
    if (this.#host.act({ type: 'swap', a, b })) {
      this.cursor = b;
    } else this.#host.tell(locked[a] || locked[b] ? 'locked' : 'tooFar');
  }

  #turn(cell: number, isTap = false): void {
    const board = this.#host.board()!;
    const wasPicked = cell === this.picked;
    this.#host.act({ type: 'turn', cell });
    // The move has let go of the tile, but one turn is seldom enough.
    if (wasPicked && !board.locked[cell] && board === this.#host.board()) this.picked = cell;
    this.#hasTurned = isTap;
  }
}
