import type { Field } from './field.js';
import { plain, unquoted } from './fields.js';

export const DAILY = 'daily';

export const seedField: Field<string | null> = {
  fallback: null,
  accepts: 'any text',
  parse: (input) => (plain(input) === DAILY ? DAILY : unquoted(input).normalize('NFC')),
};

/** A local date as `2026-12-25`. */
export function localDate(daysAgo = 0): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** The only place where the date or chance enters a game. */
export function resolveSeed(seed: string | null): string {
  if (seed === DAILY) return localDate();
  return seed ?? Math.floor(Math.random() * 2 ** 52).toString(36);
}
