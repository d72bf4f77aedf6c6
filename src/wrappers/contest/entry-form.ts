import type { Identity } from './identity.js';
import type { Filled, KeptRound, Player } from './kept.js';
import type { ContestServer, FormTerms, Terms } from './server.js';

interface Owner {
  readonly server: ContestServer;
  readonly identity: Identity;
  readonly results: { dropAllBut(round?: string): void; send(): void };
  readonly terms?: Terms;
  readonly round?: KeptRound;
  sign(name: string, filled?: Filled): void;
  refresh(): Promise<void>;
}

/** What the organizer asks before a first entry, and the player's say over it. */
export class EntryForm {
  /** Comes back if the server finds a fault. Only this page has it, so the next visitor is never shown it. */
  draft?: Filled;
  /** What came of the player's wish to erase. */
  erasure?: 'detailsErased' | 'notErased';
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** A round has them too, for a reload without a server. */
  get terms(): FormTerms | undefined {
    const { terms, identity } = this.#owner;
    return (terms ?? identity.player.round)?.form;
  }

  isLacking({ filled, form }: Player): boolean {
    return !!this.terms && !filled && form !== 'accepted';
  }

  submit(name: string, fields: Filled['fields']): void {
    const consentText = this.terms?.consent?.text;
    this.erasure = undefined;
    this.#owner.sign(name, (this.draft = { fields, consent: !!consentText, consentText }));
  }

  /** The game on the board can still be entered, should they think again. */
  decline(): void {
    const { identity, results, round } = this.#owner;
    this.draft = undefined;
    identity.change({ form: 'declined' });
    results.dropAllBut(round?.round);
    results.send();
  }

  reopen(): void {
    this.#owner.identity.change({ form: undefined });
    this.#owner.results.send();
  }

  async erase(): Promise<void> {
    const { server, identity } = this.#owner;
    const { key, token } = identity.player;
    try {
      await server.erase(token!);
      identity.change({ form: undefined, filled: undefined }, key);
      this.erasure = 'detailsErased';
    } catch {
      this.erasure = 'notErased';
    }
    await this.#owner.refresh();
  }

  /** Someone else is playing. */
  clear(): void {
    this.draft = this.erasure = undefined;
  }
}
