import { readEntry, updateEntry } from '../../platform/storage.js';
import { readKept, type Kept } from './kept.js';

/** Keeps a contest's `Kept` in storage where there is some, and for the life of the page in any case. */
export class Memory {
  kept = readKept();
  /** Whether a reload would lose it. */
  isFleeting = false;
  /** Resolves once the changes so far are stored, or have failed to be. */
  written: Promise<unknown> = Promise.resolve();
  readonly #key: string;

  constructor(url: string) {
    this.#key = JSON.stringify(['contest', url]);
  }

  async read(): Promise<void> {
    this.kept = readKept(await readEntry<Kept>(this.#key).catch(this.#failed));
  }

  /** A change is made to what is stored, not to this copy of it, since another tab may have added a result. */
  change(change: (kept: Kept) => Kept): void {
    this.kept = change(this.kept);
    this.written = updateEntry<Kept>(this.#key, (stored) => change(readKept(stored))).catch(
      this.#failed,
    );
  }

  readonly #failed = (): undefined => void (this.isFleeting = true);
}
