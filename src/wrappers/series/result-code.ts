/** The text that a pupil hands in: a readable line and a code. It is a stored format: see docs/records.md. */
import { hashText } from '../../engine/random.js';

/** The figures are from 0 to 255. */
export interface GameReport {
  /** See `gameMark`. */
  mark: number;
  isDone: boolean;
  /** Whether it is left out of the grade. */
  isBreak: boolean;
  first: number;
  best: number;
  tries: number;
  /** The lines of the questions whose first answer was wrong, from 0. */
  missed: number[];
}

export interface Report {
  name: string;
  /** See `seriesMark`. */
  series: number;
  grade: number;
  games: GameReport[];
}

/** What one code in a text comes to. */
interface Reading {
  /** Undefined where the code itself was changed or cut. */
  report?: Report;
  /** Whether the line before it is as it was written. */
  isLineIntact: boolean;
}

/** With no letter that looks like a digit. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** One that was cut has no end, and must not swallow the next. */
const CODE = /PT1\((?:([^()]*)\))?/gi;
/** What a mail program puts before a line that it quotes. */
const QUOTING = /^\s*(?:\w{0,4}>|\|)[\s>|]*/gm;
const LETTER = /[\p{L}\p{M}\p{N}]/gu;

export const seriesMark = (identity: string): number => hashText(identity, 1) >>> 0;
export const gameMark = (identity: string): number => hashText(identity, 1) >>> 16;

const bitsOf = (value: number, count: number): string => value.toString(2).padStart(count, '0');
const checkOf = (text: string): string => bitsOf(hashText(text, 2) >>> 8, 24);
/** Mail may change a line's breaks, spaces and punctuation, but not its letters and digits. */
const lettersOf = (text: string): string[] => text.normalize('NFKC').match(LETTER) ?? [];

function gameBits({ mark, isDone, isBreak, first, best, tries, missed }: GameReport): string {
  const flags = Array.from(
    { length: Math.max(-1, ...missed) + 1 },
    (_, at) => +missed.includes(at),
  );
  const figures = [first, best, Math.min(tries, 255), flags.length].map((n) => bitsOf(n, 8));
  return [bitsOf(mark, 16), +isDone, +isBreak, ...figures, ...flags].join('');
}

export function writeResultText(line: string, { name, series, grade, games }: Report): string {
  const letters = lettersOf(line);
  const nameBytes = new TextEncoder().encode(name);
  const body = [
    bitsOf(letters.length, 16),
    checkOf(letters.join('')),
    bitsOf(series, 32),
    bitsOf(grade, 8),
    bitsOf(nameBytes.length, 16),
    ...Array.from(nameBytes, (byte) => bitsOf(byte, 8)),
    bitsOf(games.length, 16),
    ...games.map(gameBits),
  ].join('');
  // With the check, it fills its last digit, so that no digit can change unnoticed.
  const padded = body + '0'.repeat((5 - ((body.length + 24) % 5)) % 5);
  const code = (padded + checkOf(padded)).replace(/.{5}/g, (bits) => DIGITS[parseInt(bits, 2)]);
  return `${line}\nPT1(${code.match(/.{1,8}/g)!.join(' ')})`;
}

function readCode(code: string, before: string[]): Reading {
  const digits = code.toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1');
  const bits = digits.replace(/./g, (digit) => bitsOf(DIGITS.indexOf(digit), 5));
  if (checkOf(bits.slice(0, -24)) !== bits.slice(-24)) return { isLineIntact: false };
  let at = 0;
  const take = (count: number): number => parseInt(bits.slice(at, (at += count)), 2);
  const list = <Item>(count: number, read: () => Item): Item[] =>
    Array.from({ length: Math.min(count, bits.length - at) }, read);
  const line = before.slice(-take(16)).join('');
  const isLineIntact = checkOf(line) === bitsOf(take(24), 24);
  const [series, grade] = [take(32), take(8)];
  const name = new TextDecoder().decode(new Uint8Array(list(take(16), () => take(8))));
  const games = list(take(16), () => ({
    mark: take(16),
    isDone: !!take(1),
    isBreak: !!take(1),
    first: take(8),
    best: take(8),
    tries: take(8),
    missed: list(take(8), () => take(1)).flatMap((isMissed, index) => (isMissed ? index : [])),
  }));
  return { report: { name, series, grade, games }, isLineIntact };
}

/** Every result in a text, with whatever mail lies around them. */
export function readResultTexts(text: string): Reading[] {
  const joined = text.replace(QUOTING, '').replace(/[\s\p{Cf}]/gu, '');
  let end = 0;
  return Array.from(joined.matchAll(CODE), ({ 0: whole, 1: code = '', index }) => {
    const before = lettersOf(joined.slice(end, index));
    end = index + whole.length;
    return readCode(code, before);
  });
}
