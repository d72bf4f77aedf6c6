// Frozen: records are read with these. A field may accept more, but what it accepts keeps its value.
import { Refusal, quote, type Field } from './field.js';
import type { Grid } from './grid.js';
import { clamp } from './numbers.js';

function asText(input: unknown): string {
  const type = typeof input;
  if (type === 'object' || type === 'function' || type === 'symbol') throw new Refusal();
  return String(input);
}

/** A keyword or number as typed, without its case, full-width forms, spaces and stray quotes. */
export function plain(input: unknown): string {
  return asText(input)
    .replace(/["'“”‘’„″]/g, '')
    .normalize('NFKC')
    .trim()
    .toLowerCase();
}

/** Free text, trimmed, without the curly quotes that a word processor wraps it in. */
export function unquoted(input: unknown): string {
  let text = asText(input).trim();
  while (text.length > 1 && '“”‘’„″'.includes(text[0]) && '“”‘’″'.includes(text.at(-1)!)) {
    text = text.slice(1, -1).trim();
  }
  return text;
}

/** The items of a list parted by spaces, commas or semicolons, or of an array. */
function listItems(input: unknown): string[] {
  const text = Array.isArray(input) ? input.map(plain).join() : plain(input);
  return text.split(/[\s,;、]+/).filter(Boolean);
}

function toDecimal(text: string): number {
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(text)) throw new Refusal();
  return Number(text.replace(',', '.'));
}

/** `1,000`, `1.000` and `1 000` as `1000`. A real number has no such marks. */
function ungrouped(input: unknown): string {
  const text = plain(input);
  if (typeof input === 'number') return text;
  // `plain` would make 102 of 10².
  if (/[²³¹⁰-⁹]/.test(input as string)) throw new Refusal();
  return text.replace(/^[1-9]\d{0,2}([\s.,]\d{3})+(?=\s*(m?s|$))/, (digits) =>
    digits.replace(/\D/g, ''),
  );
}

function toWhole(input: unknown): number {
  const value = toDecimal(ungrouped(input));
  if (value % 1) throw new Refusal();
  return value;
}

function within(value: number, min: number, max: number): number {
  if (value < min || value > max) throw new Refusal('', clamp(value, min, max));
  return value;
}

export const textField: Field<string | null> = { fallback: null, accepts: 'text', parse: unquoted };

/** For a property that holds an object or a function, which `isValid` recognizes. */
export function objectField<Value>(
  accepts: string,
  isValid: (input: unknown) => boolean,
): Field<Value | null> {
  const parse = (input: unknown): Value => {
    if (!isValid(input)) throw new Refusal();
    return input as Value;
  };
  return { fallback: null, accepts, parse };
}

/** `name` lets `muted="muted"` count as on, as in HTML. */
export function switchField(name: string): Field<boolean> {
  return {
    fallback: false,
    bare: true,
    accepts: 'no value, "true" or "false"',
    parse(input): boolean {
      const word = plain(input);
      if (['true', 'yes', 'on', '1', name].includes(word)) return true;
      if (['false', 'no', 'off', '0'].includes(word)) return false;
      throw new Refusal();
    },
  };
}

export function countField<Fallback extends number | null>(
  min: number,
  max: number,
  fallback: Fallback,
): Field<number | Fallback> {
  return {
    fallback,
    accepts: `a whole number from ${min} to ${max}`,
    parse: (input) => within(toWhole(input), min, max),
  };
}

export function factorField(min: number, max: number): Field<number> {
  return {
    fallback: 1,
    accepts: `a number from ${min} to ${max}, such as 0.5`,
    parse: (input) => within(toDecimal(plain(input).replace(/\s*[x×]$/, '')), min, max),
  };
}

const TIME_PART =
  /([\d.,]+)\s*(?:(ms)|(h)(?:ours?|rs?)?|(m)(?:in(?:ute)?s?)?|(s)(?:ec(?:ond)?s?)?|$)\.?\s*/gy;

function toSeconds(text: string): number {
  if (text.length > 40) throw new Refusal();
  if (/^\d+(:[0-5]\d){1,2}$/.test(text)) {
    return text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  }
  let seconds = 0;
  let lastUnit = 60;
  const rest = text.replace(TIME_PART, (_, amount: string, ms, hours, minutes, secs) => {
    const named = ms ? 0.001 : hours ? 3600 : minutes ? 60 : secs ? 1 : 0;
    const value = toDecimal(amount);
    // A bare number is in the unit below the one before it, as in 1h30 and 1m30.
    if (!named && (lastUnit < 60 || (lastUnit > 60 && value >= 60))) throw new Refusal();
    lastUnit = named || lastUnit / 60;
    seconds += value * lastUnit;
    return '';
  });
  if (rest) throw new Refusal();
  return Math.round(seconds * 1000) / 1000;
}

/** `1'30"` and `2'` count minutes, with a mark that `plain` would drop as a stray quote. */
function withoutPrimes(input: unknown): unknown {
  const primed = /^\s*(\d+)\s*['’′]\s*(?:(\d\d?)\s*["'’′”″]*\s*)?$/.exec(asText(input));
  return primed ? `${primed[1]}m${primed[2] ?? ''}` : input;
}

