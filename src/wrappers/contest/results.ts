import { Outbox } from '../outbox.js';
import type { Memory, Unsent } from './memory.js';
import { Refused, type ContestServer } from './server.js';
import type { EnteredDetail } from './types.js';

/** Where the player's results stand. */
export type Delivery =
  | { state: 'idle' | 'sending' | 'waiting' }
  | { state: 'naming'; isRefused?: boolean }
  | ({ state: 'entered' } & EnteredDetail)
  | { state: 'refused'; refusal: Refused };

/** These are about the result itself. Others, such as a wrong origin, are the owner's to mend. */
const FINAL = /^(record|assisted|lost|round|entered|closed|size)$/;

interface Sender {
  readonly server: ContestServer;
  readonly memory: Memory;
  /** Whether the contest's element is in a page. */
  readonly isConnected: boolean;
  /** The name that the page gives. */
  readonly player: string | null;
  delivered(delivery: Delivery): void;
}

/** Enters the player's results under their name, one at a time. */
export class Results {
  delivery: Delivery = { state: 'idle' };
  readonly outbox = new Outbox<Unsent>({
    deliver: (unsent) =>
      this.#name ? this.#enter(unsent[0], this.#name) : this.#stampNext(unsent),
    store: (change) => this.#sender.memory.change(({ unsent }) => ({ unsent: change(unsent) })),
    delayed: (): void => {
      this.#set({ state: 'waiting' });
      if (!this.#sender.isConnected) this.outbox.stop();
    },
  });
  #refusedName?: string;
  readonly #stamped = new Set<string>();
  readonly #sender: Sender;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  sign(name: string): void {
    this.#refusedName = undefined;
    this.#sender.memory.change(() => ({ name }));
    this.outbox.send();
  }

  /** Forgets the last answer, when another game begins. */
  clear(): void {
    if (!this.outbox.letters.length) this.#set({ state: 'idle' });
  }

  get #name(): string | undefined {
    const { player, memory } = this.#sender;
    return (
      [player, memory.kept.name].find((name) => name && name !== this.#refusedName) ?? undefined
    );
  }

  async #enter({ round, record }: Unsent, name: string): Promise<boolean> {
    const { server, memory } = this.#sender;
    let delivery: Delivery;
    if (this.delivery.state !== 'waiting') this.#set({ state: 'sending' });
    try {
      delivery = { state: 'entered', ...(await server.enter(round, record, name)) };
    } catch (refusal) {
      if (!(refusal instanceof Refused)) throw refusal;
      if (refusal.code === 'name') {
        this.#refusedName = name;
        memory.change((kept) => (kept.name === name ? { name: undefined } : {}));
        return true;
      }
      if (!FINAL.test(refusal.code)) throw refusal;
      delivery = { state: 'refused', refusal };
    }
    this.outbox.remove((unsent) => unsent.record === record);
    this.#set(delivery);
    return true;
  }

  /** Asks for a name, and stops the server's clock meanwhile. Gives whether it had one to stop. */
  #stampNext(unsent: Unsent[]): Promise<boolean> | boolean {
    if (this.delivery.state !== 'naming')
      this.#set({ state: 'naming', isRefused: !!this.#refusedName });
    const next = unsent.find(({ round }) => !this.#stamped.has(round));
    if (!next) return false;
    this.#stamped.add(next.round);
    // The entry itself will bring any refusal, and is a first arrival too.
    return Promise.allSettled([this.#sender.server.finish(next.round, next.record)]).then(
      () => true,
    );
  }

  #set(delivery: Delivery): void {
    this.#sender.delivered((this.delivery = delivery));
  }
}
