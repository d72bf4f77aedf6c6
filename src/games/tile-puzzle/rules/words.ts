// Records hold words as `tileWordsField` writes them. It may accept more, but never change what it writes.
import { Refusal, quote, range, type Alike, type Field } from '../../../kit/rules.js';

export interface Word {
  text: string;
  /** Words with the same key can trade places. It is never shown. */
  key: string;
}

const MAX_WORDS = 144;
const MAX_WORD_LENGTH = 200;
const MAX_TEXT_LENGTH = 2 * MAX_WORDS * MAX_WORD_LENGTH;

/** An escaped character, the end of a row, the end of a word, or any other character. */
const TOKEN = /\\[\\|｜]|(\|\||｜｜|[\n\r\u2028])|([|｜])|./gsu;
const KEY = /^((?:\\.|[^\\])*?)[{｛]((?:\\.|[^\\{}｛｝])+)[}｝]\s*$/su;
const ONLY_KEY = /^\s*[{｛][^{}｛｝]+[}｝]\s*$/;
/** A spreadsheet puts quotes around a cell of several lines, and doubles the quotes in it. */
const QUOTED_CELL = /(^|[\t\n\r])"((?:[^"\t|]|"")+)"(?=[\t\n\r]|$)/g;

export const escapeWord = (text: string): string => text.replace(/[\\|{}｜｛｝]|^[“”„]/g, '\\$&');

function clean(typed: string): string {
  return typed
    .replace(/\\([\\|{}｜｛｝“”„])/g, '$1')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

function readWord(typed: string): Word {
  if (typed.trim().length > 2 * MAX_WORD_LENGTH + 2) throw tooLong(typed);
  const [, before = typed, key = ''] = KEY.exec(typed) ?? [];
  const word = { text: clean(before), key: clean(key) };
  if (word.text.length + word.key.length > MAX_WORD_LENGTH) throw tooLong(typed);
  if (word.text) return word;
  throw new Refusal(
    key ? `${quote(typed.trim())} is only a key; write \\{ to show a brace` : 'a word is empty',
  );
}

function tooLong(typed: string): Refusal {
  return new Refusal(`${quote(typed.trim())} is longer than ${MAX_WORD_LENGTH} characters`);
}

/** Tabs part words. Those that indent, pad a bar or stand before a key are only space. */
function partAtTabs(typed: string): string[] {
  const words: string[] = [];
  for (const part of typed.split('\t').filter(clean))
    words.push(ONLY_KEY.test(part) ? (words.pop() ?? '') + part : part);
  return words.length ? words : [typed];
}

/** Puts each cell of a pasted spreadsheet on one line. */
function joinCellLines(typed: string): string {
  if (!/[^\s|]\t+[^\s|]/.test(typed)) return typed;
  return typed.replace(QUOTED_CELL, (cell, before: string, text: string) =>
    /[\n\r]/.test(text) ? before + text.replace(/\s/g, ' ').replaceAll('""', '"') : cell,
  );
}

/** The words, row by row. Throws a `Refusal`. */
export function readWords(text: string): Word[][] {
  const rows = [['']];
  for (const [token, endsRow, endsWord] of text.matchAll(TOKEN)) {
    const row = rows.at(-1)!;
    if (endsRow) rows.push(['']);
    else if (endsWord) row.push('');
    else row[row.length - 1] += token;
  }
  // A bar at either end of a row, as in a Markdown table, parts nothing.
  const isWord = (typed: string, index: number, row: string[]): boolean =>
    !!clean(typed) || (index > 0 && index < row.length - 1);
  return rows
    .map((row) => row.filter(isWord).flatMap(partAtTabs).map(readWord))
    .filter((row) => row.length);
}

/** The classes of words that can trade places: those with the same text, or the same key. */
export function equalWords(words: Word[]): Alike {
  let classOf = range(words.length);
  words.forEach((word, index) =>
    words.slice(0, index).forEach(({ text, key }, other) => {
      if (text !== word.text && !(key && key === word.key)) return;
      const [from, to] = [classOf[index], classOf[other]];
      classOf = classOf.map((name) => (name === from ? to : name));
    }),
  );
  return [...new Set(classOf)]
    .map((name) => range(words.length).filter((index) => classOf[index] === name))
    .filter((members) => members.length > 1);
}

/** A script may give a list of words, or a list of rows. */
function asText(input: unknown, separator = '|'): string {
  if (typeof input === 'string') return input;
  if (!Array.isArray(input) || input.length > MAX_WORDS) throw new Refusal();
  const item = (part: unknown): string => {
    if (typeof part === 'string' || typeof part === 'number')
      return `${part}`.replace(/[|｜]/g, '\\$&').replace(/\s+/g, ' ');
    if (separator !== '|') throw new Refusal();
    return asText(part, ' | ');
  };
  return input.map(item).join(input.some(Array.isArray) ? '\n' : separator);
}

export const tileWordsField: Field<string | null> = {
  fallback: null,
  accepts: `2 to ${MAX_WORDS} words parted by | or by tabs, in rows of equal length parted by || or by lines`,
  parse(input): string {
    const typed = asText(input).trim();
    if (typed.length > MAX_TEXT_LENGTH) throw new Refusal('it is too long');
    // A word processor's quotes around all of it are no part of the words.
    const rows = readWords(/^[“”„]([^“”„]*)[“”]$/.exec(typed)?.[1] ?? joinCellLines(typed));
    const words = rows.flat();
    if (words.length < 2) throw new Refusal('it has no | between two words, nor a tab');
    if (words.length > MAX_WORDS) throw new Refusal(`it has ${words.length} words`);
    const odd = rows.findIndex((row) => row.length !== rows[0].length);
    if (odd > 0)
      throw new Refusal(`row 1 has ${rows[0].length} and row ${odd + 1} has ${rows[odd].length}`);
    if (equalWords(words)[0]?.length === words.length)
      throw new Refusal('all the words are equal, so there is nothing to put in order');
    const write = ({ text, key }: Word): string =>
      escapeWord(text) + (key && ` {${escapeWord(key)}}`);
    return rows.map((row) => row.map(write).join(' | ')).join(' || ');
  },
};
