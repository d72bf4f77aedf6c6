/**
 * What the browser keeps for rooms. Later releases must read it. After the prefix, the keys are:
 *
 * - In `localStorage`: `name`; `client`; `[server, room, player]`, a token; `place [server, room, token]`,
 *   what the list of rooms shows; and `moves [server, room, token]`, unsent moves, the oldest first.
 * - In `sessionStorage`: `host <room>`, a host link's token until the server has judged it; and
 *   `[page, index]`, the room's id where the address cannot hold it.
 */
import { newToken } from './server.js';

const PREFIX = 'playtags-room ';

/** One of the browser's storages. What it refuses is held for the life of the page. */
class RoomStorage {
  readonly #refused = new Map<string, string>();

  constructor(readonly name: 'localStorage' | 'sessionStorage') {}

  get keys(): string[] {
    const stored = this.#use((storage) => Object.keys(storage)) ?? [];
    const own = stored.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...own, ...this.#refused.keys()])];
  }

  read(key: string): string | undefined {
    return (
      this.#refused.get(key) ?? this.#use((storage) => storage.getItem(PREFIX + key)) ?? undefined
    );
  }

  /** With no value, it removes the key. */
  write(key: string, value?: string): void {
    const isStored = this.#use((storage) => {
      if (value) storage.setItem(PREFIX + key, value);
      else storage.removeItem(PREFIX + key);
      return true;
    });
    if (value && !isStored) this.#refused.set(key, value);
    else this.#refused.delete(key);
  }

  /** Whether the key's value would be there after a reload. */
  isLasting(key: string): boolean {
    return !this.#refused.has(key);
  }

  #use<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(window[this.name]);
    } catch {
      return undefined;
    }
  }
}

export const browserStorage = new RoomStorage('localStorage');
export const tabStorage = new RoomStorage('sessionStorage');

/** Undefined for text that is missing or damaged. */
export function parseJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The name that was last typed. */
export const lastName = {
  read: (): string => browserStorage.read('name') ?? '',
  write: (name: string): void => browserStorage.write('name', name),
};

/** What a server counts this browser's rooms by, since a whole school may have one address. */
export function clientId(): string {
  const id = browserStorage.read('client') ?? newToken();
  browserStorage.write('client', id);
  return id;
}
