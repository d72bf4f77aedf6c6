import { quote, throwRangeError } from './field.js';
import { rulesFor, type Answer, type AnswerAction, type Asked } from './questions/field.js';
import type { Quiz } from './questions/quiz.js';
import { ASSIST, CLOCK, RECORD_VERSION, isObject, type GameRecord, type Input } from './record.js';
import type { Deal, GameTypes, Reason, Rules } from './rules.js';

export type GamePhase = 'playing' | 'solved' | 'over';

/** The fields of `state` that every game has. */
export interface CommonState {
  game: string;
  phase: GamePhase;
  seed: string;
  moves: number;
  score: number;
  timeMs: number;
  /** From 0 to 1. In an arcade game it is the share of `goal`, or 0 without one. */
  progress: number;
  /** From 1 to 3 for an unassisted win, and else 0. */
  stars: number;
  hints: number;
  assisted: boolean;
  reason: Reason | null;
  /** The question that is being asked. */
  question: Asked | null;
  /** For the questions that have been answered. */
  answers: Answer[];
  /** From 0 to 100: the share of all the questions that were right at the first try. Without any, 100 for an unassisted win. */
  grade: number;
  best: null;
}

/** One move, undo or tick, as a view hears of it. */
export interface Change<T extends GameTypes = GameTypes> {
  /** Absent for a tick. */
  action?: T['action'];
  effect?: T['effect'];
  /** Set when `action` was taken back or made again. */
  history?: 'undo' | 'redo';
  /** In a room: who made the move, and whether this page showed it before it was confirmed. */
  player?: number;
  isShown?: boolean;
}

/** A game's rules with the runner that suits them. */
export interface Engine<T extends GameTypes, G extends Game<T> = Game<T>> {
  /** The newest version, which new games are dealt with. */
  readonly rules: G['rules'];
  /** Every released version, the newest last. */
  readonly versions: readonly G['rules'][];
  /** A `Game` is a deal too: given one, it starts that game afresh, under that game's own rules. */
  create(deal: Deal<T> & { rules?: G['rules'] }, rules?: G['rules']): G;
}

export function createEngine<T extends GameTypes, G extends Game<T>>(
  Runner: new (rules: G['rules'], deal: Deal<T>) => G,
  versions: readonly G['rules'][],
): Engine<T, G> {
  const newest = versions.at(-1)!;
  return {
    rules: newest,
    versions,
    create: (deal, rules = deal.rules ?? newest) => new Runner(rulesFor(rules, deal.options), deal),
  };
}

/** Finds one version of a game's rules. Throws a `RangeError` for one that this release lacks. */
export function rulesOf<R extends { game: string; version: number }>(
  versions: readonly R[],
  wanted: unknown,
): R {
  const known = versions.map(({ version }) => version).join(', ');
  return (
    versions.find(({ version }) => version === wanted) ??
    throwRangeError(
      `${versions[0].game} has no rules ${quote(wanted)}; this release has rules ${known}.`,
    )
  );
}

/** The least grades for two stars, and for three. */
const STAR_GRADES = [60, 90];

/** One game in progress. Whatever changes it passes through `#enter`, and so into the record. */
export abstract class Game<T extends GameTypes = GameTypes> {
  /** True for an arcade game, whose stamps count ticks; false for a puzzle. */
  abstract readonly isRealTime: boolean;
  /** The version that this game was dealt with. */
  readonly rules: Rules<T>;
  readonly seed: string;
  readonly options: T['options'];
  readonly setup: T['setup'];
  readonly world: T['world'];
  readonly inputs: Input[] = [];
  phase: GamePhase = 'playing';
  reason: Reason | null = null;
  moves = 0;
  hints = 0;
  timeMs = 0;
  assisted = false;
  /** Rises whenever `state` would differ. */
  revision = 0;
  /** How the player left the view. It is kept beside the inputs, and no rule reads it. */
  view?: object;
  onChange?(change: Change<T>): void;
  /** In a room: the world shows a move that is not confirmed yet or, with none, has caught up with the server. */
  onProposal?(change?: Change<T>): void;
  /** The versions that can play every action so far, the oldest first. */
  #sufficient: readonly Rules<T>[] = [];
  /** The inputs that are JSON already: a long game is saved after each move. */
  #written = { count: 0, json: '' };
  readonly #typeOfCode = new Map<string, T['action']['type']>();

  constructor(rules: Rules<T>, deal: Deal<T>) {
    this.rules = rules;
    this.seed = deal.seed;
    this.options = deal.options;
    this.setup = deal.setup;
    this.world = rules.deal(deal);
    this.assisted = !!this.quiz?.isPractice;
    for (const type of Object.keys(rules.codes) as T['action']['type'][]) {
      this.#typeOfCode.set(rules.codes[type][0], type);
    }
    for (let older: Rules<T> | undefined = rules; older;) {
      this.#sufficient = [older, ...this.#sufficient];
      older = older.addsTo ?? older.playsAs?.(deal);
    }
  }

  /** The version of the rules that the record names: the oldest that can play it. */
  get recordedVersion(): number {
    return this.#sufficient[0].version;
  }

  /** For a game whose moves were copied in, not played. */
  needsVersion(least: number): void {
    this.#sufficient = this.#sufficient.filter(({ version }) => version >= least);
  }

  abstract get score(): number;

  abstract get progress(): number;

  get stars(): number {
    if (this.phase !== 'solved' || this.assisted) return 0;
    return 1 + STAR_GRADES.filter((least) => this.grade >= least).length;
  }

