import { sweep } from '../../features/saves/shelf.js';
import { readEntry, transact, writeEntry } from '../../platform/storage.js';
import type { Store } from '../../platform/store.js';
import type { PictureIdentity } from '../../session/settings.js';

/** It is stored: see docs/records.md. Safari's private windows refuse a Blob, so it holds bytes. */
interface StoredPhoto {
  bytes: ArrayBuffer;
  type: string;
}

/** The player's photo under one storage key, and whether they are playing it. */
export class PhotoShelf {
  /** A photo that is slow to read must not be written after a later one. */
  #latest?: Blob;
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

  async read(): Promise<{ photo?: Blob; isShown: boolean }> {
    const stored = await readEntry<StoredPhoto>(this.#photoKey);
    const photo = stored && new Blob([stored.bytes], { type: stored.type });
    return { photo, isShown: !!photo && !!(await readEntry<boolean>(this.#shownKey)) };
  }

  /** With no photo, removes the one that is there. */
  keep(photo?: Blob): void {
    const key = this.#photoKey;
    const write = async (): Promise<unknown> => {
      const stored = photo && { bytes: await photo.arrayBuffer(), type: photo.type };
      if (this.#latest !== photo) return;
      return stored ? writeEntry(key, stored) : transact('readwrite', (all) => all.delete(key));
    };
    this.#latest = photo;
    this.#store.retryUntilDone(key, write);
  }

  keepShown(isShown: boolean): void {
    this.#store.retryUntilDone(this.#shownKey, () => writeEntry(this.#shownKey, isShown));
  }

  /** A save holds a blurred print of its picture, which must go when the photo does. */
  dropGamesOf(identity: PictureIdentity): void {
    const { address } = identity.mark as { address: string };
    const isOfPhoto = (mark: unknown): boolean =>
      (mark as { address?: string })?.address === address;
    this.#store.retryUntilDone(address, () =>
      sweep(this.#savesKey, ({ picture }) => isOfPhoto(picture)),
    );
  }
}
