import { readEntry, updateEntry } from '../../platform/storage.js';
import type { Round } from './server.js';

export interface Unsent {
  round: string;
  record: string;
}

/** What a browser keeps of one contest. It is stored as it is: see docs/records.md. */
export interface Kept {
  token?: string;
  name?: string;
  /** The latest round that was begun. `end` is set once its game is over. */
  round?: Round & { end?: 'solved' | 'over' };
  /** Results that the server has not answered yet, the oldest first. */
  unsent: Unsent[];
}

/** Keeps that in storage where there is some, and for the life of the page in any case. */
export class Memory {
  kept: Kept = { unsent: [] };
  readonly #key: string;

  constructor(url: string) {
    this.#key = JSON.stringify(['contest', url]);
  }

  async read(): Promise<void> {
    this.kept = (await readEntry<Kept>(this.#key).catch(() => {})) ?? this.kept;
  }

  /** A change is made to what is stored, not to this copy of it, since another tab may have added a result. */
  change(change: (kept: Kept) => Partial<Kept>): void {
    const apply = (kept: Kept = { unsent: [] }): Kept => ({ ...kept, ...change(kept) });
    this.kept = apply(this.kept);
    updateEntry(this.#key, apply).catch(() => {});
  }
}
