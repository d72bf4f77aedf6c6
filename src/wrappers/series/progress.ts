/** What a player has done in a series. It is stored as it is: see docs/records.md. */
import { sameJson } from '../../engine/field.js';
import { mergeTries, type FirstTry } from './first-try.js';
import type { SeriesResult } from './types.js';

/** How a game went, from worst to best. A later try never lowers it. */
export const LOST = 0;
export const SKIPPED = 1;
export const HELPED = 2;
export const EARNED = 3;

export interface Entry {
  standing: number;
  result: SeriesResult | null;
  /** A mark for each try that has ended, so that one which is heard of twice counts once. */
  tries?: number[];
  /** Without questions, the grade of the first of them. */
  first?: number;
  /** With questions, the highest grade of any. */
  best?: number;
  /** The mark of the game's own reward, at its latest win. */
  reward?: number;
}

export interface Progress {
  /** By each game's identity, so that their order does not matter. */
  entries: Record<string, Entry>;
  /** Of the games with questions, by identity too. */
  firstTries?: Record<string, FirstTry>;
  /** The identity of the game to come back to. Empty for none. */
  place?: string;
  /** The day of the newest door when the place was taken. */
  placeDay?: string;
  /** The mark of the reward that was on offer at the latest win. */
  reward?: number;
  /** The marks of the locks that have been opened. */
  opened?: string[];
  /** With `hand-in`, as the pupil wrote it. */
  name?: string;
}

export const noProgress = (): Progress => ({ entries: {} });

function rank({ standing, result }: Entry): number[] {
  return result
    ? [standing, result.stars, result.score, -result.timeMs, +!!result.record]
    : [standing, -1, 0, 0, 0];
}

function union<Item>(a?: Item[], b?: Item[]): Item[] | undefined {
  return a && b ? [...new Set([...a, ...b])] : (a ?? b);
}

/** `a` is the earlier. */
export function betterEntry(a: Entry | undefined, b: Entry): Entry {
  if (!a) return b;
  const [first, second] = [rank(a), rank(b)];
  const at = first.findIndex((value, index) => value !== second[index]);
  const [best, other] = at < 0 || first[at] > second[at] ? [a, b] : [b, a];
  return {
    standing: best.standing,
    result: best.result ?? other.result,
    tries: union(a.tries, b.tries),
    first: a.first ?? b.first,
    best: (a.best ?? -1) > (b.best ?? -1) ? a.best : b.best,
    reward: b.reward ?? a.reward,
  };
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
    placeDay: later.placeDay ?? earlier?.placeDay,
    reward: later.reward ?? earlier?.reward,
    opened: union(earlier?.opened, later.opened),
    name: later.name ?? earlier?.name,
  };
}

export const isDone = (entry?: Entry): boolean => !!entry && entry.standing > LOST;

/** Whether `merged` has a better standing, an answer or an open lock that `own` lacks. */
export function hasNews(merged: Progress, own: Progress): boolean {
  const gist = ({ entries, firstTries, opened }: Progress, id: string): unknown => [
    entries[id]?.standing,
    entries[id]?.best,
    firstTries?.[id],
    opened?.length,
  ];
  const ids = ['', ...Object.keys({ ...merged.entries, ...merged.firstTries })];
  return ids.some((id) => !sameJson(gist(merged, id), gist(own, id)));
}
