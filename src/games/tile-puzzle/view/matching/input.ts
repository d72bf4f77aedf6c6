import { directionOf, keyOf } from '../../../../kit/view.js';
import type { InputHandlers, Point, Pointer, PuzzleStage } from '../../../../kit/view.js';
import { answerAt, isLocked, type MatchSet } from '../../rules/match-set.js';
import type { MatchTypes } from '../../rules/questions.js';
import { PICK, REFUSE } from '../sounds.js';
import type { Hand, MatchBoard } from './board.js';
import { describePair } from './speech.js';

/** Turns a pointer and keys into swaps and Checks, and holds the cursor and the tile in hand. */
export class MatchInput implements InputHandlers, Hand {
  cursor = 0;
  /** The cell that was tapped or keyed first, or -1. */
  picked = -1;
  /** The set whose Check was held back once, since nothing had been moved. */
  doubted?: MatchSet;
  /** A press on a question has no grip: it can tap, but drags nothing. */
  #press?: { cell: number; pointer: Pointer; grip?: Point };
  readonly #stage: PuzzleStage<MatchTypes>;
  readonly #board: MatchBoard;

  constructor(stage: PuzzleStage<MatchTypes>, board: MatchBoard) {
    this.#stage = stage;
    this.#board = board;
  }

  get drag(): Hand['drag'] {
    const press = this.#press;
    return press?.grip && press.pointer.dragged ? { ...press, grip: press.grip } : undefined;
  }

  release(): void {
    this.picked = -1;
    this.#press = undefined;
  }

  pointerDown(pointer: Pointer): void {
    if (this.#press) return;
    const cell = this.#board.cellAt(pointer);
    const box = this.#board.boxOf(cell);
    if (!box) this.picked = -1;
    else {
      const grip = { x: pointer.x - box.x, y: pointer.y - box.y };
      const isOnLooseTile = grip.x >= 0 && grip.x <= box.width && !isLocked(this.#set, cell);
      this.#press = { cell, pointer, grip: isOnLooseTile ? grip : undefined };
    }
    this.#stage.redraw();
  }

  pointerMove(): void {
    if (!this.drag) return;
    this.picked = -1;
    this.#stage.redraw();
  }

  pointerUp(pointer: Pointer): void {
    const press = this.#press;
    if (press?.pointer !== pointer) return;
    this.pointerCancel(pointer);
    const cell = this.#board.cellAt(pointer);
    if (!pointer.dragged) this.choose(press.cell);
    else if (press.grip && cell >= 0 && cell !== press.cell) this.#swap(press.cell, cell);
  }

  pointerCancel(pointer: Pointer): void {
    if (this.#press?.pointer === pointer) this.#press = undefined;
    this.#stage.redraw();
  }

  keyDown(event: KeyboardEvent): boolean {
    const { code, key, shiftKey, repeat } = event;
    const stage = this.#stage;
    const direction = directionOf(code);
    const letter = keyOf(event);
    if (direction) {
      // From the Check button, an arrow leads back to the board.
      stage.surface.element.focus({ preventScroll: true });
      this.#step(direction === 'down' ? 1 : direction === 'up' ? -1 : 0, shiftKey);
    } else if (key === 'Enter' || key === ' ') {
      if (!repeat) this.choose(this.cursor);
    } else if (key === 'Escape' && (this.picked >= 0 || this.#press)) {
      this.release();
      stage.say(stage.t('tile.putBack'));
    } else if (letter === 'c') {
      if (!repeat) this.check();
    } else if (letter === 'b') this.sayCells(this.#set.tiles.map((_, cell) => cell));
    else return false;
    stage.redraw();
    return true;
  }

  /** Picks up the tile in a cell, puts it back, or swaps the picked one with it. */
  choose(cell: number): void {
    const { picked } = this;
    const stage = this.#stage;
    this.cursor = cell;
    if (isLocked(this.#set, cell)) this.#refuse('tile.locked');
    else if (cell === picked) {
      this.picked = -1;
      stage.say(stage.t('tile.putBack'));
    } else if (picked >= 0) this.#swap(picked, cell);
    else {
      this.picked = cell;
      stage.sound.play(PICK);
      stage.say(stage.t('tile.pickedWord', { word: answerAt(this.#set, cell) }));
    }
    stage.redraw();
  }

  /** A child who takes Check for Go would lose a whole set's grade, so an untouched set needs a second press. */
  check(): void {
    const set = this.#set;
    const isUntouched = !set.judged.length && set.tiles.every((tile, cell) => tile === cell);
    if (isUntouched && this.doubted !== set) {
      this.doubted = set;
      this.#refuse('match.untouched');
      void this.#stage.refresh();
    } else if (!this.#stage.act({ type: 'check' })) this.#refuse('match.unchanged');
  }

  sayCells(cells: number[]): void {
    const { play, say, t } = this.#stage;
    const { set, quiz } = play.game!.world;
    say(cells.map((cell) => describePair(set, cell, quiz, t)).join(' '));
  }

  get #set(): MatchSet {
    return this.#stage.play.game!.world.set;
  }

  /** A tile that is carried passes over the locked ones. */
  #step(step: number, carries: boolean): void {
    const { cursor } = this;
    const set = this.#set;
    let next = cursor + step;
    while (carries && step && isLocked(set, next)) next += step;
    const isOnBoard = next >= 0 && next < set.tiles.length;
    if (carries && step && isOnBoard) this.#swap(cursor, next);
    else this.sayCells([(this.cursor = isOnBoard ? next : cursor)]);
    this.#board.reveal(this.cursor);
  }

  #swap(a: number, b: number): void {
    const set = this.#set;
    if (isLocked(set, a) || isLocked(set, b)) return this.#refuse('tile.locked');
    this.cursor = b;
    if (!this.#stage.act({ type: 'swap', a, b })) this.#refuse('outOfMoves');
  }

  #refuse(key: string): void {
    const { sound, say, t } = this.#stage;
    sound.play(REFUSE);
    // A notice would cover the Check button, and the board shows why already.
    say(t(key));
  }
}
