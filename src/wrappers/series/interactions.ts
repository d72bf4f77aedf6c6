/** First answers as SCORM 1.2 interactions. */
import type { Question } from '../../engine/questions/list.js';
import { answerTexts } from '../../engine/questions/texts.js';
import { markOf, type FirstTry } from './first-try.js';

/** The values under one `cmi.interactions.<n>`, by name. */
export type Interaction = Record<string, string>;

export interface Asking {
  list: readonly Question[];
  firstTry?: FirstTry;
}

const MAX_LENGTH = 255;

/** Half an emoji would make Moodle's commit throw. */
const clipped = (text: string): string => text.slice(0, MAX_LENGTH).replace(/\p{Cs}/u, '');

/** An id may hold only ASCII and no spaces, and is all that a teacher sees of the question. */
function idOf(place: string, text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('×', 'x');
  return clipped([place, ...(plain.match(/[a-z\d]+/gi) ?? [])].join('_'));
}

/**
 * Each question has the same number for every pupil, so that a report's column is one question. A
 * course takes no gaps, so those before the last that is answered have at least their id.
 */
export function interactionsOf(games: Asking[]): Interaction[] {
  const all = games.flatMap(({ list, firstTry }, game) => {
    const answers = firstTry?.mark === markOf(list) ? firstTry.answers : [];
    const texts = answerTexts(list);
    return list.map(({ text, right }, index): Interaction => {
      const id = idOf(`${games.length > 1 ? `G${game + 1}_` : ''}Q${index + 1}`, text);
      const answer = answers[index];
      if (!answer) return { id };
      const given = answer === true ? right : texts[answer.code!];
      return {
        id,
        // A `choice` may hold only a letter, which would mean nothing to the teacher.
        type: 'fill-in',
        'correct_responses.0.pattern': clipped(right),
        ...(given && { student_response: clipped(given) }),
        result: answer === true ? 'correct' : 'wrong',
      };
    });
  });
  while (all.length && !all.at(-1)!.result) all.pop();
  return all;
}
