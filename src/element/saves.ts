import { readEntry, updateEntry, writeEntry } from '../controllers/storage.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';
import { localDate } from '../core/seed.js';

/** The best of each, over all unassisted games with the same rule options. */
export interface Best {
  score: number;
  /** The shortest win and the fewest moves in one; null until there is a win. */
  timeMs: number | null;
  moves: number | null;
  /** The highest climb, in a game that has one. */
  height?: number;
}

// These shapes and their keys are stored: see docs/records.md before changing any.
export interface StoredGame {
  /** The record, as JSON. */
  record: string;
  /** The rule properties that the player picked. */
  choices: Record<string, unknown>;
  /** Differs with each move, so a tab can tell its own save from another's. */
  token: number;
}

interface Streak {
  day: string;
  count: number;
}

function better(a: Best | undefined, b: Best): Best {
  const least = (x: number | null, y: number | null): number | null =>
    x === null || y === null ? (x ?? y) : Math.min(x, y);
  if (!a) return b;
  return {
    score: Math.max(a.score, b.score),
    timeMs: least(a.timeMs, b.timeMs),
    moves: least(a.moves, b.moves),
    ...(b.height !== undefined && { height: Math.max(a.height ?? 0, b.height) }),
  };
}

function currentStreak(streak?: Streak): number {
  return streak && [localDate(), localDate(1)].includes(streak.day) ? streak.count : 0;
}

/** An element's saved game, best results and streak. Without a key, the bests live in memory. */
export class Saves {
  /** Days in a row with a finished daily game. */
  streak = 0;
  /** The author's key and the tag. */
  #owner?: [string, string];
  #slot = '';
  /** The token of the save that the live game came from or made. */
  #token?: number;
  /** What was last read or written, so that an unchanged game is not written again. */
  #kept?: { game: object; inputs: number; stamp: number };
  #hasFailed = false;
  readonly #bests = new Map<string, Best>();
  readonly #changed: () => void;
  readonly #failed: (error: Error) => void;

  constructor(changed: () => void, failed: (error: Error) => void) {
    this.#changed = changed;
    this.#failed = failed;
  }

  /** Points at the save for `match`. Returns whether that is another one than before. */
  select(storageKey: string | null, tag: string, match: unknown[]): boolean {
    const owner = (this.#owner = storageKey === null ? undefined : [storageKey, tag]);
    const slot = owner ? this.#key('game', ...match) : '';
    if (slot === this.#slot) return false;
    this.#slot = slot;
    this.#token = this.#kept = undefined;
    return !!slot;
  }

  /** The save, unless it is the live game's own. */
  async readNew(): Promise<StoredGame | undefined> {
    const [slot, token] = [this.#slot, this.#token];
    const stored = await this.#try(() => readEntry<StoredGame>(slot));
    const isCurrent = slot === this.#slot && token === this.#token;
    // After a failed write, another token may be this tab's own, from before its latest moves.
    const mayBeOlder = token && this.#hasFailed;
    return isCurrent && !mayBeOlder && stored?.token !== token ? stored : undefined;
  }

  /** Notes that `game` is what the save with this token holds. */
  adopt(game: Game<GameTypes>, token: number): void {
    this.#kept = { game, inputs: game.inputs.length, stamp: game.stamp };
    this.#token = token;
  }

  /** A move always replaces the save. A mere clock never replaces another tab's. */
  keep(game: Game<GameTypes>, choices: StoredGame['choices']): void {
    if (!this.#owner) return;
    const kept = this.#kept?.game === game ? this.#kept : { inputs: 0, stamp: 0 };
    const hasMoved = game.inputs.length !== kept.inputs;
    if (!hasMoved && game.stamp === kept.stamp) return;
    const token = (!hasMoved && this.#token) || Math.random();
    const mine: StoredGame = { record: game.serialize(), choices, token };
    this.adopt(game, token);
    if (hasMoved) void this.#try(() => writeEntry(this.#slot, mine));
    else this.#replaceOwn(mine);
  }

  /** Drops the save of a game that was given up. */
  discard(): void {
    if (!this.#kept) return;
    this.#kept = undefined;
    this.#replaceOwn(undefined);
  }

  bestFor(options: object): Best | null {
    return this.#bests.get(this.#key('best', options)) ?? null;
  }

  async readResults(options: object): Promise<void> {
    if (!this.#owner) return;
    const [key, streakKey] = [this.#key('best', options), this.#key('streak')];
    const [best, streak] = await Promise.all([
      this.#try(() => readEntry<Best>(key)),
      this.#try(() => readEntry<Streak>(streakKey)),
    ]);
    if (best) this.#noteBest(key, best);
    this.#noteStreak(streak);
  }

  addResult(options: object, result: Best): void {
    const key = this.#key('best', options);
    this.#noteBest(key, result);
    void this.#try(async () => {
      this.#noteBest(key, await updateEntry<Best>(key, (stored) => better(stored, result)));
    });
  }

  addToday(): void {
    const day = localDate();
    const extend = (stored?: Streak): Streak =>
      stored?.day === day ? stored : { day, count: currentStreak(stored) + 1 };
    void this.#try(async () => this.#noteStreak(await updateEntry(this.#key('streak'), extend)));
  }

  #replaceOwn(replacement?: StoredGame): void {
    const token = this.#token;
    const change = (stored?: StoredGame): StoredGame | undefined =>
      stored && stored.token !== token ? stored : replacement;
    void this.#try(() => updateEntry<StoredGame | undefined>(this.#slot, change));
  }

  #key(kind: string, ...rest: unknown[]): string {
    return JSON.stringify([kind, ...(this.#owner ?? []), ...rest]);
  }

  #noteBest(key: string, best: Best): void {
    this.#bests.set(key, better(this.#bests.get(key), best));
    this.#changed();
  }

  #noteStreak(streak?: Streak): void {
    if (currentStreak(streak) === this.streak) return;
    this.streak = currentStreak(streak);
    this.#changed();
  }

  /** Storage may fail at any time; the first failure is reported, and play goes on. */
  async #try<Result>(run: () => Promise<Result>): Promise<Result | undefined> {
    try {
      if (this.#owner) return await run();
    } catch (error) {
      if (!this.#hasFailed) this.#failed(error as Error);
      this.#hasFailed = true;
    }
  }
}
