/**
 * Wraps a text so that it survives a messenger: as letters and digits alone, which none of them takes
 * for formatting or punctuation, behind its length and a checksum. See docs/challenges.md.
 */
import { hashText } from '../../engine/random.js';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const LENGTH_DIGITS = 2;
const CHECK_DIGITS = 6;

function toDigits(value: bigint, width = 0): string {
  let digits = '';
  for (; value; value /= BASE) digits = DIGITS[Number(value % BASE)] + digits;
  return digits.padStart(width, '0');
}

function fromDigits(digits: string): bigint {
  return [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

const checksum = (body: string): string => toDigits(BigInt(hashText(body, 1) >>> 0), CHECK_DIGITS);

/** Returns undefined if that takes more than `room` characters. */
export function wrap(text: string, room: number): string | undefined {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > room) return;
  const body = toDigits(bytes.reduce((value, byte) => (value << 8n) | BigInt(byte), 0n));
  const wrapped = toDigits(BigInt(body.length), LENGTH_DIGITS) + checksum(body) + body;
  return wrapped.length <= room ? wrapped : undefined;
}

/** Ignores line breaks within it, and whatever follows it. Returns undefined if it is cut or damaged. */
export function unwrap(received: string): string | undefined {
  const digits = received.replace(/%[\da-f]{2}|[^\da-z]/gi, '');
  const start = LENGTH_DIGITS + CHECK_DIGITS;
  const body = digits.slice(start, start + Number(fromDigits(digits.slice(0, LENGTH_DIGITS))));
  if (checksum(body) !== digits.slice(LENGTH_DIGITS, start)) return;
  const bytes: number[] = [];
  for (let value = fromDigits(body); value; value >>= 8n) bytes.push(Number(value & 255n));
  return new TextDecoder().decode(Uint8Array.from(bytes.reverse()));
}
