import type { VerifyOptions } from '../../../src/engine.js';
import { WorkerPool, isOutOfMemory } from '../workers/pool.js';
import type { Replayed } from './replay.js';

/** About two seconds of one core: some eight hours of the jumper. */
const MAX_WORK = 20_000_000;
const MAX_HEAP_MB = 256;

/** Verifies records off the event loop, so that the costliest stalls no room. */
export class Verifier {
  readonly #pool = new WorkerPool({
    // A whole school may enter at once.
    maxWaiting: 2000,
    timeoutMs: 20_000,
    maxHeapMb: MAX_HEAP_MB,
    threads: 1,
    busy: () => new Error('Too many records are waiting to be verified.'),
  });

  /** Rejects when the pool is too busy, which says nothing of the record. */
  async verify(
    record: string,
    expect: VerifyOptions['expect'],
    prizeScore?: number,
  ): Promise<Replayed> {
    try {
      return await this.#pool.run('replayEntry', record, { expect, maxWork: MAX_WORK }, prizeScore);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      return { ok: false, error: `The record needs more than ${MAX_HEAP_MB} MB to check.` };
    }
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
