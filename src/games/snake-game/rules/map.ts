import { Refusal, plain, quote, type Field } from '../../../kit/rules.js';

export const MIN_SIDE = 5;
export const MAX_SIDE = 200;

/** The marks of a snake's head, in the order of `DIRECTIONS`. */
export const ARROWS = '^>v<';

export function refuseAt(row: number, col: number, fault: string): never {
  throw new Refusal(`line ${row + 1}, column ${col + 1}: ${fault}`);
}

/** The lines, with the spaces at their ends, which `plain` alone would trim. */
function splitLines(input: unknown): string[] {
  const keepingSpaces = (part: unknown): string =>
    typeof part === 'string' ? plain(`|${part}|`).slice(1, -1) : plain(part);
  const text = [input].flat().map(keepingSpaces).join();
  const separator = /\r\n|[\n\r/,;]/;
  return text.split(separator.test(text) ? separator : /\s/);
}

function splitRows(input: unknown): string[] {
  const lines = splitLines(input);
  const isIndented = typeof input === 'string' && /[\n\r]/.test(input);
  // The closing quote's indent is no row, unless the map is drawn in spaces and fills every line.
  const isFilled =
    isIndented &&
    !/[./,;]/.test(`${input}`) &&
    lines.every(({ length }) => length === lines[0].length);
  if (isIndented && !isFilled && !lines.at(-1)!.trim()) lines.pop();
  const drawn = lines.map((line) => line.trim()).filter(Boolean);
  // A space is floor, unless the author has put one after every cell.
  if (drawn.every((row) => !/\S\S|\s\s/.test(row))) {
    return drawn.map((row) => row.replace(/\s/g, ''));
  }
  const width = drawn.reduce((most, { length }) => Math.max(most, length), 0);
  const indent =
    lines
      .slice(1)
      .find((line) => line.trim())
      ?.search(/\S/) ?? 0;
  // Lines of one length that would not be so without their outer spaces are meant as they stand.
  const isExact =
    lines.every(({ length }) => length === lines[0].length) &&
    lines.some((line) => line.trim().length < width);
  const toRow = (line: string, index: number): string => {
    if (isExact) return line;
    if (line.trim()) return line.trim();
    const cells = line.length - (index && indent);
    // An editor leaves a few spaces on an empty line. More than a few are a row of floor.
    if (cells < width / 2) return '';
    return ' '.repeat(!isIndented && cells === width + 1 ? width : cells);
  };
  return lines.map((line, index) => toRow(line, index).replace(/\s/g, '.')).filter(Boolean);
}

/** A level drawn as text. Whether it can be played depends on the modes: see `layOut`. */
export const mapField: Field<string | null> = {
  fallback: null,
  accepts:
    `${MIN_SIDE} to ${MAX_SIDE} lines of ${MIN_SIDE} to ${MAX_SIDE} cells: ` +
    '. floor, # wall, * rat, > < ^ v snake, and a pair of one digit for a portal',
  parse(input): string {
    const rows = splitRows(input);
    const cols = Math.min(Math.max(rows[0]?.length ?? 0, MIN_SIDE), MAX_SIDE);
    const portals: Record<string, [row: number, col: number] | null> = {};
    let snakes = 0;
    rows.forEach((line, row) => {
      if (row === MAX_SIDE) refuseAt(row, 0, 'too many lines');
      [...line.slice(0, MAX_SIDE + 1)].forEach((mark, col) => {
        if (/\d/.test(mark)) {
          if (portals[mark] === null) refuseAt(row, col, `portal ${mark} has a third end`);
          portals[mark] = portals[mark] ? null : [row, col];
        } else if (ARROWS.includes(mark)) {
          if (++snakes > 2) refuseAt(row, col, 'a third snake');
        } else if (!'.#*'.includes(mark)) refuseAt(row, col, `${quote(mark)} is unknown`);
      });
      if (line.length !== cols) {
        refuseAt(row, Math.min(line.length, cols), `${line.length} cells, not ${cols}`);
      }
    });
    if (rows.length < MIN_SIDE) refuseAt(rows.length, 0, 'too few lines');
    for (const [mark, end] of Object.entries(portals)) {
      if (end) refuseAt(...end, `portal ${mark} has no other end`);
    }
    return rows.join('/');
  },
};
