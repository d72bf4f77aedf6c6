// Records of version 2 depend on which words are equal here. Never change it: add a version.
// Characters are listed, since a Unicode property grows from one JavaScript engine to the next.
import type { Alike } from '../../../kit/rules.js';
import { equalWords, type Word } from './words.js';

/** What shows nothing: a soft hyphen, marks of direction, a word joiner, and the choice of emoji style. */
const INVISIBLE = /[\xad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]|\ufe0e|\ufe0f/g;
/** The ellipsis, ligatures, and wide or narrow forms. The rest of NFKC would make x² equal to x2. */
const COMPOSED = /[…\ufb00-\ufb06\uff01-\uff9f]+/g;
/** Without ’, which is the apostrophe too. */
const ONLY_QUOTES = /^[‘‚-‟‹›«»]+$/;

const PLAIN_FORMS: [typeset: RegExp, plain: string][] = [
  [/([«‹]) | ([»›])/g, '$1$2'],
  [/[‘-‛‹›′ʻʼ׳]|\b[`´](?=\S)/g, "'"],
  [/[“-‟«»″״]|''/g, '"'],
  [/[‐-―−־]|(?<=[^-\d ] ?)--(?!-)|---/g, '-'],
  [/⁄/g, '/'],
  [/\. \. \./g, '...'],
  // Spaces that are a matter of style: around a sign, before a mark, and between thousands.
  [/ ?([-+×÷=]) ?| (?=[!?:;%]|\.\.\.)|(?<=\d) (?=\d{3}\b)/g, '$1'],
];

/** A word as a typewriter would have it. Case, accents and superscripts stay. */
function plainForm(word: string): string {
  // On a tile of its own, an opening quote is not a closing one.
  if (ONLY_QUOTES.test(word)) return word;
  const bare = word.replace(INVISIBLE, '').replace(COMPOSED, (run) => run.normalize('NFKC'));
  return PLAIN_FORMS.reduce((text, [typeset, plain]) => text.replace(typeset, plain), bare.trim());
}

/** As `equalWords`, by plain forms. If that would make all equal, typography counts after all. */
export function equalInAnyTypography(words: Word[]): Alike {
  const equals = equalWords(
    words.map(({ text, key }) => ({ text: plainForm(text), key: plainForm(key) || key })),
  );
  return equals[0]?.length === words.length ? equalWords(words) : equals;
}
