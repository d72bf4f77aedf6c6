import { Outbox } from '../outbox.js';
import type { Identity } from './identity.js';
import { playerIn, type Unsent } from './kept.js';
import type { Memory } from './memory.js';
import { Refused, type Answer, type ContestServer } from './server.js';
import { timingOf } from './timing.js';

/** Where the player's results stand. */
export type Delivery =
  | { state: 'idle' | 'sending' | 'waiting' }
  | { state: 'naming'; isRefused?: boolean }
  | { state: 'entered'; answer: Answer }
  | { state: 'refused'; refusal: Refused };

/** These are about the result itself. Others, such as a wrong origin, are the owner's to mend. */
const FINAL = /^(record|assisted|lost|round|entered|closed|size)$/;
/** The server's clock runs until a result arrives. */
const LONGEST_WAIT_MS = 2000;

const isFinal = (error: unknown): error is Refused =>
  error instanceof Refused && FINAL.test(error.code);

interface Sender {
  readonly server: ContestServer;
  readonly memory: Memory;
  readonly identity: Identity;
  /** Whether the contest's element is in a page. */
  readonly isConnected: boolean;
  delivered(delivery: Delivery): void;
}

/** Enters the results of all who play in this browser, one at a time, and tells of the present player's. */
export class Results {
  delivery: Delivery = { state: 'idle' };
  readonly outbox = new Outbox<Unsent>({
    longestWaitMs: LONGEST_WAIT_MS,
    deliver: () => this.#deliver(),
    store: (change) =>
      this.#sender.memory.change((kept) => ({ ...kept, unsent: change(kept.unsent) })),
    delayed: (): void => {
      // The player is told that it is kept only once it is.
      void this.#sender.memory.written.then(() => {
        if (this.#ownUnsent.some((result) => this.#nameFor(result)))
          this.#set({ state: 'waiting' });
      });
      if (!this.#sender.isConnected) this.outbox.stop();
    },
  });
  readonly #stamped = new Set<string>();
  readonly #sender: Sender;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** Sends what the memory holds, under the names that it has now. */
  send(): void {
    this.outbox.letters = this.#sender.memory.kept.unsent;
    this.outbox.send();
  }

  /** Forgets the last answer, when another game or another player begins. */
  clear(): void {
    if (!this.#ownUnsent.length) this.#set({ state: 'idle' });
  }

  get #ownUnsent(): Unsent[] {
    const { memory, identity } = this.#sender;
    return memory.kept.unsent.filter(({ player }) => player === identity.key);
  }

  #nameFor({ player }: Unsent): string | undefined {
    return playerIn(this.#sender.memory.kept, player).name;
  }

  async #deliver(): Promise<boolean> {
    const [own] = this.#ownUnsent;
    const { state } = this.delivery;
    if (own && !this.#nameFor(own)) {
      if (state !== 'naming') this.#set({ state: 'naming' });
    } else if (own && state !== 'waiting') this.#set({ state: 'sending' });
    const stamping = this.#stampAll();
    // An entry stops the clock too, so it is tried whatever came of that.
    await stamping.catch(() => {});
    const next = this.outbox.letters.find((result) => this.#nameFor(result));
    await (next ? this.#enter(next) : stamping);
    return !!next;
  }

  /** Stops the server's clock at once, so that no name and no other result holds it up. */
  async #stampAll(): Promise<void> {
    for (const { round, record } of this.outbox.letters) {
      if (this.#stamped.has(round)) continue;
      // The entry will bring the same refusal.
      await this.#sender.server.finish(round, record).catch((error: unknown) => {
        if (!isFinal(error)) throw error;
      });
      this.#stamped.add(round);
    }
  }

  async #enter(result: Unsent): Promise<void> {
    const { server, memory, identity } = this.#sender;
    const { round, record } = result;
    const { name, token } = playerIn(memory.kept, result.player);
    const outcome = await server.enter({ round, record, name: name!, token }).catch((error) => {
      if (isFinal(error) || (error as Refused).code === 'name') return error as Refused;
      throw error;
    });
    // Its player may have corrected their name meanwhile.
    const { player } = memory.kept.unsent.find((other) => other.round === round) ?? result;
    let delivery: Delivery;
    if (!(outcome instanceof Refused)) {
      identity.change({ timing: timingOf(result, outcome.timeMs) }, player);
      delivery = { state: 'entered', answer: outcome };
    } else if (outcome.code === 'name') {
      identity.change({ name: undefined }, player);
      delivery = { state: 'naming', isRefused: true };
    } else delivery = { state: 'refused', refusal: outcome };
    if (delivery.state !== 'naming') this.outbox.remove((other) => other.round === round);
    if (player === identity.key) this.#set(delivery);
  }

  #set(delivery: Delivery): void {
    this.#sender.delivered((this.delivery = delivery));
  }
}
