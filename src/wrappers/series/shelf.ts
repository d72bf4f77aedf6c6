/** A series' progress in this browser: a small head, and an entry for each game, so that a result writes only itself. */
import { sameJson } from '../../engine/field.js';
import { keysUnder, transact } from '../../platform/storage.js';
import type { Stored } from './attempt.js';
import type { FirstTry } from './first-try.js';
import { EARNED, noProgress, type Entry } from './progress.js';

/** Release 1.1.0 kept every result in the head's `entries`. The next write empties that, but keeps it: 1.1.0 fails on a head with none. */
interface Head extends Partial<Stored> {
  /** New for each write, which tells a tab whether what it has read still holds. */
  revision?: number;
}

interface OfGame {
  id: string;
  entry?: Entry;
  firstTry?: FirstTry;
}

function joined({ revision: _, ...head }: Head, games: OfGame[]): Stored {
  const stored: Stored = { ...head, entries: {} };
  // Their tries were not counted, so the best stands for the first.
  for (const [id, entry] of Object.entries(head.entries ?? {}))
    stored.entries[id] = entry.result
      ? { tries: [0], first: entry.standing === EARNED ? 100 : 0, ...entry }
      : entry;
  for (const { id, entry, firstTry } of games) {
    if (entry) stored.entries[id] = entry;
    if (firstTry) (stored.firstTries ??= {})[id] = firstTry;
  }
  return stored;
}

function gamesIn({ entries, firstTries = {} }: Stored): Map<string, OfGame> {
  const ids = Object.keys({ ...entries, ...firstTries });
  return new Map(ids.map((id) => [id, { id, entry: entries[id], firstTry: firstTries[id] }]));
}

/** A result holds a whole record, and never changes, so it is compared by identity. */
function isSame(a: OfGame | undefined, b: OfGame): boolean {
  const brief = ({ entry, firstTry }: OfGame): unknown => {
    const { standing, tries, first, best, reward } = entry ?? {};
    return [standing, tries, first, best, reward, firstTry];
  };
  return !!a && a.entry?.result === b.entry?.result && sameJson(brief(a), brief(b));
}

export class Shelf {
  /** As this tab last read or wrote it. */
  #known?: { revision?: number; stored: Stored };
  readonly #key: string;

  constructor(private readonly name: string) {
    this.#key = JSON.stringify(['series', name]);
  }

  async read(): Promise<Stored | undefined> {
    const [head, games] = await transact('readonly', (store) => [
      store.get(this.#key),
      store.getAll(keysUnder(this.#key)),
    ]);
    if (!head.result) return;
    const stored = joined(head.result as Head, games.result as OfGame[]);
    this.#known = { revision: (head.result as Head).revision, stored };
    return stored;
  }

  /** Reads and writes in one transaction, so that two tabs cannot lose a result. */
  async update(change: (stored: Stored) => Stored): Promise<Stored> {
    let next!: Stored;
    await transact('readwrite', (store, after) => {
      const write = (stored: Stored, before: Map<string, OfGame>): void => {
        next = change(stored);
        const keyOf = (id: string): string => JSON.stringify(['series', this.name, id]);
        const games = gamesIn(next);
        for (const id of before.keys()) if (!games.has(id)) store.delete(keyOf(id));
        for (const [id, game] of games)
          if (!isSame(before.get(id), game)) store.put(game, keyOf(id));
        const { firstTries: _firstTries, ...head } = next;
        this.#known = { revision: Math.random(), stored: next };
        store.put({ ...head, entries: {}, revision: this.#known.revision }, this.#key);
      };
      after(store.get(this.#key), (head: Head = {}) => {
        const known = this.#known;
        if (head.revision && head.revision === known?.revision)
          return write(known.stored, gamesIn(known.stored));
        after(store.getAll(keysUnder(this.#key)), (games: OfGame[]) =>
          write(joined(head, games), new Map(games.map((game) => [game.id, game]))),
        );
      });
    });
    return next;
  }

  /** It waits for no read, so it gets through on a page that is leaving. */
  clear(): Promise<void> {
    return transact('readwrite', (store) => {
      store.delete(keysUnder(this.#key));
      store.put(noProgress(), this.#key);
    });
  }
}
