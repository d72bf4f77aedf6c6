import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Verdict, VerifyOptions } from '../../../src/engine.js';

/** About two seconds of one core: some eight hours of the jumper. */
const MAX_WORK = 20_000_000;
const MAX_HEAP_MB = 256;
/** The wait for a free worker counts too. */
const TIMEOUT_MS = 20_000;
const MAX_WAITING = 200;

const WORKER = import.meta.url.endsWith('.ts')
  ? 'verify-worker-from-source.mjs'
  : 'verify-worker.js';

/** Verifies records off the event loop, so that the costliest stalls no room. */
export class Verifier {
  readonly #pool = new Piscina({
    filename: new URL(WORKER, import.meta.url).href,
    minThreads: 1,
    maxThreads: Math.max(1, availableParallelism() - 1),
    maxQueue: MAX_WAITING,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });

  /** Rejects when the pool is too busy, which says nothing of the record. */
  async verify(record: string, expect: VerifyOptions['expect']): Promise<Verdict> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      return await this.#pool.run([record, { expect, maxWork: MAX_WORK }], { signal });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return { ok: false, error: `The record needs more than ${MAX_HEAP_MB} MB to check.` };
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