  /** Only a game with `questions` has one. */
  get quiz(): Quiz | undefined {
    return (this.world as { quiz?: Quiz }).quiz;
  }

  get grade(): number {
    return this.quiz?.grade ?? (this.phase === 'solved' && !this.assisted ? 100 : 0);
  }

  /** Whether an ended game counts for a best or a streak. A lost puzzle has nothing to compare. */
  get hasResult(): boolean {
    return !this.assisted && (this.phase === 'solved' || this.isRealTime);
  }

  /** Now, in the unit of the record's stamps. */
  abstract get stamp(): number;

  /** Lets time pass up to `stamp`, or until the game ends. */
  abstract advanceTo(stamp: number): void;

  /** Makes a well-formed move, calling `commit` first if it is legal and changes anything. */
  protected abstract perform(action: T['action'], commit: () => void): boolean;

  /** Ends the game if its world says so. */
  protected abstract judge(): void;

  /** As `perform`, for the runner's own inputs such as undo. */
  protected abstract command(code: string, value: unknown, commit: () => void): boolean;

  /** Makes a move from an untrusted source. `assisted` marks a solver's or a pilot's. */
  act(untrusted: unknown, assisted = false): boolean {
    if (this.phase !== 'playing' || !isObject(untrusted)) return false;
    const action = this.rules.readAction(untrusted, this.world);
    if (!action) return false;
    const commit = (): void => {
      if (assisted && !this.assisted) this.send(ASSIST);
      const [code, ...names] = this.rules.codes[action.type as T['action']['type']];
      const values = names.map((name) => (action as unknown as Record<string, unknown>)[name]);
      while (values.length && values.at(-1) === undefined) values.pop();
      while (!(action.type in this.#sufficient[0].codes))
        this.#sufficient = this.#sufficient.slice(1);
      this.#enter(code, values);
    };
    if (action.type !== 'answer') return this.perform(action, commit);
    // An answer is no move: it is not counted, and cannot be undone.
    commit();
    const effect = this.rules.answer!(this.world, (action as AnswerAction).choice);
    this.judge();
    this.onChange?.({ action, effect });
    return true;
  }

  /** Gives one of the shared inputs. Returns whether it was legal. */
  send(code: string, value?: unknown): boolean {
    if (this.phase !== 'playing') return false;
    const commit = (): void => this.#enter(code, value === undefined ? [] : [value]);
    if (code !== ASSIST) return this.command(code, value, commit);
    commit();
    return (this.assisted = true);
  }

  /** Gives a recorded input, at the present stamp. Returns whether it was legal. */
  feed(input: Input): boolean {
    const type = this.#typeOfCode.get(input[1]);
    if (!type) return input[1] === CLOCK || this.send(input[1], input[2]);
    const action: Record<string, unknown> = { type };
    const names = this.rules.codes[type];
    for (let i = 1; i < names.length; i++) action[names[i]] = input[i + 1] ?? undefined;
    return this.act(action);
  }

  /** A fresh copy of the public state. */
  snapshot(): CommonState & T['snapshot'] {
    const { quiz } = this;
    const asked = this.phase === 'playing' && quiz?.asked;
    return {
      game: this.rules.game,
      phase: this.phase,
      seed: this.seed,
      moves: this.moves,
      score: this.score,
      timeMs: Math.round(this.timeMs),
      progress: this.progress,
      stars: this.stars,
      hints: this.hints,
      assisted: this.assisted,
      reason: this.reason,
      question: asked ? { ...asked, choices: [...asked.choices] } : null,
      answers: quiz?.answers ?? [],
      grade: this.grade,
      best: null,
      ...this.rules.snapshot(this.world),
    };
  }

  /** The record so far, as JSON. */
  serialize(): string {
    const { seed, options, setup, inputs, stamp, recordedVersion: rules } = this;
    const { game } = this.rules;
    const written = this.#written;
    for (; written.count < inputs.length; written.count++) {
      written.json += `${written.count ? ',' : ''}${JSON.stringify(inputs[written.count])}`;
    }
    // Time that has passed since the last input would otherwise be lost.
    const clock = stamp > (inputs.at(-1)?.[0] ?? 0) ? JSON.stringify([stamp, CLOCK]) : '';
    const head = JSON.stringify({ version: RECORD_VERSION, game, rules, seed, options, setup });
    return `${head.slice(0, -1)},"inputs":[${written.json}${written.json && clock && ','}${clock}]}`;
  }

  save(): GameRecord {
    return JSON.parse(this.serialize()) as GameRecord;
  }

  /**
   * Returns a function that brings the game back to this moment, without telling `onChange`. That
   * covers every field that is set by now, but for the `#private` ones.
   */
  bookmark(): () => void {
    const { revision: _revision, onChange: _onChange, ...fields } = this;
    const { length } = this.inputs;
    return () => {
      Object.assign(this, fields);
      this.inputs.length = length;
      this.#written = { count: 0, json: '' };
      this.revision++;
    };
  }

  protected get timeLimitMs(): number {
    return Math.round((this.options.timeLimit ?? Infinity) * 1000);
  }

  protected lose(reason: Reason): void {
    this.phase = 'over';
    this.reason = reason;
  }

  #enter(code: string, values: unknown[]): void {
    // A spread would leave spare room in each array, and triple the size of a long record.
    this.inputs.push(([this.stamp, code] as unknown[]).concat(values) as Input);
    this.revision++;
  }
}
