import type { ValuesOf } from './field.js';
import { countField, timeField } from './fields.js';
import { Game, type Change, type Engine } from './game.js';
import { HINT, REDO, TIMEOUT, UNDO } from './record.js';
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

/** A move that has been made. Only the latest is ever undone; a redo applies the action anew. */
export interface Applied<T extends PuzzleTypes> {
  /** How many moves it counts as. The default is 1. */
  cost?: number;
  /** How many pieces it touched, where that can be many: `verify` bounds the sum. */
  work?: number;
  effect?: T['effect'];
  /** Puts the world back exactly as it was. */
  undo(): void;
}

export interface PuzzleRules<T extends PuzzleTypes> extends Rules<T> {
  /**
   * Makes the move in place. Returns undefined, with nothing changed, if it is illegal or would
   * cost more than `movesLeft` (which is at least 1).
   */
  apply(world: T['world'], action: T['action'], movesLeft: number): Applied<T> | undefined;
  /** Asked after every move, so it must be cheap on a large board. */
  isSolved(world: T['world']): boolean;
  /** From 0 to 1. */
  progress(world: T['world']): number;
  /** Asked once, at the deal: the piece count and a good move count, found without a solver. */
  difficulty(world: T['world']): { pieces: number; par: number };
}

/** The runner for all puzzles: the clock, limits, history and score. */
export class Puzzle<T extends PuzzleTypes> extends Game<T> {
  readonly difficulty: { pieces: number; par: number };
  /** The pieces touched so far. */
  work = 0;
  readonly #rules: PuzzleRules<T>;
  readonly #done: [T['action'], Applied<T>][] = [];
  #undone: T['action'][] = [];

  constructor(rules: PuzzleRules<T>, deal: Deal<T>) {
    super(rules, deal);
    this.#rules = rules;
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
    return this.phase === 'solved' ? 1 : this.#rules.progress(this.world);
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get movesLeft(): number {
    return (this.options.moveLimit ?? Infinity) - this.moves;
  }

  get hintsLeft(): number {
    return (this.options.hints ?? Infinity) - this.hints;
  }

  advanceTo(stamp: number): void {
    if (this.phase !== 'playing' || !(stamp > this.timeMs)) return;
    const timeMs = Math.min(Math.floor(stamp), this.timeLimitMs);
    if (Math.floor(timeMs / 1000) > Math.floor(this.timeMs / 1000)) this.revision++;
    this.timeMs = timeMs;
    if (timeMs === this.timeLimitMs) this.send(TIMEOUT);
  }

  protected perform(action: T['action'], commit: () => void, history?: 'redo'): boolean {
    const applied = this.#rules.apply(this.world, action, history ? Infinity : this.movesLeft);
    if (!applied) return false;
    commit();
    if (history) this.#undone.pop();
    else if (this.canRedo) this.#undone = [];
    this.#done.push([action, applied]);
    this.#count(applied, { action, effect: applied.effect, history });
    return true;
  }

  protected command(code: string, _value: unknown, commit: () => void): boolean {
    if (code === REDO) return this.canRedo && this.perform(this.#undone.at(-1)!, commit, 'redo');
    if (code === UNDO && this.canUndo) {
      commit();
      const [action, applied] = this.#done.pop()!;
      applied.undo();
      this.#undone.push(action);
      this.#count(applied, { action, effect: applied.effect, history: 'undo' });
    } else if (code === HINT && this.hintsLeft > 0) {
      commit();
      this.hints++;
    } else if (code === TIMEOUT && this.timeMs === this.timeLimitMs) {
      commit();
      this.lose('time');
    } else return false;
    return true;
  }

  #count({ cost = 1, work = 1 }: Applied<T>, change: Change<T>): void {
    // Whatever it moves, an undo or redo is one move. A redo follows an undo, so it gains nothing.
    this.moves += change.history ? 1 : cost;
    this.work += work;
    if (this.#rules.isSolved(this.world)) this.phase = 'solved';
    else if (this.movesLeft <= 0) this.lose('moves');
    this.onChange?.(change);
  }
}

export function puzzleEngine<T extends PuzzleTypes>(rules: PuzzleRules<T>): Engine<T, Puzzle<T>> {
  return { rules, create: (deal) => new Puzzle(rules, deal) };
}
