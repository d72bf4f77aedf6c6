import type { Fields, Refuse } from './field.js';
import type { Question } from './questions/list.js';

export type Reason = 'wall' | 'self' | 'obstacle' | 'fell' | 'enemy' | 'time' | 'moves';

export interface Action {
  type: string;
}

/** The types of one game. Each game extends this once and hands it to the shared code. */
export interface GameTypes {
  /** Parsed rule properties, as the author set them: `ValuesOf<typeof fields>`. */
  values: object;
  /** The same after defaults and precedence: `record.options`. */
  options: { timeLimit: number | null };
  /** What the page fixed at the deal: `record.setup`. */
  setup: object;
  /** The rules' own state. It changes in place. */
  world: object;
  action: Action;
  /** The game's own fields in the public `state`. */
  snapshot: object;
  /** What a move or tick did, for the view and the sounds. */
  effect: unknown;
}

export interface Deal<T extends GameTypes> {
  seed: string;
  options: T['options'];
  setup: T['setup'];
}

/** What every game provides. All of it is pure: see `PuzzleRules` and `ArcadeRules` for the rest. */
export interface Rules<T extends GameTypes> {
  /** The tag name. */
  readonly game: string;
  /** Rises when the same record would lead to another result. */
  readonly version: number;
  /**
   * The version before, if this one only adds actions to it. A game of that version goes on under
   * this one, and a record names this one only once it holds a new action.
   */
  readonly addsTo?: Rules<T>;
  /**
   * The version before, if it deals and plays this game exactly as this one does. The record then
   * names that one, so that an older release can still verify it.
   */
  playsAs?(deal: Deal<T>): Rules<T> | undefined;
  /** The rules that play this version with `questions`. `learnAsking` sets them, once their code is here. */
  asking?: Rules<T>;
  /** In rules that ask: the questions of a deal's options. */
  listOf?(options: T['options']): readonly Question[] | undefined;
  /** The rule options by property name, without `seed`. */
  readonly fields: Fields;
  /**
   * The keys of `options` at the game's first release, in their order. Never add to them. A later
   * option is absent from `options` while it has its default, and the game must then play as it did
   * before. A game that is not released yet may leave this out.
   */
  readonly releasedOptions?: readonly string[];
  /**
   * How each action is recorded: a lower-case code, then the names of its fields.
   * With `swap: ['s', 'a', 'b']`, a swap is stored as `[stamp, 's', a, b]`.
   */
  readonly codes: Record<T['action']['type'], readonly [code: string, ...fields: string[]]>;
  /**
   * Settles defaults and precedence. Every key of the result must be a field, and the result must
   * resolve to itself. Options that clash are reported through `refuse`, and something playable
   * is returned all the same.
   */
  resolve(values: T['values'], refuse: Refuse): T['options'];
  /**
   * Returns a clean copy of an untrusted setup, with defaults for what is missing. Throws a
   * `RangeError` for one that these options could not give. Without it the setup is `{}`.
   */
  readSetup?(setup: Record<string, unknown>, options: T['options']): T['setup'];
  deal(deal: Deal<T>): T['world'];
  /** What a deal that searches may cost, beyond its cells, in the unit of `verify`'s `maxWork`. */
  dealWork?(options: T['options']): number;
  /** Returns a clean, rounded copy of an untrusted action, or undefined if it is malformed. */
  readAction(action: Record<string, unknown>, world: T['world']): T['action'] | undefined;
  /** In rules that ask: gives `world.quiz` a legal answer, and makes of it what the game does. */
  answer?(world: T['world'], choice: number): T['effect'] | undefined;
  /** Plain data that shares nothing with `world`. */
  snapshot(world: T['world']): T['snapshot'];
}
