import { Refusal } from '../refusal.js';
import type { Db } from './store.js';

/** Moves, checkpoints and other processes' rooms are counted this late at most. */
const RECOUNT_MS = 5000;

/** How much all rooms hold. The sum reads every room, so it is not made again for each new one. */
export class Space {
  #bytes = 0;
  #countedAt = -Infinity;

  constructor(
    readonly db: Db,
    readonly maxBytes: number,
  ) {}

  /** Runs `store`, which adds `bytes` or frees them. Refuses if they would not fit. */
  async use<T>(bytes: number, store: () => Promise<T>): Promise<T> {
    if (performance.now() - this.#countedAt > RECOUNT_MS) await this.#count();
    if (bytes > 0 && this.#bytes + bytes > this.maxBytes)
      throw new Refusal(413, 'storage', 'The server has no space for another puzzle.');
    this.#bytes += bytes;
    try {
      return await store();
    } catch (error) {
      this.#bytes -= bytes;
      throw error;
    }
  }

  async #count(): Promise<void> {
    const query = this.db.selectFrom('rooms').select(({ fn }) => fn.sum<number>('bytes').as('sum'));
    this.#bytes = (await query.executeTakeFirstOrThrow()).sum ?? 0;
    this.#countedAt = performance.now();
  }
}
