import { Refusal, quote, type Field } from '../../core/field.js';
import { plain } from '../../core/fields.js';

export const MIN_SIDE = 5;
export const MAX_SIDE = 200;

/** The marks of a snake's head, in the order of `DIRECTIONS`. */
export const ARROWS = '^>v<';

export function refuseAt(row: number, col: number, fault: string): never {
  throw new Refusal(`line ${row + 1}, column ${col + 1}: ${fault}`);
}

function splitRows(input: unknown): string[] {
  const text = Array.isArray(input) ? input.map(plain).join() : plain(input);
  const separator = /[\n\r/,;]/;
  const rows = text
    .split(separator.test(text) ? separator : /\s/)
    .map((row) => row.trim())
    .filter(Boolean);
  // A space is floor, unless the author has put one after every cell.
  const isSpaced = rows.every((row) => !/\S\S|\s\s/.test(row));
  return rows.map((row) => row.replace(/\s/g, isSpaced ? '' : '.'));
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
