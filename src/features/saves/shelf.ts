/** Reads and removes saved games. */
import { CLOCK, type GameRecord, type Input } from '../../engine/record.js';
import { keysUnder, transact } from '../../platform/storage.js';
import {
  latestOf,
  logKey,
  shareOrigin,
  type Chunk,
  type Summary,
  type WholeSave,
} from './format.js';

export async function listSaves(slot: string): Promise<Summary[]> {
  const { result } = await transact('readonly', (store) => store.getAll(keysUnder(slot)));
  return latestOf(result as Summary[]);
}

/** The format 1 saves under any of these keys. */
export async function listWholeSaves(keys: string[]): Promise<(WholeSave & { key: string })[]> {
  const requests = await transact('readonly', (store) => keys.map((key) => store.get(key)));
  return requests.flatMap(({ result }, index) =>
    result ? { ...(result as WholeSave), key: keys[index] } : [],
  );
}

/** Undefined if a part of it is gone, as when another tab has just dropped it. */
export async function readSave({
  segments,
  rules,
  stamp,
  view,
}: Summary): Promise<GameRecord | undefined> {
  const logs = await transact('readonly', (store) =>
    segments.map(([log]) => store.getAll(keysUnder(logKey(log)))),
  );
  const entries: unknown[] = [];
  for (const [index, [, end]] of segments.entries()) {
    for (const [start, json] of logs[index].result as Chunk[]) {
      if (start > entries.length) break;
      // Chunks overlap where a write was made again, and a log may go on past this save.
      const fresh = (JSON.parse(json) as unknown[]).slice(entries.length - start, end - start);
      for (const entry of fresh) entries.push(entry);
    }
    if (entries.length < end) return;
  }
  const deal = entries.shift() as GameRecord;
  return { ...deal, rules, view, inputs: [...(entries as Input[]), [stamp, CLOCK]] };
}

/** Transactions run in order, so this one follows the results that were sent to storage before it. */
export function markCounted(key: string): Promise<void> {
  return transact('readwrite', (store, after) =>
    after(
      store.get(key),
      (save?: Summary) => save && store.put({ ...save, isUncounted: undefined }, key),
    ),
  );
}

/**
 * Removes the saves under a key that are unwanted or that another goes on from, and whatever only
 * they needed. `origin` is a format 1 save that goes too, unless a save that stays began with it.
 */
export function sweep(
  under: string,
  isUnwanted: (save: Summary) => boolean,
  origin?: Summary['origin'],
): Promise<void> {
  return transact('readwrite', (store, after) =>
    after(store.getAll(keysUnder(under)), (all: Summary[]) => {
      const kept = latestOf(all).filter((save) => !isUnwanted(save));
      const gone = all.filter((save) => !kept.includes(save));
      const needed = new Set(kept.flatMap((save) => save.segments.map(([log]) => log)));
      for (const { key, segments } of gone) {
        store.delete(key);
        for (const [log] of segments) if (!needed.has(log)) store.delete(keysUnder(logKey(log)));
      }
      for (const [key, token] of [origin, ...gone.map((save) => save.origin)].filter(
        (old) => !!old,
      )) {
        if (kept.some((save) => shareOrigin(save, { origin: [key, token] }))) continue;
        // An older script may have played on in it since.
        after(store.get(key), (old?: WholeSave) => old?.token === token && store.delete(key));
      }
    }),
  );
}

/** Removes every game on this site whose time is up. */
export function prune(): Promise<void> {
  return sweep('["save"]', ({ expires = Infinity }) => expires < Date.now());
}
