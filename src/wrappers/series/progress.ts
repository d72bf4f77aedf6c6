/** What a player has done in a series. It is stored as it is: see docs/records.md. */
import { gradeOfTry, mergeTries, type FirstTry } from './first-try.js';
import type { SeriesResult } from './types.js';

/** How a game went, from worst to best. A later try never lowers it. */
export const LOST = 0;
export const SKIPPED = 1;
export const HELPED = 2;
export const EARNED = 3;

export interface Entry {
  standing: number;
  result: SeriesResult | null;
}

export interface Progress {
  /** By each game's identity, so that their order does not matter. */
  entries: Record<string, Entry>;
  /** Of the games with questions, by identity too. */
  firstTries?: Record<string, FirstTry>;
  /** The identity of the game to come back to. Empty for none. */
  place?: string;
  /** The mark of the reward that was on offer at the latest win. */
  reward?: number;
}

export const noProgress = (): Progress => ({ entries: {} });

function rank({ standing, result }: Entry): number[] {
  return result
    ? [standing, result.stars, result.score, -result.timeMs, +!!result.record]
    : [standing, -1, 0, 0, 0];
}

export function betterEntry(a: Entry | undefined, b: Entry): Entry {
  if (!a) return b;
  const [first, second] = [rank(a), rank(b)];
  const at = first.findIndex((value, index) => value !== second[index]);
  const [best, other] = at < 0 || first[at] > second[at] ? [a, b] : [b, a];
  return { ...best, result: best.result ?? other.result };
}

/** The best of both, at the later one's place. */
export function merge(earlier: Progress | undefined, later: Progress): Progress {
  const entries = { ...earlier?.entries };
  for (const [id, entry] of Object.entries(later.entries))
    entries[id] = betterEntry(entries[id], entry);
  const firstTries = { ...earlier?.firstTries };
  for (const [id, firstTry] of Object.entries(later.firstTries ?? {}))
    firstTries[id] = mergeTries(firstTries[id], firstTry);
  return {
    entries,
    ...(Object.keys(firstTries).length && { firstTries }),
    place: later.place ?? earlier?.place,
    reward: later.reward ?? earlier?.reward,
  };
}

export const isDone = (entry?: Entry): boolean => !!entry && entry.standing > LOST;

export interface Totals {
  count: number;
  done: number;
  grade: number;
  stars: number;
  moves: number;
  timeMs: number;
  isAllDone: boolean;
}

/** Questions grade knowledge alone, so help with the puzzle takes nothing from them. */
function gradeOf({ entries, firstTries }: Progress, id: string): number {
  const entry = entries[id];
  const firstTry = firstTries?.[id];
  if (!isDone(entry)) return 0;
  return firstTry ? gradeOfTry(firstTry) : entry.standing === EARNED ? 100 : 0;
}

export function totalsOf(progress: Progress, games: { id: string }[]): Totals {
  const entries = games.map(({ id }): Entry | undefined => progress.entries[id]);
  const count = entries.length;
  const sum = (of: (entry: Entry) => number): number =>
    entries.reduce((total, entry) => total + (entry ? of(entry) : 0), 0);
  const done = sum((entry) => +isDone(entry));
  const mean = games.reduce((total, { id }) => total + gradeOf(progress, id), 0) / (count || 1);
  return {
    count,
    done,
    // Only a clean sweep is 100, however many games there are.
    grade: Math.min(Math.round(mean), mean < 100 ? 99 : 100),
    stars: sum(({ result }) => result?.stars ?? 0),
    moves: sum(({ result }) => result?.moves ?? 0),
    timeMs: sum(({ result }) => result?.timeMs ?? 0),
    isAllDone: count > 0 && done === count,
  };
}