/** A time in seconds. Zero means none. */
export function timeField(maxSeconds: number): Field<number | null> {
  return {
    fallback: null,
    accepts: `a time of up to ${maxSeconds} seconds, such as 90, 90s, 1:30 or 2 min`,
    parse: (input) => within(toSeconds(ungrouped(withoutPrimes(input))), 0, maxSeconds) || null,
  };
}

/** One keyword; the first is the default. `aliases` maps other spellings to keywords. */
export function keywordField<const Word extends string>(
  words: readonly Word[],
  aliases: Record<string, Word> = {},
): Field<Word> {
  return {
    fallback: words[0],
    words,
    accepts: `one of ${words.join(', ')}`,
    parse(input): Word {
      const typed = plain(input);
      const word = words.find((known) => known === typed || known === aliases[typed]);
      if (!word) throw new Refusal();
      return word;
    },
  };
}

/** Any of `words`, sorted; `none` is the empty list. Known words survive an unknown one. */
export function wordsField<const Word extends string, Fallback extends Word[] | null>(
  words: readonly Word[],
  fallback: Fallback,
): Field<Word[] | Fallback> {
  return {
    fallback,
    words,
    accepts: `none, or any of ${words.join(', ')}`,
    parse(input): Word[] {
      const typed = listItems(input);
      const known = words.filter((word) => typed.includes(word)).sort();
      const unknown = typed.find((word) => word !== 'none' && !known.includes(word as Word));
      if (unknown) throw new Refusal(`${quote(unknown)} is unknown`, known[0] && known);
      return known;
    },
  };
}

/** `4` for a square, else `"5x3"`: columns × rows. */
export type Size = number | string;

export interface GridValues {
  size: Size | null;
  rows: number | null;
  cols: number | null;
}

/** The `size`, `rows` and `cols` options, for sides from `min` to `max`. */
export function gridFields(
  min: number,
  max: number,
): { [Name in keyof GridValues]: Field<GridValues[Name]> } {
  const side = countField(min, max, null);
  const toSize = ([cols, rows = cols]: number[]): Size =>
    cols === rows ? cols : `${cols}x${rows}`;
  const size: Field<Size | null> = {
    fallback: null,
    accepts: `a side from ${min} to ${max}, or columns x rows such as 6x5`,
    parse(input): Size {
      const sides = plain(asText(input).replace(/[²³]/g, '^'))
        .split(/[x×✕*]|by/)
        .map((part) => toWhole(part));
      if (sides.length > 2) throw new Refusal();
      const nearest = toSize(sides.map((value) => clamp(value, min, max)));
      if (nearest !== toSize(sides)) throw new Refusal('', nearest);
      return nearest;
    },
  };
  return { size, rows: side, cols: side };
}

/** The sides that the author gave: `rows` and `cols` win over `size`. Null where none was given. */
export function chosenSides({ size, rows, cols }: GridValues): Record<keyof Grid, number | null> {
  const [wide = null, high = wide] = size === null ? [] : String(size).split('x').map(Number);
  return { cols: cols ?? wide, rows: rows ?? high };
}
