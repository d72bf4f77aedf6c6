/** Keeps the draft's files in this browser, so that a reload or Back brings them back. */
import { readEntry, transact, writeEntry } from '../../../src/platform/storage.js';
import type { Asset } from './assets.js';
import type { Draft } from './draft.js';

/** What the history entry holds of one file. Without a slot it is the game's picture. */
interface Note {
  at: number;
  key: string;
  name: string;
  slot?: string;
  alt?: string;
}

const KEPT_MS = 7 * 86_400_000;

/** They sort by their age. */
const keyAt = (time: number, rest = ''): string => JSON.stringify(['builder', `${time}${rest}`]);

export class KeptFiles {
  #keys = new Map<Asset, string>();

  constructor() {
    const old = IDBKeyRange.bound('["builder",', keyAt(Date.now() - KEPT_MS));
    transact('readwrite', (store) => store.delete(old)).catch(() => {});
  }

  /** Stores what is new and drops what is gone. Returns the state for the history entry. */
  note({ entries }: Draft): { files: Note[] } {
    const before = this.#keys;
    const keys = (this.#keys = new Map<Asset, string>());
    const keyOf = (asset: Asset): string => {
      const known = keys.get(asset) ?? before.get(asset);
      const key = known ?? keyAt(Date.now(), ` ${Math.random()}`);
      // A file that cannot be stored is named as lost after the reload.
      if (!known) writeEntry(key, asset).catch(() => {});
      keys.set(asset, key);
      return key;
    };
    const files = entries.flatMap(({ photo, slotted }, at) =>
      [...(photo ? [{ asset: photo }] : []), ...slotted].map(({ asset, ...use }) => ({
        ...use,
        at,
        key: keyOf(asset),
        name: asset.name,
      })),
    );
    for (const [asset, key] of before)
      if (!keys.has(asset)) transact('readwrite', (store) => store.delete(key)).catch(() => {});
    return { files };
  }

  /** Gives the draft the files of this history entry. Returns the names of those that are gone. */
  async restore({ entries }: Draft, state: { files?: Note[] } | null): Promise<string[]> {
    const lost = new Set<string>();
    const assets = new Map([...this.#keys].map(([asset, key]) => [key, asset]));
    for (const { at, key, name, slot, alt } of state?.files ?? []) {
      const asset = assets.get(key) ?? (await readEntry<Asset>(key).catch(() => undefined));
      const entry = entries[at];
      if (!asset) lost.add(name);
      if (!asset || !entry) continue;
      assets.set(key, asset);
      this.#keys.set(asset, key);
      if (slot) entry.slotted = [...entry.slotted, { slot, asset, alt }];
      else entry.photo = asset;
    }
    return [...lost];
  }
}
