/** A table of questions: each row is a question, its right answer and any wrong ones. */
import Papa from 'papaparse';
import {
  MAX_CELL_LENGTH,
  MAX_QUESTIONS,
  MAX_WRONG,
  linesOf,
  writeList,
  wrongAnswersFor,
  type Question,
} from '../../src/engine/questions/list.js';
import { readText, sizeText } from '../files.js';

export type Rows = string[][];

export const MAX_COLUMNS = 2 + MAX_WRONG;
/** What may part the cells. Of two that fit as well the earlier wins, since a decimal comma or a dash may be text. */
const SEPARATORS = ['\t', '|', ';', ' = ', ',', ' – ', ' - '];
const IN_CSV = ['\t', ';', ',', '|'];
const MAX_TEXT_LENGTH = 1e6;
const MAX_FILE_BYTES = 4e6;
/** A title and a heading may still be dropped. */
const MAX_ROWS = MAX_QUESTIONS + 5;
const MAX_READ_COLUMNS = 12;

const tidy = (rows: Rows): Rows => linesOf(rows).filter((row) => row.length);

function split(text: string, delimiter: string): Rows {
  if (delimiter === '|') return tidy(linesOf(text));
  const { data, errors } = Papa.parse(text, { delimiter, newline: '\n' });
  // A spreadsheet copies a cell such as `"Hi" in French` as it is, so a stray quote is the author's own.
  return tidy(errors.length ? text.split('\n').map((line) => line.split(delimiter)) : data);
}

const isWhole = (row: string[]): boolean => row.filter(Boolean).length > 1;

/** Reads what a spreadsheet copies or saves, or a list as people type it. Throws an error in the author's words. */
export function readTable(typed: string, separators = SEPARATORS): Rows {
  if (typed.length > MAX_TEXT_LENGTH)
    throw new Error(`That is far more than the ${MAX_QUESTIONS} questions that a game takes.`);
  const text = typed.replace(/\r\n?/g, '\n').replace(/^\ufeff?"?sep=."?\n/i, '');
  const fit = (rows: Rows): number => rows.filter(isWhole).length / rows.length;
  const rows = separators
    .map((separator) => split(text, separator))
    .reduce((best, other) => (fit(other) > fit(best) ? other : best));
  if (!rows.length) throw new Error('There are no questions in that. It is empty.');
  if (rows.length > MAX_ROWS)
    throw new Error(
      `That has ${rows.length} rows, and a game takes ${MAX_QUESTIONS} questions. Share them out over several games.`,
    );
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, at) => (cell ? at : []))));
  if (used.size > MAX_READ_COLUMNS)
    throw new Error(`That has ${used.size} columns. Copy only the questions and their answers.`);
  return rows.map((row) => row.filter((_, at) => used.has(at)));
}

/** The text of a file that a spreadsheet has saved. */
export async function readTextTable(file: File): Promise<string> {
  const { name } = file;
  const advice = 'Copy its cells and paste them here, or save it as “CSV UTF-8”.';
  if (/\.(xlsx?|ods|numbers|docx?|pdf)$/i.test(name))
    throw new Error(`“${name}” is not a CSV file. ${advice}`);
  if (file.size > MAX_FILE_BYTES)
    throw new Error(
      `“${name}” is larger than ${sizeText(MAX_FILE_BYTES)}. Keep only what you need.`,
    );
  const text = await readText(file);
  if (/[\ufffd\0]/.test(text))
    throw new Error(`Some letters in “${name}” cannot be read, such as its accents. ${advice}`);
  return text;
}

export async function readTableFile(file: File): Promise<Rows> {
  return readTable(await readTextTable(file), /\.csv$/i.test(file.name) ? IN_CSV : SEPARATORS);
}

/** How many rows at the top would go, if the first whole one is a heading. A title may stand above it. */
export const headingRowsOf = (rows: Rows): number => rows.findIndex(isWhole) + 1;

/** Whether the first column only counts the rows. */
export function isNumbered(rows: Rows): boolean {
  const counts = (row: string[], at: number): boolean =>
    row.length > 2 && parseInt(row[0]) === parseInt(rows[0][0]) + at && /^\d+[.)]?$/.test(row[0]);
  return rows.length > 1 && rows.every(counts);
}

export function questionsOf(rows: Rows): Question[] {
  return tidy(rows).map(([text, right = '', ...wrong]) => ({
    text,
    right,
    wrong: wrong.filter(Boolean),
  }));
}

/** As a game's `questions`. */
export const writeTable = (rows: Rows): string => writeList(questionsOf(rows));

interface CellProblem {
  row: number;
  column: number;
  text: string;
  /** Where more typing would mend it. */
  lacksIn?: 'row' | 'table';
}

export function tableProblems(rows: Rows): CellProblem[] {
  const list = questionsOf(rows);
  if (!list.length) return [{ row: 0, column: 0, text: 'Type or paste a question.' }];
  let count = 0;
  return linesOf(rows).flatMap((cells, row) => {
    if (!cells.length) return [];
    const question = list[count++];
    const long = cells.findIndex((cell) => [...cell].length > MAX_CELL_LENGTH);
    const hasChoice = wrongAnswersFor(list, question).some((wrong) => wrong !== question.right);
    const checks: [
      isSo: unknown,
      column: number,
      text: string,
      lacksIn?: CellProblem['lacksIn'],
    ][] = [
      [count === MAX_QUESTIONS + 1, 0, `is past the ${MAX_QUESTIONS} questions that a game takes`],
      [!question.text, 0, 'needs a question', 'row'],
      [!question.right, 1, 'needs its right answer', 'row'],
      [long >= 0, long, `has a text of over ${MAX_CELL_LENGTH} letters`],
      [
        question.wrong.length > MAX_WRONG,
        cells.findLastIndex(Boolean),
        `has more than ${MAX_WRONG} wrong answers`,
      ],
      [
        !hasChoice,
        1,
        'has nothing to choose from. Add another question, or a wrong answer',
        'table',
      ],
    ];
    const [, column, text, lacksIn] = checks.find(([isSo]) => isSo) ?? [];
    return text ? { row, column: column!, text: `Row ${row + 1} ${text}.`, lacksIn } : [];
  });
}
