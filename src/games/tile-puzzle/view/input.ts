import {
  directionOf,
  keyOf,
  type GridBoard,
  type InputHandlers,
  type Point,
  type Pointer,
  type PuzzleStage,
} from '../../../kit/view.js';
import { isLegal } from '../rules/board.js';
import type { TileTypes, TileWorld } from '../rules/index.js';
import { PICK, REFUSE } from './sounds.js';
import { describeCell } from './speech.js';

/** Turns pointers and keys into moves, and holds the cursor and the tiles in hand. */
export class TileInput implements InputHandlers {
  cursor = 0;
  /** The cell that was tapped or keyed first, or -1. */
  picked = -1;
  /** The cell that each pointer holds. It drags the tile once it strays. */
  readonly presses = new Map<Pointer, number>();
  /** Whether the tile in hand has been turned: a tap elsewhere then means that tile, not a swap. */
  #hasTurned = false;

  constructor(
    readonly stage: PuzzleStage<TileTypes>,
    readonly grid: GridBoard<TileTypes>,
  ) {}

  get allButtons(): boolean {
    return !!this.stage.play.game?.world.rotate;
  }

  /** The cells that the dragged tiles would swap with. */
  get targets(): number[] {
    return [...this.presses].flatMap(([pointer, a]) => {
      const b = pointer.dragged ? this.#cellAt(pointer) : -1;
      const isFree = b >= 0 && !this.#isHeld(b);
      return isFree && isLegal(this.#board, { type: 'swap', a, b }) ? b : [];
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
    this.stage.redraw();
  }

  pointerMove(pointer: Pointer): void {
    if (!this.presses.has(pointer) || !pointer.dragged) return;
    this.picked = -1;
    this.stage.redraw();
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
    this.stage.redraw();
  }

  keyDown(event: KeyboardEvent): boolean {
    const { code, key, shiftKey, repeat } = event;
    const { cursor, stage, grid } = this;
    const board = this.#board;
    const direction = directionOf(code);
    const letter = keyOf(event);
    if (direction) {
      const next = grid.layout.step(cursor, direction, board.rows === 1);
      if (shiftKey && next >= 0) this.#swap(cursor, next);
      else {
        if (next >= 0) this.cursor = next;
        this.sayCursor();
      }
    } else if (key === 'Enter' || key === ' ') {
      if (!repeat && this.#moveCursor(cursor)) this.#choose(cursor, false);
    } else if (letter === 'r' && board.rotate) {
      if (!repeat && this.#moveCursor(cursor)) this.#turn(cursor);
    } else if (key === 'Escape' && (this.picked >= 0 || this.presses.size)) {
      this.release();
      stage.say(stage.t('tile.putBack'));
    } else if (letter === 'b') grid.readAloud();
    else return false;
    stage.redraw();
    return true;
  }

  sayCursor(): void {
    this.stage.say(describeCell(this.#board, this.cursor, this.grid, this.stage.t));
  }

  get #board(): TileWorld {
    return this.stage.play.game!.world;
  }

  #refuse(key: string): void {
    this.stage.sound.play(REFUSE);
    this.stage.notify(this.stage.t(key));
  }

  #cellAt(point: Point): number {
    return this.grid.layout.cellAt(point);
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
    const isLocked = this.#board.locked[(this.cursor = cell)];
    if (isLocked) this.#refuse('tile.locked');
    return !isLocked;
  }

  #choose(cell: number, isTap: boolean): void {
    const { picked, stage } = this;
    const { t } = stage;
    const board = this.#board;
    if (cell === picked) {
      if (isTap && board.rotate) return this.#turn(cell, true);
      this.picked = -1;
      return stage.say(t('tile.putBack'));
    }
    const action = { type: 'swap', a: picked, b: cell } as const;
    if (picked >= 0 && (!isTap || (!this.#hasTurned && isLegal(board, action)))) {
      return this.#swap(picked, cell);
    }
    this.picked = cell;
    this.#hasTurned = false;
    const { tiles, words } = board;
    stage.sound.play(PICK);
    stage.say(
      words
        ? t('tile.pickedWord', { word: words[tiles[cell]] })
        : t('tile.picked', { tile: tiles[cell] + 1 }),
    );
  }

  #swap(a: number, b: number): void {
    const { stage } = this;
    const { locked } = this.#board;
    if (this.#isHeld(a) || this.#isHeld(b)) stage.say(stage.t('tile.putBack'));
    else if (stage.act({ type: 'swap', a, b })) this.cursor = b;
    else this.#refuse(locked[a] || locked[b] ? 'tile.locked' : 'tile.helpNeighbors');
  }

  #turn(cell: number, isTap = false): void {
    const board = this.#board;
    const wasPicked = cell === this.picked;
    this.stage.act({ type: 'turn', cell });
    // The move has let go of the tile, but one turn is seldom enough.
    if (wasPicked && !board.locked[cell] && board === this.stage.play.game?.world)
      this.picked = cell;
    this.#hasTurned = isTap;
  }
}
