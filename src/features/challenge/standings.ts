import type { Rival } from '../play.js';

export const MAX_RIVALS = 8;
export const MAX_NAME_LENGTH = 24;

/** Controls, halves of a character, and the marks that would turn the text around a name. */
const UNWANTED = /[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu;

export function cleanName(typed: string): string {
  const letters = [...typed.replace(UNWANTED, ' ').trim().normalize()];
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
