/**
 * Wraps a text and a number so that they survive a messenger: as letters and digits alone, which none of them takes
 * for formatting or punctuation, behind its length and a checksum. From its lowest byte, the body is the text
 * in UTF-8, a line break, and the number. See docs/challenges.md.
 */
import { hashText } from '../../engine/random.js';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const LENGTH_DIGITS = 2;
const CHECK_DIGITS = 6;
const NEWLINE = 10n;

function toDigits(value: bigint, width = 0): string {
  let digits = '';
  for (; value; value /= BASE) digits = DIGITS[Number(value % BASE)] + digits;
  return digits.padStart(width, '0');
}

function fromDigits(digits: string): bigint {
  return [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

const checksum = (body: string): string => toDigits(BigInt(hashText(body, 1) >>> 0), CHECK_DIGITS);

export interface Letter {
  /** One line. */
  text: string;
  number: bigint;
}

/** Returns undefined if that takes more than `room` characters. */
export function wrap({ text, number }: Letter, room: number): string | undefined {
  const bytes = new TextEncoder().encode(`${text}\n`);
  if (bytes.length > room) return;
  const body = toDigits(bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), number));
  const wrapped = toDigits(BigInt(body.length), LENGTH_DIGITS) + checksum(body) + body;
  return wrapped.length <= room ? wrapped : undefined;
}

/** Ignores line breaks within it, and whatever follows it. Returns undefined if it is cut or damaged. */
export function unwrap(received: string): Letter | undefined {
  const digits = received.replace(/%[\da-f]{2}|[^\da-z]/gi, '');
  const start = LENGTH_DIGITS + CHECK_DIGITS;
  const body = digits.slice(start, start + Number(fromDigits(digits.slice(0, LENGTH_DIGITS))));
  if (checksum(body) !== digits.slice(LENGTH_DIGITS, start)) return;
  const bytes: number[] = [];
  let number = fromDigits(body);
  for (; number && (number & 255n) !== NEWLINE; number >>= 8n) bytes.push(Number(number & 255n));
  return { text: new TextDecoder().decode(Uint8Array.from(bytes)), number: number >> 8n };
}
