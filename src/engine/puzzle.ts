import type { ValuesOf } from './field.js';
import { countField, timeField } from './fields.js';
import { Game, createEngine, type Change, type Engine } from './game.js';
import { MoveStack, type Applied } from './move-stack.js';
import { HINT, REDO, TIMEOUT, UNDO, type Input } from './record.js';
import type { Deal, GameTypes, Rules } from './rules.js';

/** The rule options of every puzzle: spread them into the game's own. */
export const puzzleFields = {
  timeLimit: timeField(86_400),
  moveLimit: countField(1, 1_000_000, null),
  hints: countField(0, 1_000_000, null),
};

export type PuzzleLimits = ValuesOf<typeof puzzleFields>;

export function puzzleLimits({ timeLimit, moveLimit, hints }: PuzzleLimits): PuzzleLimits {
  return { timeLimit, moveLimit, hints };
}

export interface PuzzleTypes extends GameTypes {
  options: PuzzleLimits;
}

export interface PuzzleRules<T extends PuzzleTypes> extends Rules<T> {
  /**
   * Makes the move in place. Returns undefined, with nothing changed, if it is illegal or would
   * cost more than `movesLeft` (which is at least 1 while `needsMoves`).
   */
  apply(world: T['world'], action: T['action'], movesLeft: number): Applied<T> | undefined;
  /** Asked after every move, so it must be cheap on a large board. */
  isSolved(world: T['world']): boolean;
  /** False once only questions are left, which no `move-limit` ends. */
  needsMoves?(world: T['world']): boolean;
  /** From 0 to 1. */
  progress(world: T['world']): number;
  /** How many times par earns three stars, and two. The default is 1.5 and 3. */
  readonly starFactors?: [number, number];
  /** Asked once, at the deal: the piece count and a good move count, found without a solver. */
  difficulty(world: T['world']): { pieces: number; par: number };
  /** The par that the player is shown, where look-alike pieces make it less than the score's. */
  shownPar?(world: T['world']): number;
}

interface Undone<T extends PuzzleTypes> {
  action: T['action'];
  next?: Undone<T>;
}

/** The runner for all puzzles: the clock, limits, history and score. */
export class Puzzle<T extends PuzzleTypes = PuzzleTypes> extends Game<T> {
  declare readonly rules: PuzzleRules<T>;
  readonly isRealTime = false;
  readonly difficulty: { pieces: number; par: number };
  /** The pieces touched so far. */
  work = 0;
  /** Whether a hint was charged since the last move. Showing that one again is free: send no `HINT`. */
  hasHintForPosition = false;
  /** The moves in force. `verify` puts a stack here that needs less memory. */
  done = new MoveStack<T>();
  /** How many of them are final. */
  private settled = 0;
  /** The moves that can be made again, the next one first. */
  private undone?: Undone<T> = undefined;

  constructor(rules: PuzzleRules<T>, deal: Deal<T>) {
    super(rules, deal);
    this.difficulty = rules.difficulty(this.world);
  }

  get stamp(): number {
    return this.timeMs;
  }

  /** Up to 100 a piece: 60% for few moves and 40% for little time, less a share for each hint. */
  get score(): number {
    if (this.phase !== 'solved') return 0;
    const par = Math.max(1, this.difficulty.par);
    const paceMs = par * 5000;
    const skill = (0.6 * par) / Math.max(par, this.moves) + (0.4 * paceMs) / (paceMs + this.timeMs);
    return Math.round((100 * this.difficulty.pieces * skill * par) / (par + 2 * this.hints));
  }

  get progress(): number {
    return this.phase === 'solved' ? 1 : this.rules.progress(this.world);
  }

  /** The most moves that earn three stars, and two. */
  get starMoves(): number[] {
    return (this.rules.starFactors ?? [1.5, 3]).map((factor) =>
      Math.floor(factor * this.difficulty.par),
    );
  }

  override get stars(): number {
    if (this.quiz) return super.stars;
    const missed = this.starMoves.filter((most) => this.moves > most).length;
    return Math.min(super.stars, Math.max(1, 3 - missed - +(this.hints > 0)));
  }

  get canUndo(): boolean {
    return this.done.size > this.settled && !this.#isOutOfMoves;
  }

  get canRedo(): boolean {
    return !!this.undone && !this.#isOutOfMoves;
  }

