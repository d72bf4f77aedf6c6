// Records hold a list as `writeList` writes it. `readList` may accept more, but must read that the same for good.
import { Refusal, quote } from '../field.js';

export interface Question {
  readonly text: string;
  readonly right: string;
  /** The author's own wrong answers. Without any, they are drawn. */
  readonly wrong: readonly string[];
}

export const MAX_QUESTIONS = 200;
export const MAX_CELL_LENGTH = 200;
export const MAX_WRONG = 3;
/** Well over the longest list, whatever its spaces and escapes. */
const MAX_TEXT_LENGTH = 1_000_000;

/** A cell in a spreadsheet's quotes, which are doubled within it. It may hold line breaks and bars. */
const QUOTED = /"((?:[^"]|""){0,1000})"(?= *(\t|[\n\r]|$))/y;
/** An escaped character, the end of a line, a bar or a tab, or any other character. */
const TOKEN = /\\([\\|｜“”„])|(\|\||｜｜|\r\n|[\n\r\u2028])|(\t)|([|｜])|[^]/uy;
/** The row under a Markdown table's headings. */
const RULE = /^:?-{3,}:?$/;

interface Cell {
  typed: string;
  /** What stands after it. */
  end?: 'tab' | 'bar';
}

function clean(typed: string): string {
  return typed
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim()
    .normalize();
}

/** What two texts share if a player cannot tell them apart. */
export const keyOf = (text: string): string => text.replace(/[‘’ʼ]/g, "'").replace(/[“”„]/g, '"');

function splitCells(text: string): Cell[][] {
  let cell: Cell = { typed: '' };
  const lines = [[cell]];
  /** Whether the cell holds only spaces so far, and whether its line has had a cell and a tab. */
  let [isBare, isTabbed] = [true, false];
  for (let at = 0; at < text.length;) {
    QUOTED.lastIndex = TOKEN.lastIndex = at;
    const quoted = isBare && QUOTED.exec(text);
    // Between bars, quotes are the author's own.
    if (
      quoted &&
      (isTabbed ||
        (quoted[2] === '\t' &&
          !/^ *\t\s*[|｜]/.test(text.slice(QUOTED.lastIndex, QUOTED.lastIndex + 20))))
    ) {
      cell.typed = quoted[1].replaceAll('""', '"');
      [at, isBare] = [QUOTED.lastIndex, false];
      continue;
    }
    const [token, escaped, endsLine, tab, bar] = TOKEN.exec(text)!;
    at += token.length;
    if (endsLine || tab || bar) {
      isTabbed = !!tab && (isTabbed || !isBare);
      isBare = true;
      if (endsLine) lines.push([]);
      else cell.end = tab ? 'tab' : 'bar';
      lines.at(-1)!.push((cell = { typed: '' }));
    } else {
      cell.typed += escaped ?? token;
      isBare &&= !token.trim();
    }
  }
  return lines;
}

/** Leaves out what is only layout: indentation, tabs that pad a bar, and a bar or a tab at either end. */
function textsOf(cells: Cell[]): string[] {
  const texts: string[] = [];
  let gaps: Cell['end'][] = [];
  for (const { typed, end } of cells) {
    const text = clean(typed);
    if (text) {
      const count = gaps.filter((gap) => gap === 'bar').length || gaps.length;
      if (texts.length && count > 1) texts.push('');
      texts.push(text);
      gaps = [];
    }
    gaps.push(end);
  }
  return texts;
}

export function linesOf(input: string | unknown[]): string[][] {
  if (input.length > MAX_TEXT_LENGTH) throw new Refusal('it is too long');
  if (typeof input === 'string') {
    // A word processor's quotes around all of it are no part of the list.
    const typed = /^[“”„]([^“”„]*)[“”]$/.exec(input.trim())?.[1] ?? input.trim();
    const lines = splitCells(typed).map(textsOf);
    const isTable =
      typed[0] === '|' && lines[1]?.length && lines[1].every((text) => RULE.test(text));
    return isTable ? [[], [], ...lines.slice(2)] : lines;
  }
  return input.map((row, at) => {
    if (typeof row === 'string' && row.length <= MAX_TEXT_LENGTH)
      return splitCells(row).flatMap(textsOf);
    const isText = (cell: unknown): boolean =>
      cell === null || /string|number|boolean|undefined/.test(typeof cell);
    if (!Array.isArray(row) || !row.every(isText))
      throw new Refusal(`line ${at + 1} is not a list of texts`);
    const texts = Array.from(row, (cell) => clean(`${cell ?? ''}`));
    return texts.some(Boolean) ? texts : [];
  });
}

function readQuestion(
  [text, right, ...rest]: string[],
  refuse: (fault: string) => Refusal,
): Question {
  if (!text) throw refuse('has no question');
  if (!right) throw refuse(right === '' ? 'has an empty cell for its answer' : 'has no answer');
  if ([text, right, ...rest].some((cell) => [...cell].length > MAX_CELL_LENGTH))
    throw refuse(`has a cell of over ${MAX_CELL_LENGTH} characters`);
  const others = rest.filter(Boolean);
  if (others.length > MAX_WRONG) throw refuse(`has more than ${MAX_WRONG} wrong answers`);
  const keys = [right, ...others].map(keyOf);
  const wrong = others.filter((_, at) => keys.indexOf(keys[at + 1]) === at + 1);
  return Object.freeze({ text, right, wrong });
}

/** The keys of all that is right for a question: other lines may ask the same. */
export function rightKeys(list: readonly Question[], { text }: Question): Set<string> {
  const key = keyOf(text);
  return new Set(
    list.filter((other) => keyOf(other.text) === key).map(({ right }) => keyOf(right)),
  );
}

/** The wrong answers that a question may be given: its own, or else the other lines' right ones. */
export function wrongAnswersFor(list: readonly Question[], question: Question): string[] {
  if (question.wrong.length) return [...question.wrong];
  const taken = rightKeys(list, question);
  return list.flatMap(({ right }) => (taken.size < taken.add(keyOf(right)).size ? right : []));
}

/** Throws a `Refusal` that names the line. The list is frozen, so that copies of a world share it. */
export function readList(input: string | unknown[]): readonly Question[] {
  const refusers: ((fault: string) => Refusal)[] = [];
  const list = linesOf(input).flatMap((cells, at) => {
    if (!cells.length) return [];
    const refuse = (fault: string): Refusal =>
      new Refusal(`line ${at + 1}, ${quote(cells[0])}, ${fault}`);
    if (refusers.push(refuse) > MAX_QUESTIONS)
      throw refuse(`is past the limit of ${MAX_QUESTIONS} questions`);
    return readQuestion(cells, refuse);
  });
  if (!list.length) throw new Refusal('it has no question');
  const lonely = list.findIndex((question) => !wrongAnswersFor(list, question).length);
  if (lonely >= 0)
    throw refusers[lonely]('has no other answer to choose from. Add a wrong answer, or a line');
  return Object.freeze(list);
}

export function writeList(list: readonly Question[]): string {
  const escape = (text: string): string => text.replace(/[\\|｜]|^[“”„]/g, '\\$&');
  return list
    .map(({ text, right, wrong }) => [text, right, ...wrong].map(escape).join(' | '))
    .join(' || ');
}
