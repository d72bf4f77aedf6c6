/** Reads a list of prize codes. The builder uses it too, so it imports nothing of the server. */
import Papa from 'papaparse';

const HEADING = /^((coupon|discount|gift|prize|promo|voucher)[ _-]?)?codes?$|^(coupon|voucher)s?$/i;
const MAX_CODE_LENGTH = 500;
const SEPARATORS = [',', ';', '\t'];

/** Upper case, lower case, digits and spaces: a heading seldom has the same of them as the codes. */
const kindOf = (text: string): string =>
  [/\p{Lu}/u, /\p{Ll}/u, /\d/, /\s/].map((kind) => +kind.test(text)).join('');

const plain = (heading: string): string => heading.replace(/\s+/g, ' ').normalize().toLowerCase();
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

interface Row {
  line: number;
  cells: string[];
}

type IsHeading = (cell: string) => boolean;

/** The codes' heading, or in a list without headings, their column's number from 0. */
export type Column = string | number;

export interface CodeList {
  /** Each once. */
  codes: string[];
  /** The headings, or without any, the first row. */
  cells: string[];
  column: number;
  hasHeading: boolean;
}

/** Only the owner can say which column holds the codes. `row` shows what there is to choose from. */
export class Doubt extends Error {
  constructor(
    message: string,
    readonly row: Row,
  ) {
    super(message);
  }
}

/** `="004711"` and `'004711` are how an export keeps a spreadsheet from dropping the zeros. */
function readCell(typed: string): string {
  const cell = typed.replace(/\u200b/g, '').trim();
  return (/^="(.*)"$|^'(\d+)$/.exec(cell)?.slice(1).join('') ?? cell).trim();
}

function readRows(list: string, isHeading: IsHeading): Row[] {
  const text = list.replace(/\r\n?/g, '\n');
  if (text.startsWith('PK\x03\x04')) throw new Error('it is a workbook. Save it as CSV UTF-8.');
  // The heading shows the separator best: the rows below it may hold sums such as 7,50.
  const lines = text.split('\n', 100);
  const heading = lines.find((line) =>
    line.split(/[,;\t"]/).some((cell) => isHeading(readCell(cell))),
  );
  // A title or an empty line would count against every separator.
  const sample = heading ?? lines.filter((line) => /[,;\t]/.test(line)).join('\n');
  const { delimiter } = Papa.parse(sample, { delimitersToGuess: SEPARATORS }).meta;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors.length) throw new Error(`line ${errors[0].row! + 1} has a quote that is not closed.`);
  return data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(readCell) }))
    .filter((row) => filled(row).length);
}

function askForColumn(rows: Row[], doubt: string): never {
  const [widest] = rows.slice(0, 20).sort((a, b) => filled(b).length - filled(a).length);
  throw new Doubt(doubt, widest);
}

/** The rows that hold codes, the column that they are in, and the row of headings. */
function findCodes(rows: Row[], isHeading: IsHeading, named?: Column): [Row[], number, Row?] {
  if (typeof named === 'number') return [rows, named];
  const at = rows.findIndex(({ cells }) => cells.some(isHeading));
  if (at < 0 && named) askForColumn(rows, `no column is headed "${named}".`);
  if (at < 0) return [rows, onlyColumn(rows)];
  const { cells, line } = rows[at];
  const matches = cells.filter(isHeading);
  const exact = matches.length > 1 ? matches.filter((cell) => plain(cell) === 'code') : matches;
  if (exact.length !== 1) askForColumn([rows[at]], 'several columns may hold the codes.');
  const [column, below] = [cells.indexOf(exact[0]), rows.slice(at + 1)];
  // Rows above the heading are skipped as titles, so none may be as wide as it, or look like a code.
  const width = Math.max(2, filled(rows[at]).length);
  const isData = (row: Row): boolean =>
    filled(row).length >= width || kindOf(filled(row)[0]) === kindOf(below[0]?.cells[column] ?? '');
  if (!named && rows.slice(0, at).some(isData))
    askForColumn(
      rows,
      `"${exact[0]}" in line ${line} may be a heading or a value. If it is the heading, remove the lines above it.`,
    );
  const wider = below.find((row) => row.cells.slice(cells.length).some(Boolean));
  if (wider) throw new Error(`line ${wider.line} has more columns than the heading.`);
  return [below, column, rows[at]];
}

function onlyColumn(rows: Row[]): number {
  const column = rows[0].cells.findIndex(Boolean);
  const isWide = ({ cells }: Row): boolean =>
    cells.some((cell, index) => (index === column ? /[;\t]/.test(cell) : cell));
  if (rows.some(isWide)) askForColumn(rows, 'it has several columns.');
  const [first, ...rest] = rows.map(({ cells }) => cells[column]);
  if (rest.length && !rest.some((code) => kindOf(code) === kindOf(first)))
    askForColumn(rows, `"${first}" may be a heading or a code.`);
  return column;
}

/** What is wrong with a cell, if anything is. */
function faultOf(code: string, hasSpaces: boolean): string | undefined {
  const faults: [boolean, string][] = [
    [!/[\p{L}\p{N}]/u.test(code), 'but no code.'],
    [/[\ufffd\0]/.test(code), 'which is not UTF-8. Save the file as CSV UTF-8.'],
    [
      /^\d([.,]\d+)?E\+\d+$/i.test(code),
      'a number that a spreadsheet has rounded. Format the column as text.',
    ],
    [/^=|^#(N\/A|[A-Z/\d]+[!?])$/.test(code), 'which is a formula, or its error. Paste its value.'],
    [/[;\t\n]/.test(code), 'which is more than one cell.'],
    [
      code.length > MAX_CODE_LENGTH ||
        (!hasSpaces && /\s/.test(code)) ||
        /^(total|sum):?$/i.test(code),
      'which does not look like the other codes.',
    ],
  ];
  return faults.find(([isSo]) => isSo)?.[1];
}

/** Reads prize codes as a spreadsheet saves them. Throws a `Doubt`, or an error that names what is wrong. */
export function parseCodeList(list: string, named?: Column): CodeList {
  const wanted = typeof named === 'string' && plain(named);
  const isHeading: IsHeading = (cell) =>
    named === undefined ? HEADING.test(cell) : plain(cell) === wanted;
  const all = readRows(list, isHeading);
  const [rows, column, headings] = all.length ? findCodes(all, isHeading, named) : [all, 0];
  const hasSpaces = /\s/.test(rows[0]?.cells[column] ?? '');
  const codes = rows.flatMap(({ line, cells }) => {
    const code = cells[column] ?? '';
    // Two exports may have been joined.
    if (isHeading(code)) return [];
    const fault = faultOf(code, hasSpaces);
    if (!fault) return code;
    throw new Error(`line ${line} has "${(code || cells.join(' ')).slice(0, 40)}", ${fault}`);
  });
  if (!codes.length) throw new Error('it holds no code.');
  const { cells } = headings ?? rows[0];
  return { codes: [...new Set(codes)], cells, column, hasHeading: !!headings };
}

/** The codes of the config's file. `named` is `prize.column`. */
export function readCodeList(list: string, named?: string): string[] {
  try {
    return parseCodeList(list, named).codes;
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    const cells = filled(error.row).map((cell) => `"${cell.slice(0, 30)}"`);
    throw new Error(
      `${error.message} Line ${error.row.line} has ${cells.slice(0, 12).join(', ')}. ` +
        'Give the heading of the codes as prize.column, or head their column "code".',
    );
  }
}
