import { lengthOf, type Summary } from '../../features/saves/format.js';
import { listSaves, sweep } from '../../features/saves/shelf.js';
import { readEntry, transact, writeEntry } from '../../platform/storage.js';
import type { Store } from '../../platform/store.js';

/** It is stored: see docs/records.md. Safari's private windows refuse a Blob, so it holds bytes. */
interface StoredPhoto {
  bytes: ArrayBuffer;
  type: string;
}

/** A photo, and the `address` in the marks of its saves. */
export interface Photo {
  file: Blob;
  address: string;
}

const addressIn = ({ picture }: Summary): string => (picture as Photo | undefined)?.address ?? '';

/** The player's photo under one storage key, and whether they are playing it. */
export class PhotoShelf {
  /** A photo that is slow to read must not be written after a later one. */
  #latest?: Photo;
  /** The addresses of those that have been replaced. */
  readonly #former = new Set<string>();
  readonly #store: Store;
  readonly #photoKey: string;
  readonly #shownKey: string;
  readonly #savesKey: string;

  constructor(store: Store) {
    this.#store = store;
    this.#photoKey = store.key('photo');
    this.#shownKey = store.key('photo shown');
    this.#savesKey = store.key('save');
  }

  async read(): Promise<{ file?: Blob; isShown: boolean }> {
    const stored = await readEntry<StoredPhoto>(this.#photoKey);
    const file = stored && new Blob([stored.bytes], { type: stored.type });
    return { file, isShown: !!file && !!(await readEntry<boolean>(this.#shownKey)) };
  }

  /** Whether a game on this photo is under way. */
  async hasGameOf({ address }: Photo): Promise<boolean> {
    return (await listSaves(this.#savesKey)).some(
      (save) =>
        save.isOwnPhoto !== false &&
        addressIn(save) === address &&
        save.phase === 'playing' &&
        lengthOf(save) > 1,
    );
  }

  /**
   * Puts `photo`, or nothing, in the place of `former`. A save holds a blurred print of its picture, so
   * the games of other photos go too, but only once this one is stored.
   */
  replace(former?: Photo, photo?: Photo): void {
    const key = this.#photoKey;
    const isOfFormer = (save: Summary): boolean =>
      addressIn(save) !== this.#latest?.address &&
      (save.isOwnPhoto ?? this.#former.has(addressIn(save)));
    const write = async (): Promise<void> => {
      const stored = photo && { bytes: await photo.file.arrayBuffer(), type: photo.file.type };
      if (this.#latest !== photo) return;
      await (stored ? writeEntry(key, stored) : transact('readwrite', (all) => all.delete(key)));
      if (this.#latest === photo) await sweep(this.#savesKey, isOfFormer);
    };
    if (former) this.#former.add(former.address);
    this.#latest = photo;
    this.#store.retryUntilDone(key, write);
  }

  keepShown(isShown: boolean): void {
    this.#store.retryUntilDone(this.#shownKey, () => writeEntry(this.#shownKey, isShown));
  }
}
