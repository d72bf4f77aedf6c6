import { Outbox } from '../outbox.js';
import type { EntryForm } from './entry-form.js';
import type { Identity } from './identity.js';
import { playerIn, type Player, type Unsent } from './kept.js';
import type { Memory } from './memory.js';
import { Refused, type Answer, type ContestServer } from './server.js';
import { timingOf } from './timing.js';

/** Where the player's results stand. */
export type Delivery =
  | { state: 'idle' | 'sending' | 'waiting' | 'declined' }
  /** For a name or the entry form. `faulty` is `name`, or the field that the server has refused. */
  | { state: 'asking'; faulty?: string }
  | { state: 'entered'; answer: Answer; isUnfinished?: boolean }
  | { state: 'refused'; refusal: Refused };

/** These are about the result itself. Others, such as a wrong origin, are the owner's to mend. */
const FINAL = /^(record|assisted|lost|round|entered|closed|size)$/;
/** The player can mend these. */
const MENDABLE = /^(name|field|consent)$/;
/** The server's clock runs until a result arrives. */
const LONGEST_WAIT_MS = 2000;

const isFinal = (error: unknown): error is Refused =>
  error instanceof Refused && FINAL.test(error.code);

interface Sender {
  readonly server: ContestServer;
  readonly memory: Memory;
  readonly identity: Identity;
  readonly form: EntryForm;
  /** Whether the contest's element is in a page. */
  readonly isConnected: boolean;
  readTerms(): Promise<void>;
  delivered(delivery: Delivery): void;
}

/** Enters the results of all who play in this browser, one at a time, and tells of the present player's. */
export class Results {
  delivery: Delivery = { state: 'idle' };
  readonly #outbox = new Outbox<Unsent>({
    longestWaitMs: LONGEST_WAIT_MS,
    deliver: () => this.#deliver(),
    store: (change) =>
      this.#sender.memory.change((kept) => ({ ...kept, unsent: change(kept.unsent) })),
    delayed: (): void => {
      // The player is told that it is kept only once it is.
      void this.#sender.memory.written.then(() => {
        if (this.#ownUnsent.some(this.#canGo)) this.#set({ state: 'waiting' });
      });
      if (!this.#sender.isConnected) this.#outbox.stop();
    },
  });
  readonly #stamped = new Map<string, string>();
  readonly #sender: Sender;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** Stores a result of the present player's, and sends it. */
  add(result: Omit<Unsent, 'player'>): void {
    const { identity } = this.#sender;
    identity.takeGivenName();
    if (identity.player.form === 'declined') this.dropAllBut(result.round);
    this.#outbox.add({ ...result, player: identity.key });
    this.send();
  }

  /** The round of the present player's latest unsent result. */
  get latestRound(): string | undefined {
    return this.#ownUnsent.at(-1)?.round;
  }

  /** Gives up the present player's results of other rounds, but for one that has won the prize. */
  dropAllBut(kept?: string): void {
    const { key, wonRound } = this.#sender.identity.player;
    this.#outbox.remove(
      ({ player, round }) => player === key && round !== kept && round !== wonRound,
    );
    this.clear();
  }

  /** Sends what the memory holds, under the names that it has now. */
  send(): void {
    this.#outbox.letters = this.#sender.memory.kept.unsent;
    this.#tellWait();
    this.#outbox.send();
  }

  /** Forgets the last answer, when another game or another player begins. */
  clear(): void {
    if (!this.#ownUnsent.length) this.#set({ state: 'idle' });
  }

  get #ownUnsent(): Unsent[] {
    const { memory, identity } = this.#sender;
    return memory.kept.unsent.filter(({ player }) => player === identity.key);
  }

  readonly #canGo = (result: Unsent): boolean => {
    const player = playerIn(this.#sender.memory.kept, result.player);
    return !!player.name && !this.#sender.form.isLacking(player);
  };

  /** Says what the present player's results wait for. */
  #tellWait(): void {
    const [own] = this.#ownUnsent;
    if (!own) return;
    const { identity, form } = this.#sender;
    const isDeclined = identity.player.form === 'declined' && form.terms;
    const onItsWay = this.delivery.state === 'waiting' ? 'waiting' : 'sending';
    const state = this.#canGo(own) ? onItsWay : isDeclined ? 'declined' : 'asking';
    if (state !== this.delivery.state) this.#set({ state });
  }

  async #deliver(): Promise<boolean> {
    this.#tellWait();
    const stamping = this.#stampAll();
    // An entry stops the clock too, so it is tried even if stamping failed.
    await stamping.catch(() => {});
    const next = this.#outbox.letters.find(this.#canGo);
    await (next ? this.#enter(next) : stamping);
    return !!next;
  }

  /** Stops the server's clock at once, so that no name and no other result holds it up. */
  async #stampAll(): Promise<void> {
    // The server keeps one stamp for a round, which the game's end must have.
    const latest = new Map(this.#outbox.letters.map(({ round, record }) => [round, record]));
    for (const [round, record] of latest) {
      if (this.#stamped.get(round) === record) continue;
      // The entry will bring the same refusal.
      await this.#sender.server.finish(round, record).catch((error: unknown) => {
        if (!isFinal(error)) throw error;
      });
      this.#stamped.set(round, record);
    }
  }

  async #enter(result: Unsent): Promise<void> {
    const { server, memory, identity, form } = this.#sender;
    const { round, record, isUnfinished } = result;
    const { name, token, filled } = playerIn(memory.kept, result.player);
    const entry = { ...filled, round, record, name: name!, token };
    const outcome = await server.enter(entry).catch(async (error: Refused) => {
      if (!MENDABLE.test(error.code) && !FINAL.test(error.code)) throw error;
      if (error.field) await this.#sender.readTerms();
      return error;
    });
    // Its player may have corrected their name meanwhile.
    const { player } = memory.kept.unsent.find((other) => other.round === round) ?? result;
    const change = (change: Partial<Player>): void => identity.change(change, player);
    let delivery: Delivery;
    if (!(outcome instanceof Refused)) {
      if (filled) change({ filled: undefined, form: 'accepted' });
      if (!isUnfinished) change({ timing: timingOf(result, outcome.timeMs) });
      delivery = { state: 'entered', answer: outcome, isUnfinished };
    } else if (outcome.code === 'name') {
      change({ name: undefined, filled: undefined });
      delivery = { state: 'asking', faulty: 'name' };
    } else if (outcome.field) {
      change({ filled: undefined, form: undefined });
      delivery = { state: 'asking', faulty: filled && outcome.field };
    } else delivery = { state: 'refused', refusal: outcome };
    if (delivery.state !== 'asking') {
      this.#outbox.remove((other) => other.round === round && other.record === record);
      form.draft = undefined;
      const isLast = !memory.kept.unsent.some((other) => other.player === player);
      if (filled && isLast) change({ filled: undefined });
    }
    if (player === identity.key) this.#set(delivery);
  }

  #set(delivery: Delivery): void {
    this.#sender.delivered((this.delivery = delivery));
  }
}
