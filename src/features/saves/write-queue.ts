import type { Store } from '../../platform/store.js';
import type { Facts } from './format.js';
import type { GameLog } from './game-log.js';
import { markCounted } from './shelf.js';

/** The writes of one game. They reach storage in order, and a burst of moves is written once. */
export class WriteQueue {
  /** How far the game was when it was last queued. */
  #inputs = 0;
  #moment = '';
  #due?: Facts;
  readonly #store: Store;

  /** `isStored` is for a game that has just been read. */
  constructor(
    store: Store,
    readonly log: GameLog,
    isStored: boolean,
  ) {
    this.#store = store;
    if (isStored) this.#catchUp();
  }

  /** Whether the game has had a move, or has ended, since it was last queued. */
  get hasMoved(): boolean {
    const { inputs, phase } = this.log.game;
    return inputs.length !== this.#inputs || (phase !== 'playing' && this.hasChanged);
  }

  /** Whether its clock or its view is another by now. */
  get hasChanged(): boolean {
    return this.#now !== this.#moment;
  }

  /** Writes the game by the end of this task, or at the next `flush`. */
  add(facts: Facts): void {
    if (!this.#due) queueMicrotask(() => this.flush());
    this.#due = facts;
    this.#catchUp();
  }

  /** Hands what is due to storage now, and so before any later read or write. */
  flush(): void {
    const { log } = this;
    const facts = this.#due;
    this.#due = undefined;
    if (!facts) return;
    this.#store.retryUntilDone(log.key, async () => {
      await log.write(facts);
      // By now the best, the streak and the like have been handed to storage too.
      if (facts.isUncounted) await markCounted(log.key);
    });
  }

  drop(): void {
    this.#due = undefined;
    this.#store.retryUntilDone(this.log.key, () => this.log.drop());
  }

  get #now(): string {
    const { stamp, view } = this.log.game;
    return JSON.stringify([stamp, view]);
  }

  #catchUp(): void {
    this.#inputs = this.log.game.inputs.length;
    this.#moment = this.#now;
  }
}
