import { tidyName } from '../../engine/names.js';
import type { Progress } from './progress.js';

export const MAX_NAME_LENGTH = 80;

/** Two spellings of one name give the same. Progress is stored under it, so it must stay the same in every release. */
export function pupilKey(name: string): string {
  return tidyName(name.normalize('NFKC').replace(/\p{Cf}/gu, '')).toLowerCase();
}

interface Register {
  /** What is kept under a pupil's key, if anything is. */
  lookUp(key: string): Promise<Progress | undefined>;
  changed(): void;
}

/** Who is playing a series that is handed in. Nobody is, until they have said so on this visit. */
export class Pupils {
  name: string | null = null;
  /** A name that is in use, while the player is asked whether it is theirs. */
  toConfirm?: string;
  /** A name that the player has typed, and that proved to be someone else's. */
  taken?: string;
  /** Where this tab keeps its pupil, so that a reload costs one tap. */
  #slot?: string;
  /** The name that is being looked up, or was last. */
  #typed?: string;
  readonly #register: Register;

  constructor(register: Register) {
    this.#register = register;
  }

  /** With null, the series keeps nothing. */
  follow(storageKey: string | null): void {
    const slot = storageKey === null ? undefined : `playtags-pupil ${storageKey}`;
    if (slot === this.#slot) return;
    this.#slot = slot;
    if (this.name === null)
      this.toConfirm = this.#inTab((tab, key) => tab.getItem(key)) ?? undefined;
  }

  async enter(typed: string): Promise<void> {
    const name = (this.#typed = tidyName(typed));
    if (!pupilKey(name)) return;
    const known = await this.#register.lookUp(pupilKey(name));
    if (name !== this.#typed) return;
    if (!known) return this.#become(name);
    this.toConfirm = known.name ?? name;
    this.#register.changed();
  }

  /** The answer to "Is this you?". */
  confirm(isMe: boolean): void {
    const typed = this.#typed;
    this.#become(isMe ? this.toConfirm! : null);
    if (!isMe) this.taken = typed;
  }

  leave(): void {
    this.#become(null);
  }

  #become(name: string | null): void {
    this.name = name;
    this.toConfirm = this.taken = this.#typed = undefined;
    this.#inTab((tab, key) => (name ? tab.setItem(key, name) : tab.removeItem(key)));
    this.#register.changed();
  }

  #inTab<Value>(job: (tab: Storage, key: string) => Value): Value | undefined {
    try {
      return this.#slot ? job(sessionStorage, this.#slot) : undefined;
    } catch {
      // The name is then typed again.
    }
  }
}
