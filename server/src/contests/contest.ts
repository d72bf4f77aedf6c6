import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database.js';
import { readName } from '../names.js';
import { Refusal } from '../refusal.js';
import { hashOf, newToken } from '../tokens.js';
import { judge, type Judged } from './judge.js';
import { Leaderboard } from './leaderboard.js';
import { Prizes } from './prizes.js';
import type { ContestSettings } from './settings.js';
import type { Db, Tables } from './tables.js';
import type { Verifier } from './verifier.js';

export interface Answer {
  place: number | null;
  prize: string | null;
}

export interface Sent {
  round?: unknown;
  name?: unknown;
  record?: unknown;
}

/** A record that has come for a round. `arrivedAt` is when it first did. */
interface Arrival {
  round: Tables['contest_rounds'];
  json: string;
  hash: string;
  arrivedAt: number;
  /** The round's entry, if it has one. */
  entered?: Answer & { record_hash: string };
}

const unknownRound = (): Refusal => new Refusal(422, 'round', 'This round is unknown, or too old.');

function sameAnswer(
  { record_hash, place, prize }: NonNullable<Arrival['entered']>,
  hash: string,
): Answer {
  if (record_hash === hash) return { place, prize };
  throw new Refusal(409, 'entered', 'This round was entered already, with another game.');
}

/** One contest: it deals rounds, and turns their records into entries. */
export class Contest {
  readonly db: Db;
  readonly leaderboard: Leaderboard;
  readonly prizes: Prizes;
  readonly #days: Intl.DateTimeFormat;

  constructor(
    readonly id: string,
    readonly settings: ContestSettings,
    { db, dialect }: Database,
    readonly verifier: Verifier,
    readonly log: FastifyBaseLogger,
  ) {
    this.db = db.withTables<Tables>();
    this.leaderboard = new Leaderboard(id);
    this.prizes = new Prizes(id, settings.prize, dialect);
    // Swedes write a date as 2026-12-25.
    this.#days = new Intl.DateTimeFormat('sv', { timeZone: settings.timeZone });
  }

  dayOf(time: number): string {
    return this.#days.format(time);
  }

  statusAt(time: number): 'early' | 'open' | 'closed' {
    const { opens = -Infinity, closes = Infinity } = this.settings;
    return time < opens ? 'early' : time >= closes ? 'closed' : 'open';
  }

  /** A token that this contest did not make is replaced. */
  async deal(given: unknown): Promise<{ round: string; token: string; seed: string }> {
    const [contest, id, dealt_at] = [this.id, newToken(), Date.now()];
    this.#requireOpen(dealt_at);
    const seed =
      this.settings.seeds === 'daily' ? await this.#seedOf(this.dayOf(dealt_at)) : newToken();
    return this.db.transaction().execute(async (transaction) => {
      const isKnown =
        typeof given === 'string' &&
        (await this.#updatePlayer(transaction, hashOf(given), { dealt_at }));
      const token = isKnown ? given : newToken();
      const player = hashOf(token);
      if (!isKnown)
        await transaction
          .insertInto('contest_players')
          .values({ contest, player, is_hidden: 0, dealt_at })
          .execute();
      await transaction
        .insertInto('contest_rounds')
        .values({ id, contest, player, seed, dealt_at })
        .execute();
      return { round: id, token, seed };
    });
  }

  /** Stops the round's clock for this very record, while the player thinks of a name. */
  async finish(sent: Sent): Promise<void> {
    await this.#stamp(await this.#receive(sent));
  }

  async enter(sent: Sent, address: string): Promise<Answer> {
    const arrival = await this.#receive(sent);
    const { round, json, hash, arrivedAt, entered } = arrival;
    if (entered) return sameAnswer(entered, hash);
    this.#requireOpen(arrivedAt);
    try {
      const name = readName(sent.name);
      const { game, options } = this.settings;
      const verdict = await this.verifier.verify(json, { game, options, seed: round.seed });
      const judged = judge(this.settings, verdict, arrivedAt - round.dealt_at);
      return await this.#store(arrival, judged, name, hashOf(address));
    } catch (error) {
      // The same record may come again, and the wait is not the player's time.
      if (!(error instanceof Refusal) || error.code === 'name') await this.#stamp(arrival);
      throw error;
    }
  }

  #requireOpen(time: number): void {
    const status = this.statusAt(time);
    if (status === 'open') return;
    const { opens, closes, timeZone } = this.settings;
    const date = new Date(status === 'early' ? opens! : closes!).toLocaleString('en-GB', {
      dateStyle: 'long',
      timeStyle: 'long',
      timeZone,
    });
    throw new Refusal(
      403,
      status,
      `This contest ${status === 'early' ? 'opens' : 'closed'} on ${date}.`,
    );
  }

