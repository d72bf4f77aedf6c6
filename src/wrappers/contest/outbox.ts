import type { Timer } from '../../platform/lifetime.js';
import type { Memory } from './memory.js';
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
const RETRY_MS = { first: 1000, last: 30_000 };

interface Sender {
  readonly server: ContestServer;
  readonly memory: Memory;
  readonly timer: Timer;
  /** The name that the page gives. */
  readonly player: string | null;
  delivered(delivery: Delivery): void;
}

/** Sends each result until the server has answered, one at a time. */
export class Outbox {
  delivery: Delivery = { state: 'idle' };
  #isSending = false;
  #retryMs = RETRY_MS.first;
  #refusedName?: string;
  readonly #stamped = new Set<string>();
  readonly #sender: Sender;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  add(round: string, record: string): void {
    this.#sender.memory.change(({ unsent }) => ({ unsent: [...unsent, { round, record }] }));
    void this.send();
  }

  sign(name: string): void {
    this.#refusedName = undefined;
    this.#sender.memory.change(() => ({ name }));
    void this.send();
  }

  /** Forgets the last answer, when another game begins. */
  clear(): void {
    if (!this.#sender.memory.kept.unsent.length) this.#set({ state: 'idle' });
  }

  async send(): Promise<void> {
    const { memory, timer } = this.#sender;
    if (this.#isSending) return;
    this.#isSending = true;
    timer.clear();
    try {
      while (memory.kept.unsent.length) {
        if (this.#name) await this.#enterNext(this.#name);
        else if (!(await this.#stampNext())) break;
      }
      this.#retryMs = RETRY_MS.first;
    } catch {
      if (this.#name) this.#set({ state: 'waiting' });
      timer.set(this.#retryMs, () => void this.send());
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.last);
    }
    this.#isSending = false;
  }

  get #name(): string | undefined {
    const { player, memory } = this.#sender;
    return (
      [player, memory.kept.name].find((name) => name && name !== this.#refusedName) ?? undefined
    );
  }

  async #enterNext(name: string): Promise<void> {
    const { server, memory } = this.#sender;
    const [{ round, record }] = memory.kept.unsent;
    let delivery: Delivery;
    if (this.delivery.state !== 'waiting') this.#set({ state: 'sending' });
    try {
      delivery = { state: 'entered', ...(await server.enter(round, record, name)) };
    } catch (refusal) {
      if (!(refusal instanceof Refused)) throw refusal;
      if (refusal.code === 'name') {
        this.#refusedName = name;
        return memory.change((kept) => (kept.name === name ? { name: undefined } : {}));
      }
      if (!FINAL.test(refusal.code)) throw refusal;
      delivery = { state: 'refused', refusal };
    }
    memory.change(({ unsent }) => ({ unsent: unsent.filter((other) => other.record !== record) }));
    this.#set(delivery);
  }

  /** Asks for a name, and stops the server's clock meanwhile. Returns whether it had one to stop. */
  async #stampNext(): Promise<boolean> {
    const { server, memory } = this.#sender;
    if (this.delivery.state !== 'naming')
      this.#set({ state: 'naming', isRefused: !!this.#refusedName });
    const next = memory.kept.unsent.find(({ round }) => !this.#stamped.has(round));
    if (!next) return false;
    this.#stamped.add(next.round);
    // The entry itself will bring any refusal, and is a first arrival too.
    await server.finish(next.round, next.record).catch(() => {});
    return true;
  }

  #set(delivery: Delivery): void {
    this.#sender.delivered((this.delivery = delivery));
  }
}