  get movesLeft(): number {
    return (this.options.moveLimit ?? Infinity) - this.moves;
  }

  get hintsLeft(): number {
    return (this.options.hints ?? Infinity) - this.hints;
  }

  /** How many more hints leave the game unassisted. The allowance is `hints`, or else a quarter of par. */
  get freeHints(): number {
    const par = this.rules.shownPar?.(this.world) ?? this.difficulty.par;
    const allowance = this.options.hints ?? Math.floor(par / 4);
    return Math.max(0, allowance - this.hints);
  }

  /**
   * Whether one more hint is over the allowance. Whoever gives it sends `ASSIST` first, so the record
   * says so itself: every release reads it alike, and one from before the allowance keeps its result.
   */
  get isNextHintHelp(): boolean {
    return !this.assisted && !this.freeHints && this.hintsLeft > 0;
  }

  advanceTo(stamp: number): void {
    if (this.phase !== 'playing' || !(stamp > this.timeMs)) return;
    const timeMs = Math.min(Math.floor(stamp), this.timeLimitMs);
    if (Math.floor(timeMs / 1000) > Math.floor(this.timeMs / 1000)) this.revision++;
    this.timeMs = timeMs;
    if (timeMs === this.timeLimitMs) this.send(TIMEOUT);
  }

  override bookmark(): () => void {
    const restoreFields = super.bookmark();
    const restoreMoves = this.done.bookmark((action) =>
      this.rules.apply(this.world, action, Infinity)!,
    );
    const restoreQuiz = this.quiz?.bookmark();
    return () => {
      restoreMoves();
      restoreQuiz?.();
      restoreFields();
    };
  }

  protected perform(action: T['action'], commit: () => void, history?: 'redo'): boolean {
    const applied = this.rules.apply(this.world, action, history ? Infinity : this.movesLeft);
    if (!applied) return false;
    commit();
    this.undone = history && this.undone?.next;
    this.done.push(action, applied);
    if (applied.isFinal) this.settled = this.done.size;
    this.#count(applied, { action, effect: applied.effect, history });
    return true;
  }

  protected judge(): void {
    const { rules, world } = this;
    if (rules.isSolved(world)) this.phase = 'solved';
    else if (this.movesLeft <= 0 && rules.needsMoves?.(world) !== false) this.lose('moves');
  }

  protected command(code: string, _value: unknown, commit: () => void): boolean {
    if (code === REDO) return this.canRedo && this.perform(this.undone!.action, commit, 'redo');
    if (code === UNDO && this.canUndo) {
      commit();
      const { action, applied } = this.done.undo();
      this.undone = { action, next: this.undone };
      this.#count(applied, { action, effect: applied.effect, history: 'undo' });
    } else if (code === HINT && this.hintsLeft > 0) {
      commit();
      this.hints++;
      this.hasHintForPosition = true;
    } else if (code === TIMEOUT && this.timeMs === this.timeLimitMs) {
      commit();
      this.lose('time');
    } else return false;
    return true;
  }

  /** The game may still be playing then, if questions are left. */
  get #isOutOfMoves(): boolean {
    return this.phase === 'playing' && this.movesLeft <= 0;
  }

  #count({ cost = 1, work = 1 }: Applied<T>, change: Change<T>): void {
    // Whatever it moves, an undo or redo is one move. A redo follows an undo, so it gains nothing.
    this.moves += change.history ? 1 : cost;
    this.work += work;
    this.hasHintForPosition = false;
    this.judge();
    this.onChange?.(change);
  }
}

/**
 * Gives an input that a room's server has judged, under the server's stamp. Returns whether it is
 * legal here. It is no method, so that only the room's script holds it.
 */
export function confirmInput(puzzle: Puzzle, input: Input): boolean {
  puzzle.timeMs = Math.min(puzzle.timeMs, input[0]);
  puzzle.advanceTo(input[0]);
  const isLegal = input[1] === TIMEOUT || puzzle.feed(input);
  // It may be another player's: nobody here can undo it, or see its hint for free.
  puzzle.hasHintForPosition = false;
  puzzle.done = new MoveStack();
  return isLegal;
}

export function puzzleEngine<T extends PuzzleTypes>(
  versions: readonly PuzzleRules<T>[],
): Engine<T, Puzzle<T>> {
  return createEngine<T, Puzzle<T>>(Puzzle, versions);
}