  async #seedOf(day: string): Promise<string> {
    const { seed } = await this.db
      .insertInto('contest_days')
      .values({ contest: this.id, day, seed: newToken() })
      .onConflict((conflict) => conflict.columns(['contest', 'day']).doUpdateSet({ day }))
      .returning('seed')
      .executeTakeFirstOrThrow();
    return seed;
  }

  async #receive({ round: id, record }: Sent): Promise<Arrival> {
    const now = Date.now();
    const round =
      typeof id === 'string' &&
      /^[\w-]+$/.test(id) &&
      (await this.db
        .selectFrom('contest_rounds')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst());
    if (!round || round.contest !== this.id) throw unknownRound();
    const json = typeof record === 'string' ? record : JSON.stringify(record ?? null);
    const hash = hashOf(json);
    const arrivedAt = Math.max(
      round.dealt_at,
      round.record_hash === hash ? round.arrived_at! : now,
    );
    return { round, json, hash, arrivedAt, entered: await this.#entryOf(this.db, round.id) };
  }

  async #stamp({ round, hash, arrivedAt }: Arrival): Promise<void> {
    if (round.record_hash === hash) return;
    await this.db
      .updateTable('contest_rounds')
      .set({ record_hash: hash, arrived_at: arrivedAt })
      .where('id', '=', round.id)
      .execute();
  }

  #entryOf(db: Db, round: string): Promise<Arrival['entered']> {
    return db
      .selectFrom('contest_entries')
      .select(['record_hash', 'place', 'prize'])
      .where('round', '=', round)
      .executeTakeFirst();
  }

  /** Returns whether there is such a player, whose row is then locked. */
  async #updatePlayer(
    transaction: Db,
    player: string,
    change: Partial<Tables['contest_players']>,
  ): Promise<boolean> {
    const { numUpdatedRows } = await transaction
      .updateTable('contest_players')
      .set(change)
      .where('contest', '=', this.id)
      .where('player', '=', player)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  #store(
    { round, hash, arrivedAt }: Arrival,
    judged: Judged,
    name: string,
    address: string,
  ): Promise<Answer> {
    const { player, dealt_at } = round;
    const { score, moves, isWin, first } = judged;
    const result = { player, score, moves, time_ms: arrivedAt - dealt_at, entered_at: arrivedAt };
    // A daily deal belongs to its own day, however late it is finished.
    const day = this.dayOf(this.settings.seeds === 'daily' ? dealt_at : arrivedAt);
    return this.db.transaction().execute(async (transaction) => {
      // From here on, this player's other requests wait, in any process.
      if (!(await this.#updatePlayer(transaction, player, { name }))) throw unknownRound();
      const entered = await this.#entryOf(transaction, round.id);
      if (entered) return sameAnswer(entered, hash);
      const best = await this.leaderboard.add(transaction, day, { ...result, first });
      const place = await this.leaderboard.placeOf(transaction, best);
      const claim = { player, address, day: this.dayOf(Date.now()) };
      const { prize = null, hasRunOut = false } = isWin
        ? await this.prizes.award(transaction, claim)
        : {};
      if (hasRunOut) this.log.warn({ contest: this.id }, 'The prize codes have run out');
      await transaction
        .insertInto('contest_entries')
        .values({
          ...result,
          contest: this.id,
          round: round.id,
          record_hash: hash,
          is_win: +isWin,
          place,
          prize,
        })
        .execute();
      return { place, prize };
    });
  }
}
