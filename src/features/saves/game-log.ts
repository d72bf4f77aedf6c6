import type { Game } from '../../engine/game.js';
import { RECORD_VERSION } from '../../engine/record.js';
import { keysUnder, transact } from '../../platform/storage.js';
import {
  chunkKey,
  contains,
  logKey,
  type Chunk,
  type Facts,
  type Segment,
  type Summary,
} from './format.js';
import { sweep } from './shelf.js';

/** The single moves are merged in blocks of this many, so that a long game is quick to read. */
const BLOCK = 256;

/** Writes one game, and only what is new of it. No write waits for a read, since the tab may be closing. */
export class GameLog {
  readonly key: string;
  movedAt: number;
  #isDropped = false;
  readonly #id: string;
  /** What earlier visits stored. It is replaced, and never changed, so a write can tell that it is outdated. */
  #inherited: Segment[];
  /** How many entries are known to be stored. */
  #stored: number;

  /** `from` is the save that `game` was read from. */
  constructor(
    readonly slot: string,
    readonly game: Game,
    from?: Summary,
    id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('-'),
  ) {
    this.#id = id;
    this.key = `${slot.slice(0, -1)},"${this.#id}"]`;
    this.movedAt = from?.movedAt ?? 0;
    this.#inherited = from?.segments ?? [];
    this.#stored = this.#base;
  }

  /** Whether every move so far is in storage. */
  get isStored(): boolean {
    return this.#stored > this.game.inputs.length || !this.game.inputs.length;
  }

  /** Whether a save is this game, now or earlier. */
  holds(save: Summary): boolean {
    const segments = this.#segmentsTo(this.game.inputs.length + 1);
    return contains({ segments }, save);
  }

  summary(facts: Facts): Summary {
    const { key, movedAt } = this;
    const { seed, phase, stamp, view, inputs, recordedVersion: rules } = this.game;
    const segments = this.#segmentsTo(inputs.length + 1);
    const savedAt = Date.now();
    return { ...facts, key, segments, rules, seed, phase, stamp, view, movedAt, savedAt };
  }

  async write(facts: Facts): Promise<void> {
    const written = await transact(
      'readwrite',
      (store) => !this.#isDropped && this.#put(store, facts),
    );
    if (!written || written.inherited !== this.#inherited) return;
    if (written.anchor && !written.anchor.result) {
      // Another tab has dropped this game, or the browser has cleared it.
      this.#inherited = [];
      this.#stored = 0;
      return this.write(facts);
    }
    this.#stored = Math.max(this.#stored, written.length);
  }

  /** Removes the game, but not what another tab has made of it. */
  drop(): Promise<void> {
    this.#isDropped = true;
    return sweep(this.slot, (save) => this.holds(save));
  }

  get #base(): number {
    return this.#inherited.at(-1)?.[1] ?? 0;
  }

  #segmentsTo(length: number): Segment[] {
    return length > this.#base ? [...this.#inherited, [this.#id, length]] : this.#inherited;
  }

  #put(
    store: IDBObjectStore,
    facts: Facts,
  ): { anchor?: IDBRequest; inherited: Segment[]; length: number } {
    const { seed, options, setup, inputs, rules } = this.game;
    const length = inputs.length + 1;
    let start = this.#stored;
    // Check that the previous log still exists. Its first chunk is enough, since logs are deleted whole.
    const [last, before] = [...this.#segmentsTo(start)].reverse();
    const anchor = last && store.getKey(chunkKey(last[0], before?.[1] ?? 0));
    if (length - (start - (start % BLOCK)) >= BLOCK && length > start) {
      start = Math.max(this.#base, start - (start % BLOCK));
      store.delete(IDBKeyRange.bound(chunkKey(this.#id, start), keysUnder(logKey(this.#id)).upper));
    }
    if (length > start) {
      const deal = { version: RECORD_VERSION, game: rules.game, seed, options, setup };
      const entries = start ? inputs.slice(start - 1) : [deal, ...inputs];
      store.put([start, JSON.stringify(entries)] satisfies Chunk, chunkKey(this.#id, start));
    }
    store.put(this.summary(facts), this.key);
    store.transaction.commit?.();
    return { anchor, inherited: this.#inherited, length };
  }
}
