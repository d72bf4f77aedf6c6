import { tidyName } from '../../engine/names.js';
import type { Rival } from '../play.js';

export const MAX_RIVALS = 8;
export const MAX_NAME_LENGTH = 24;

export function cleanName(typed: string): string {
  const letters = [...tidyName(typed)];
  return letters.slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** Negative if `a` is the better: by score, and then by time. Neither of two without a score is. */
export function compare(a: Rival, b: Rival): number {
  return b.score - a.score || (a.score && a.timeMs - b.timeMs);
}

/** The best first. Of two equal results, the earlier in the list leads. */
export function ranked<Result extends Rival>(results: readonly Result[]): Result[] {
  return [...results].sort(compare);
}

/** The results that an answer carries: its own, and then the best of the others. */
export function carriedOn(own: Rival, others: readonly Rival[]): Rival[] {
  return [own, ...ranked(others)].slice(0, MAX_RIVALS);
}
