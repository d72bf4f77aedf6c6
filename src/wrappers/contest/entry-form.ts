import type { Identity } from './identity.js';
import type { Filled, Player } from './kept.js';
import type { ContestServer, FormTerms, Terms } from './server.js';

interface Owner {
  readonly server: ContestServer;
  readonly identity: Identity;
  readonly results: {
    dropAllBut(round?: string): void;
    readonly latestRound?: string;
    send(): void;
  };
  readonly terms?: Terms;
  changed(): void;
  sign(name: string, filled?: Filled): void;
  refresh(): Promise<void>;
}

/** What the organizer asks before a first entry, and the player's say over it. */
export class EntryForm {
  /** Comes back if the server finds a fault. Only this page has it, so the next visitor is never shown it. */
  draft?: Filled;
  /** The name that was typed, where someone has entered under it in this browser. */
  taken?: string;
  /** What came of the player's wish to erase. */
  erasure?: 'detailsErased' | 'notErased';
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** A kept round has them too, for a reload while the server is down. */
  get terms(): FormTerms | undefined {
    const { terms, identity } = this.#owner;
    return (terms ?? identity.player.round)?.form;
  }

  isLacking({ filled, form }: Player): boolean {
    return !!this.terms && !filled && form !== 'accepted';
  }

  submit(name: string, fields: Filled['fields']): void {
    const { identity } = this.#owner;
    // A namesake's details must not replace those of the one who has the place.
    this.taken = !identity.player.name && identity.hasEntered(name) ? name : undefined;
    if (this.taken) return this.#owner.changed();
    const consentText = this.terms?.consent?.text;
    this.erasure = undefined;
    this.#owner.sign(name, (this.draft = { fields, consent: !!consentText, consentText }));
  }

  /** Takes the result to the player who has that name, and who has filled in the form. */
  goOnAsTaken(): void {
    const name = this.taken!;
    this.taken = undefined;
    this.#owner.sign(name);
  }

  /** Their latest result, and a prize, can still be entered, should they think again. */
  decline(): void {
    const { identity, results } = this.#owner;
    this.draft = this.taken = undefined;
    identity.change({ form: 'declined' });
    results.dropAllBut(results.latestRound);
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
    this.draft = this.erasure = this.taken = undefined;
  }
}
