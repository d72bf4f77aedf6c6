import { quote, throwRangeError } from '../field.js';
import { isIndex } from '../numbers.js';
import { isObject } from '../record.js';
import type { Answer, Carried } from './field.js';
import { keyOf, rightKeys, type Question } from './list.js';
import { answerTexts } from './texts.js';

/** A clean copy of what an untrusted setup carries. Throws a `RangeError` for what this list could not give. */
export function readCarried(setup: Record<string, unknown>, list: readonly Question[]): Carried {
  const { answers = [], done = [], practice } = setup;
  if (!Array.isArray(answers) || !Array.isArray(done) || done.length > list.length)
    throwRangeError(`The setup's "answers" and "done" must be lists of its questions.`);
  const texts = answerTexts(list);
  const seen = new Set<unknown>();
  const read = (entry: unknown): Answer => {
    const { index, first: typed, isRight, tries = 1 } = isObject(entry) ? entry : ({} as Answer);
    // A course keeps only a text's code, and where it is short of room not even that.
    const first = typeof typed === 'number' ? texts[typed] : typed || '';
    const isKnown = first === '' || texts.includes(first as string);
    if (!isIndex(index, list.length) || seen.has(index) || !isKnown || !isIndex(tries, 2 ** 31))
      throwRangeError(`The setup's answer ${quote(entry)} is not one to these questions.`);
    const question = list[index];
    const text = (first as string) || (isRight === true ? question.right : '');
    seen.add(index);
    return {
      index,
      first: text,
      isRight: isRight === true && rightKeys(list, question).has(keyOf(text)),
      tries: tries || 1,
    };
  };
  const clean = Array.from(answers, read);
  if (!Array.from(done).every((index) => seen.has(index)))
    throwRangeError(`The setup's "done" names a question that has no answer.`);
  if (practice === true && clean.every(({ isRight }) => isRight))
    throwRangeError('The setup is of a practice, and has nothing to practise.');
  // A game needs something to ask.
  const skipped = [...new Set(done as number[])].slice(0, list.length - 1);
  return {
    ...(clean.length && { answers: clean }),
    ...(skipped.length && { done: skipped }),
    ...(practice === true && { practice }),
  };
}
