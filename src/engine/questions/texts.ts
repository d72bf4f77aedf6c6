import type { Question } from './list.js';

/** Every answer in a list, right or wrong, once. A text's place here is its code, which is stored. */
export function answerTexts(list: readonly Question[]): string[] {
  return [...new Set(list.flatMap(({ right, wrong }) => [right, ...wrong]))];
}
