import {
  directionOf,
  keyOf,
  type GridLayout,
  type InputHandlers,
  type Point,
  type Pointer,
} from '../../../kit/view.js';
import { isLegal, type TileAction, type TileBoard } from '../rules/board.js';

/** What happened, short of a move, for the element to say and sound. */
export type Gesture = 'cursor' | 'picked' | 'putBack' | 'locked' | 'tooFar' | 'read';

export interface TileHost {
  board(): TileBoard | undefined;
  layout(): GridLayout;
  act(action: TileAction): boolean;
  tell(gesture: Gesture): void;
  redraw(): void;
}

/** Turns pointers and keys into moves, and holds the cursor and the tiles in hand. */
export class TileInput implements InputHandlers {
  cursor = 0;
  /** The cell that was tapped or keyed first, or -1. */
  picked = -1;
  /** The cell that each pointer holds. It drags the tile once it strays. */
  readonly presses = new Map<Pointer, number>();
  /** Whether the tile in hand has been turned: a tap elsewhere then means that tile, not a swap. */
  #hasTurned = false;
  readonly #host: TileHost;

  constructor(host: TileHost) {
    this.#host = host;
  }

  get allButtons(): boolean {
    return !!this.#host.board()?.rotate;
  }

  /** The cells that the dragged tiles would swap with. */
  get targets(): number[] {
    return [...this.presses].flatMap(([pointer, a]) => {
      const b = pointer.dragged ? this.#cellAt(pointer) : -1;
      const isFree = b >= 0 && !this.#isHeld(b);
      return isFree && isLegal(this.#host.board()!, { type: 'swap', a, b }) ? b : [];
    });
  }

  /** The cell of the tile that was taken in hand last, or -1. */
  get inHand(): number {
    return [...this.presses.values()].at(-1) ?? this.picked;
  }

  /** The pointer that is dragging the tile in a cell. */
  draggerOf(cell: number): Pointer | undefined {
    for (const [pointer, held] of this.presses)
      if (held === cell && pointer.dragged) return pointer;
    return undefined;
  }

  /** Lets go of the picked tile, and of those that pointers hold: in `cells`, or anywhere. */
  release(cells?: number[]): void {
    this.picked = -1;
    for (const [pointer, cell] of this.presses) {
      if (cells?.includes(cell) ?? true) this.presses.delete(pointer);
    }
  }

  pointerDown(pointer: Pointer): void {
    const cell = this.#cellAt(pointer);
    if (this.#isHeld(cell) || this.#isOnDraggedTile(pointer)) return;
    if (cell < 0) this.picked = -1;
    else if (this.#moveCursor(cell)) {
      if (pointer.event.button) this.#turn(cell);
      else this.presses.set(pointer, cell);
    }
    this.#host.redraw();
  }

  pointerMove(pointer: Pointer): void {
    if (!this.presses.has(pointer) || !pointer.dragged) return;
    this.picked = -1;
    this.#host.redraw();
  }

  pointerUp(pointer: Pointer): void {
    const held = this.presses.get(pointer);
    if (held === undefined) return;
    this.pointerCancel(pointer);
    const cell = this.#cellAt(pointer);
    if (!pointer.dragged) this.#choose(held, true);
    else if (cell >= 0 && cell !== held) this.#swap(held, cell);
  }

  pointerCancel(pointer: Pointer): void {
    this.presses.delete(pointer);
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
      const next = host.layout().step(cursor, direction, board.rows === 1);
      if (shiftKey && next >= 0) this.#swap(cursor, next);
      else {
        if (next >= 0) this.cursor = next;
        host.tell('cursor');
      }
    } else if (key === 'Enter' || key === ' ') {
      if (!repeat && this.#moveCursor(cursor)) this.#choose(cursor, false);
    } else if (letter === 'r' && board.rotate) {
      if (!repeat && this.#moveCursor(cursor)) this.#turn(cursor);
    } else if (key === 'Escape' && (this.picked >= 0 || this.presses.size)) {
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

  #isHeld(cell: number): boolean {
    return [...this.presses.values()].includes(cell);
  }

  #isOnDraggedTile({ x, y }: Point): boolean {
    return [...this.presses].some(
      ([other, cell]) =>
        this.#cellAt({ x: x - other.x + other.start.x, y: y - other.y + other.start.y }) === cell,
    );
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
    if (this.#isHeld(a) || this.#isHeld(b)) this.#host.tell('putBack');
    else if (this.#host.act({ type: 'swap', a, b })) {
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
