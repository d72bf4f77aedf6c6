/** Reads what the author has typed of a campaign. */
import { readField } from '../../src/engine/field.js';
import { serverField } from '../../src/wrappers/server-field.js';
import type { Campaign } from './project.js';

export const MAX_ENTRY_FIELDS = 8;

/** A whole address, however much of it was typed. */
export function readAddress(typed = ''): URL | undefined {
  const [page, rest] = typed.trim().split(/(?=[?#])(.*)/s);
  const address = readField('server', serverField, page, () => {});
  // One word is a name, and no address.
  return /^http.*\/\/(localhost|.+[.:])/.test(address ?? '')
    ? new URL(address + (rest ?? ''))
    : undefined;
}

/** One on each line, as a spreadsheet's column pastes. Its heading is no code. */
export function codesOf({ codes = '' }: Campaign): string[] {
  const lines = codes.split('\n').map((line) => line.trim());
  return [...new Set(lines)].filter(
    (line) => line && !/^((coupon|discount|promo|voucher) ?)?(codes?|coupons?)$/i.test(line),
  );
}
