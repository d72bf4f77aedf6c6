import { parse } from 'csv-parse/sync';

const HEADING = /^((coupon|discount|gift|prize|promo|voucher)[ _-]?)?codes?$|^(coupon|voucher)s?$/i;
const MAX_CODE_LENGTH = 500;

/** Upper case, lower case, digits and spaces: a heading seldom has the same of them as the codes. */
const kindOf = (text: string): string =>
  [/\p{Lu}/u, /\p{Ll}/u, /\d/, /\s/].map((kind) => +kind.test(text)).join('');

interface Row {
  line: number;
  cells: string[];
}

function readRows(file: Uint8Array): Row[] {
  const rows: Row[] = [];
  parse(Buffer.from(file), {
    bom: true,
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    on_record(typed: string[], { lines }): null {
      const cells = typed.map((cell) => cell.replace(/\u200b/g, '').trim());
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** The rows that hold codes, and the column that they are in. */
function findCodes(rows: Row[]): [Row[], number] {
  const heading = rows.findIndex(({ cells }) => cells.some((cell) => HEADING.test(cell)));
  if (heading >= 0) {
    const { cells } = rows[heading];
    const below = rows.slice(heading + 1);
    const wider = below.find((row) => row.cells.slice(cells.length).some(Boolean));
    if (wider) throw new Error(`line ${wider.line} has more columns than the heading.`);
    return [below, cells.findIndex((cell) => HEADING.test(cell))];
  }
  const column = rows[0]?.cells.findIndex(Boolean);
  const wide = rows.find(({ cells }) => cells.some((cell, index) => cell && index !== column));
  if (wide) throw new Error(`line ${wide.line} has several columns. Head the right one "code".`);
  const [first, ...rest] = rows.map(({ cells }) => cells[column]);
  if (rest.length && !rest.some((code) => kindOf(code) === kindOf(first)))
    throw new Error(`"${first}" may be a heading or a code. Head the list "code".`);
  return [rows, column];
}

/** Reads prize codes as a spreadsheet saves them, each once. Throws an error that names what is wrong. */
export function readCodeList(file: Uint8Array): string[] {
  const [rows, column] = findCodes(readRows(file));
  const hasSpaces = /\s/.test(rows[0]?.cells[column] ?? '');
  const codes = rows.flatMap(({ line, cells }) => {
    const code = cells[column] ?? '';
    const refuse = (why: string): never => {
      throw new Error(`line ${line} has "${(code || cells.join(' ')).slice(0, 40)}", ${why}`);
    };
    // Two exports may have been joined.
    if (HEADING.test(code)) return [];
    if (!/[\p{L}\p{N}]/u.test(code)) refuse('but no code.');
    if (/[\ufffd\0]/.test(code)) refuse('which is not UTF-8. Save the file as CSV UTF-8.');
    if (/^\d([.,]\d+)?E\+\d+$/.test(code))
      refuse('a number that a spreadsheet has rounded. Format the column as text.');
    if (
      code.length > MAX_CODE_LENGTH ||
      (!hasSpaces && /\s/.test(code)) ||
      /^(total|sum):?$/i.test(code)
    )
      refuse('which does not look like the other codes.');
    return code;
  });
  if (!codes.length) throw new Error('it holds no code.');
  return [...new Set(codes)];
}
