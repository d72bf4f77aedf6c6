import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Kysely } from 'kysely';
import type { Database } from './database.js';
import { newToken } from './tokens.js';

const BEAT_MS = 5000;
/** After this long without a beat, the server has been down. */
const GAP_MS = 3 * BEAT_MS;
/** `/health` is open to all, so it writes at most once in this time. */
const FRESH_MS = 1000;
const HEALTH_PATIENCE_MS = 3000;
/** A small write may still fit on a disk that has just refused a large one. */
const DISK_DOUBT_MS = 10_000;

/** A stretch of time in which one process could write to the database. */
interface Run {
  id: string;
  began_at: number;
  seen_at: number;
}

/** Whether the server can store anything now, and when it could. */
export class Uptime {
  readonly #db: Kysely<{ server_runs: Run }>;
  readonly #timer = setInterval(() => void this.#beat(), BEAT_MS).unref();
  #run?: Run;
  /** Of the latest beat that was stored, by `performance.now()`, which no change of the date moves. */
  #storedAt = -Infinity;
  #beating?: Promise<boolean>;

  constructor(
    readonly database: Database,
    readonly log: FastifyBaseLogger,
  ) {
    this.#db = database.db.withTables<{ server_runs: Run }>();
  }

  /** Tries a real write, since reads go on through a lock or a full disk. */
  async isHealthy(): Promise<boolean> {
    const now = performance.now();
    if (now - (this.database.diskFailedAt ?? -Infinity) < DISK_DOUBT_MS) return false;
    if (now - this.#storedAt < FRESH_MS) return true;
    return Promise.race([this.#beat(), sleep(HEALTH_PATIENCE_MS, false, { ref: false })]);
  }

  /** For how long, from `time` until now, at least one process has been up. */
  async since(time: number): Promise<number> {
    const query = this.#db.selectFrom('server_runs').selectAll().where('seen_at', '>', time);
    const runs = await query.execute();
    if (this.#isRunning) runs.push({ ...this.#run!, seen_at: Date.now() });
    let [upMs, counted] = [0, time];
    for (const { began_at, seen_at } of runs.sort((a, b) => a.began_at - b.began_at)) {
      upMs += Math.max(0, seen_at - Math.max(began_at, counted));
      counted = Math.max(counted, seen_at);
    }
    return upMs;
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beat();
  }

  get #isRunning(): boolean {
    return performance.now() - this.#storedAt < GAP_MS;
  }

  #beat(): Promise<boolean> {
    return (this.#beating ??= this.#store().finally(() => (this.#beating = undefined)));
  }

  async #store(): Promise<boolean> {
    const seen_at = Date.now();
    const run = this.#isRunning ? this.#run! : { id: newToken(), began_at: seen_at, seen_at };
    try {
      await this.#db
        .insertInto('server_runs')
        .values({ ...run, seen_at })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at }))
        .execute();
      [this.#run, this.#storedAt] = [run, performance.now()];
      return true;
    } catch (error) {
      this.log.error(error, 'The database cannot be written');
      return false;
    }
  }
}
