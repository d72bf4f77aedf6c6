/** What a player has done in a series. It is stored as it is: see docs/records.md. */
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
  return {
    entries,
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

export function totalsOf(entries: (Entry | undefined)[]): Totals {
  const count = entries.length;
  const sum = (of: (entry: Entry) => number): number =>
    entries.reduce((total, entry) => total + (entry ? of(entry) : 0), 0);
  const done = sum((entry) => +isDone(entry));
  const earned = sum(({ standing }) => +(standing === EARNED));
  return {
    count,
    done,
    // Only a clean sweep is 100, however many games there are.
    grade: Math.min(Math.round((100 * earned) / (count || 1)), earned < count ? 99 : 100),
    stars: sum(({ result }) => result?.stars ?? 0),
    moves: sum(({ result }) => result?.moves ?? 0),
    timeMs: sum(({ result }) => result?.timeMs ?? 0),
    isAllDone: count > 0 && done === count,
  };
}
