/** Reads what the author has typed of a campaign. */
import { Doubt, parseCodeList } from '../../server/src/contests/code-list.js';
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

interface Codes {
  codes: string[];
  /** Why the list gives none. */
  fault?: string;
}

/** Reads a list as the server does. */
export function readCodes(list: string): Codes {
  try {
    return { codes: list.trim() ? parseCodeList(list).codes : [] };
  } catch (error) {
    const advice = error instanceof Doubt ? ' Begin the list with “code”, as their heading.' : '';
    return { codes: [], fault: `These codes cannot be used: ${(error as Error).message}${advice}` };
  }
}

/** Each render asks, and a list may be long. */
let latest: Codes & { list: string } = { list: '', codes: [] };

export function codesOf({ codes: list = '' }: Campaign): Codes {
  if (list !== latest.list) latest = { list, ...readCodes(list) };
  return latest;
}
