/** A game's first try at its questions, which is the one that a series grades. It is stored as it is. */
import type { Game } from '../../engine/game.js';
import type { Carried } from '../../engine/questions/field.js';
import type { Question } from '../../engine/questions/list.js';
import { answerTexts } from '../../engine/questions/texts.js';
import { hashText } from '../../engine/random.js';

/** A first answer that was wrong. */
export interface Miss {
  /** Its place in `answerTexts`. A course may have had no room for it. */
  code?: number;
  /** Whether the question has been answered rightly since. */
  isDone: boolean;
}

export interface FirstTry {
  /** Tells its list from one that the author has changed since. */
  mark: string;
  /** By each question's index: true for right, and null while there is none. */
  answers: (true | Miss | null)[];
  /** Set once the try has ended. No later answer counts. */
  grade?: number;
}

const marks = new WeakMap<object, string>();

export function markOf(list: readonly Question[]): string {
  if (!marks.has(list)) marks.set(list, (hashText(JSON.stringify(list), 1) >>> 12).toString(36));
  return marks.get(list)!;
}

/** The grade of a try that has ended, or else that of its answers so far. */
export function gradeOfTry({ grade, answers }: FirstTry): number {
  const right = answers.filter((answer) => answer === true).length;
  return grade ?? Math.floor((100 * right) / (answers.length || 1));
}

/** Of two first answers to one question the wrong one counts, so that no second tab or older save can mend it. */
export function mergeTries(a: FirstTry | undefined, b: FirstTry): FirstTry {
  // A course may have kept only the grade.
  if (a?.grade !== undefined) return a.answers.length || b.grade !== a.grade ? a : b;
  if (a?.mark !== b.mark || !b.answers.length) return b;
  const answers = b.answers.map((later, index) => {
    const earlier = a.answers[index];
    if (!earlier || !later) return earlier ?? later;
    if (earlier === true) return later;
    return { ...earlier, isDone: earlier.isDone || later === true || later.isDone };
  });
  const merged = { mark: b.mark, answers };
  return b.grade === undefined ? merged : { ...merged, grade: gradeOfTry(merged) };
}

/** Adds what a game has been answered so far. A game that is lost before its last question ends no try: the next goes on with it. */
export function withAnswers(before: FirstTry | undefined, { quiz, phase }: Game): FirstTry {
  const { list, queue } = quiz!;
  const texts = answerTexts(list);
  const codeOf = (text: string): number | undefined => (text ? texts.indexOf(text) : undefined);
  const answers: FirstTry['answers'] = list.map(() => null);
  for (const { index, first, isRight } of quiz!.answers)
    answers[index] = isRight || { code: codeOf(first), isDone: !queue.includes(index) };
  const merged = mergeTries(before, { mark: markOf(list), answers });
  const hasEnded = phase !== 'playing' && merged.answers.every(Boolean);
  return hasEnded ? { ...merged, grade: gradeOfTry(merged) } : merged;
}

/** What a new deal takes over, as on another computer. */
export function carriedFrom(
  firstTry: FirstTry | undefined,
  list?: readonly Question[],
): Carried | undefined {
  if (!list || firstTry?.mark !== markOf(list) || firstTry.grade !== undefined) return;
  const given = [...firstTry.answers.entries()].filter(([, answer]) => answer);
  return {
    answers: given.map(([index, answer]) => ({
      index,
      // The setup takes a text's code in its place.
      first: (answer === true ? '' : (answer!.code ?? '')) as string,
      isRight: answer === true,
      tries: answer !== true && answer!.isDone ? 2 : 1,
    })),
    done: given.flatMap(([index, answer]) => (answer === true || answer!.isDone ? index : [])),
  };
}
