export type TextDirection = 'ltr' | 'rtl';

/** The blocks of Unicode that are set aside for scripts that run from the right. */
const FROM_RIGHT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * The direction of most of the words, since a sentence may begin with a foreign name. In a tie the
 * first decides. Undefined where there are no letters, as in a sum.
 */
export function directionOfWords(words: readonly string[]): TextDirection | undefined {
  const votes = words
    .flatMap((text) => text.split(' '))
    .flatMap((word) => /\p{L}/u.exec(word)?.[0] ?? [])
    .map((letter) => (FROM_RIGHT.test(letter) ? 1 : -1));
  if (!votes.length) return;
  const lead = votes.reduce((sum, vote) => sum + vote, 0) || votes[0];
  return lead > 0 ? 'rtl' : 'ltr';
}
