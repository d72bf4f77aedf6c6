import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Refusal } from '../refusal.js';
import type { Outcome, Tasks } from './worker.js';

const WORKER = import.meta.url.endsWith('.ts') ? 'worker-from-source.mjs' : 'worker.js';

interface PoolSettings {
  maxWaiting: number;
  /** The wait for a free worker counts too. */
  timeoutMs: number;
  maxHeapMb: number;
  /** The pool grows to this many threads, or to all cores but one if that is more. */
  threads: number;
  /** Makes the error for a full queue, a timeout or a shutdown, which say nothing of the task. */
  busy(): Error;
}

export const isOutOfMemory = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';

/** Runs the tasks of `worker.ts` off the event loop. */
export class WorkerPool {
  readonly #pool: Piscina;
  #isClosed = false;

  constructor(readonly settings: PoolSettings) {
    this.#pool = new Piscina({
      filename: new URL(WORKER, import.meta.url).href,
      minThreads: 1,
      maxThreads: Math.max(settings.threads, availableParallelism() - 1),
      idleTimeout: 10_000,
      resourceLimits: { maxOldGenerationSizeMb: settings.maxHeapMb },
    });
  }

  /** Rejects with the task's own `Refusal`, if it throws one. */
  async run<Name extends keyof Tasks>(
    name: Name,
    ...details: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { maxWaiting, timeoutMs, busy } = this.settings;
    if (this.#pool.queueSize >= maxWaiting) throw busy();
    const signal = AbortSignal.timeout(timeoutMs);
    const outcome: Outcome = await this.#pool.run([name, details], { signal }).catch((error) => {
      throw signal.aborted || this.#isClosed ? busy() : error;
    });
    if ('refusal' in outcome) throw new Refusal(...outcome.refusal);
    return outcome.result as never;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }
}
