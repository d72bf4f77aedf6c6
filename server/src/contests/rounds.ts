import type { Selectable } from 'kysely';
import { Refusal } from '../refusal.js';
import { hashOf, newToken } from '../tokens.js';
import type { Db, Tables } from './tables.js';

/** A record that has come for a round. `arrivedAt` is when it first did. */
export interface Arrival {
  round: Selectable<Tables['contest_rounds']>;
  json: string;
  hash: string;
  arrivedAt: number;
}

export const unknownRound = (): Refusal =>
  new Refusal(422, 'round', 'This round is unknown, or too old.');

/** One contest's deals, and the server's clock on each. */
export class Rounds {
  constructor(
    readonly contest: string,
    readonly db: Db,
  ) {}

  /** The one seed of a day. */
  async seedOf(day: string): Promise<string> {
    const { seed } = await this.db
      .insertInto('contest_days')
      .values({ contest: this.contest, day, seed: newToken() })
      .onConflict((conflict) => conflict.columns(['contest', 'day']).doUpdateSet({ day }))
      .returning('seed')
      .executeTakeFirstOrThrow();
    return seed;
  }

  /** Starts a round's clock, and resolves to its id. */
  async add(transaction: Db, player: string, seed: string): Promise<string> {
    const id = newToken();
    await transaction
      .insertInto('contest_rounds')
      .values({ id, contest: this.contest, player, seed, dealt_at: Date.now() })
      .execute();
    return id;
  }

  async receive(id: unknown, record: unknown): Promise<Arrival> {
    const now = Date.now();
    const query = this.db.selectFrom('contest_rounds').selectAll();
    const isId = typeof id === 'string' && /^[\w-]+$/.test(id);
    const round = isId && (await query.where('id', '=', id).executeTakeFirst());
    if (!round || round.contest !== this.contest) throw unknownRound();
    const json = typeof record === 'string' ? record : JSON.stringify(record ?? null);
    const hash = hashOf(json);
    const arrivedAt = round.record_hash === hash ? round.arrived_at! : now;
    return { round, json, hash, arrivedAt: Math.max(round.dealt_at, arrivedAt) };
  }

  /** Stops the round's clock for this very record. */
  async stamp({ round, hash, arrivedAt }: Arrival): Promise<void> {
    if (round.record_hash === hash) return;
    await this.db
      .updateTable('contest_rounds')
      .set({ record_hash: hash, arrived_at: arrivedAt })
      .where('id', '=', round.id)
      .execute();
  }
}
