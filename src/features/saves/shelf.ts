/** Reads and removes saved games. */
import { CLOCK, type GameRecord, type Input } from '../../engine/record.js';
import { keysUnder, transact } from '../../platform/storage.js';
import { latestOf, logKey, type Chunk, type Summary } from './format.js';

export async function listSaves(slot: string): Promise<Summary[]> {
  const { result } = await transact('readonly', (store) => store.getAll(keysUnder(slot)));
  return latestOf(result as Summary[]);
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

/** Removes the saves under a key that are unwanted or that another goes on from, and whatever only they needed. */
export function sweep(under: string, isUnwanted: (save: Summary) => boolean): Promise<void> {
  return transact('readwrite', (store, after) =>
    after(store.getAll(keysUnder(under)), (all: Summary[]) => {
      const kept = latestOf(all).filter((save) => !isUnwanted(save));
      const gone = all.filter((save) => !kept.includes(save));
      const needed = new Set(kept.flatMap((save) => save.segments.map(([log]) => log)));
      for (const { key, segments } of gone) {
        store.delete(key);
        for (const [log] of segments) if (!needed.has(log)) store.delete(keysUnder(logKey(log)));
      }
    }),
  );
}

/** Removes every game on this site whose time is up. */
export function prune(): Promise<void> {
  return sweep('["save"]', ({ expires = Infinity }) => expires < Date.now());
}
