import { isObject } from '../../engine/record.js';
import { DAY_MS } from '../time.js';
import { browserStorage, parseJson } from './storage.js';
import type { Letter, MoveStore } from './unsent-moves.js';

const KIND = 'moves ';
/** Three times as long as a server keeps an unused room, by default. */
const KEEP_MS = 90 * DAY_MS;

function isLetter(value: unknown): value is Letter {
  if (!isObject(value) || typeof value.sender !== 'string') return false;
  return [value.serial, value.seen, value.round, value.at].every(Number.isInteger);
}

function storeAt(key: string): MoveStore {
  const read = (): Letter[] => {
    const stored = parseJson(browserStorage.read(key));
    return Array.isArray(stored) ? stored.filter(isLetter) : [];
  };
  return {
    read,
    change(change): void {
      const letters = change(read());
      browserStorage.write(key, letters.length ? JSON.stringify(letters) : undefined);
    },
    get isLasting(): boolean {
      return browserStorage.isLasting(key);
    },
  };
}

/** One player's unsent moves in one room, from all their tabs. A write is done when it returns. */
export function storedMoves(server: string, room: string, token: string): MoveStore {
  return storeAt(KIND + JSON.stringify([server, room, token]));
}

/** Clears out the moves of rooms that nobody came back to, on any server. */
export function dropOldMoves(): void {
  for (const key of browserStorage.keys.filter((key) => key.startsWith(KIND)))
    storeAt(key).change((letters) => letters.filter(({ at }) => at > Date.now() - KEEP_MS));
}
