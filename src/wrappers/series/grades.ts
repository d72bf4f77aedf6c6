/** What a player's progress adds up to. */
import { gradeOfTry } from './first-try.js';
import { EARNED, isDone, type Entry, type Progress } from './progress.js';

export type Grading = 'first' | 'best';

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
export function gradeOf({ entries, firstTries }: Progress, id: string, grading: Grading): number {
  const entry = entries[id];
  const firstTry = firstTries?.[id];
  if (!isDone(entry)) return 0;
  if (!firstTry) return entry.standing === EARNED ? 100 : 0;
  return Math.max(gradeOfTry(firstTry), grading === 'best' ? (entry.best ?? 0) : 0);
}

export function totalsOf(
  progress: Progress,
  games: { id: string; isBreak: boolean }[],
  grading: Grading,
): Totals {
  const entries = games.flatMap(({ id }): Entry | [] => progress.entries[id] ?? []);
  const sum = (of: (entry: Entry) => number): number =>
    entries.reduce((total, entry) => total + of(entry), 0);
  const count = games.length;
  const done = sum((entry) => +isDone(entry));
  const isAllDone = count > 0 && done === count;
  const grades = games.flatMap(({ id, isBreak }) =>
    isBreak ? [] : gradeOf(progress, id, grading),
  );
  const mean = grades.length ? grades.reduce((a, b) => a + b) / grades.length : 100 * +isAllDone;
  return {
    count,
    done,
    // Rounding never reaches 100.
    grade: Math.min(Math.round(mean), mean < 100 ? 99 : 100),
    stars: sum(({ result }) => result?.stars ?? 0),
    moves: sum(({ result }) => result?.moves ?? 0),
    timeMs: sum(({ result }) => result?.timeMs ?? 0),
    isAllDone,
  };
}
