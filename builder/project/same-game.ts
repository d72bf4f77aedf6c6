/** Whether a game has only been corrected since its players had it, or has become another. */
import { questionsOf, type Rows } from '../material/question-table.js';
import type { Entry } from './project.js';

export function askedBy({ rows, sentence }: Entry): Rows {
  if (rows) return questionsOf(rows).map(({ text, right }) => [text, right]);
  return sentence ? [[sentence.text, '']] : [];
}

/** Whether half of their pairs of letters are shared, as after a typo in any script. */
function isAlike(a: string, b: string): boolean {
  const [first, second] = [a, b].map((text) =>
    [...` ${text}`].map((letter, at) => letter + (text[at] ?? '')),
  );
  const shared = first.filter((pair) => second.includes(pair)).length;
  return 2 * shared >= Math.max(first.length, second.length);
}

/** Where each of the earlier lines is now, or -1. A line with a new question is known by its answer, if that is its own. */
export function placesOf(before: Rows, now: Rows): number[] {
  const isOnly = (lines: Rows, answer: string): boolean =>
    lines.filter((line) => line[1] === answer).length === 1;
  return before.map(([text, answer], at) => {
    const same = now[at]?.[0] === text ? at : now.findIndex(([other]) => other === text);
    if (same >= 0 || !isOnly(before, answer) || !isOnly(now, answer)) return same;
    return now.findIndex((line) => line[1] === answer && isAlike(line[0], text));
  });
}

/** Whether most of what it asks is new, so that an earlier grade would be for other questions. */
export function isAnotherGame(before: Rows, now: Rows): boolean {
  if (!before.length || !now.length) return before.length !== now.length;
  const kept = placesOf(before, now).filter((place) => place >= 0);
  return kept.length < now.length / 2;
}

export const startsAfresh = (entry: Entry): boolean =>
  !!entry.issued && isAnotherGame(entry.issued.lines, askedBy(entry));
