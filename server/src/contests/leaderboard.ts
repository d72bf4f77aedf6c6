import { sql } from 'kysely';
import type { Db, Result } from './tables.js';

/** A place is found by counting those ahead, so the count stops here. */
const MAX_PLACE = 1000;
const LEADERS = 20;
const NEIGHBOURS = 2;
/** Stands for a name that the owner has hidden. */
const HIDDEN = '•••';

export interface Leader {
  name: string;
  score: number;
  moves: number;
  timeMs: number;
  /** Set for an arcade game that was played at the slow pace. */
  isSlow?: true;
}

export interface Standing {
  place: number | null;
  /** The player and those nearest to them, best first. */
  near: (Leader & { place: number | null; isYou: boolean })[];
}

type Best = Result & { first: number; player: string };

/** Of `contest_bests`, the best first. */
export const ORDER = sql`first, time_ms, entered_at, player`;
const REVERSED = sql`first desc, time_ms desc, entered_at desc, player desc`;
const keyOf = ({ first, time_ms, entered_at, player }: Best): unknown =>
  sql`(${first}, ${time_ms}, ${entered_at}, ${player})`;

/** Each player's best entry, in order. Every query walks a bounded stretch of one index. */
export class Leaderboard {
  constructor(readonly contest: string) {}

  /** Keeps an entry wherever it is the player's best, and returns their best of all time. */
  async add(db: Db, day: string, entry: Best): Promise<Best> {
    const rows = ['all', day].map((period) => ({ ...entry, contest: this.contest, period }));
    const { first, score, moves, time_ms, is_slow, entered_at } = entry;
    const kept = await db
      .insertInto('contest_bests')
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(['contest', 'player', 'period'])
          .doUpdateSet({ first, score, moves, time_ms, is_slow, entered_at })
          .where(
            sql<boolean>`(excluded.first, excluded.time_ms) < (contest_bests.first, contest_bests.time_ms)`,
          ),
      )
      .returning('period')
      .execute();
    return kept.some(({ period }) => period === 'all')
      ? entry
      : (await this.#bestOf(db, entry.player))!;
  }

  async placeOf(db: Db, best: Best): Promise<number | null> {
    const { rows } = await sql<{ ahead: number }>`
      select count(*) as ahead from (
        select 1 from contest_bests
        where contest = ${this.contest} and period = 'all' and (${ORDER}) < ${keyOf(best)}
        order by ${ORDER} limit ${sql.lit(MAX_PLACE)}
      ) as those`.execute(db);
    return rows[0].ahead < MAX_PLACE ? rows[0].ahead + 1 : null;
  }

  leaders(db: Db, period: string): Promise<Leader[]> {
    return this.#stretch(db, period, sql`true`, ORDER, LEADERS);
  }

  async standingOf(db: Db, player: string): Promise<Standing> {
    const best = await this.#bestOf(db, player);
    if (!best) return { place: null, near: [] };
    const place = await this.placeOf(db, best);
    const ahead = await this.#stretch(
      db,
      'all',
      sql`(${ORDER}) < ${keyOf(best)}`,
      REVERSED,
      NEIGHBOURS,
    );
    const rest = await this.#stretch(
      db,
      'all',
      sql`(${ORDER}) >= ${keyOf(best)}`,
      ORDER,
      NEIGHBOURS + 1,
    );
    const near = [...ahead, ...rest].map((leader, index) => ({
      ...leader,
      place: place && place + index - ahead.length,
      isYou: index === ahead.length,
    }));
    return { place, near };
  }

  #bestOf(db: Db, player: string): Promise<Best | undefined> {
    return db
      .selectFrom('contest_bests')
      .selectAll()
      .where('contest', '=', this.contest)
      .where('player', '=', player)
      .where('period', '=', 'all')
      .executeTakeFirst();
  }

  /** The first rows in `order` that meet a condition, the best first. */
  async #stretch(
    db: Db,
    period: string,
    condition: unknown,
    order: unknown,
    count: number,
  ): Promise<Leader[]> {
    const { rows } = await sql<Leader & { is_slow: number }>`
      select
        (select case when is_hidden = 1 then ${HIDDEN} else name end from contest_players
          where contest = best.contest and player = best.player) as name,
        score, moves, time_ms as "timeMs", is_slow
      from (
        select * from contest_bests where contest = ${this.contest} and period = ${period} and ${condition}
        order by ${order} limit ${sql.lit(count)}
      ) as best order by ${ORDER}`.execute(db);
    return rows.map(({ is_slow, ...leader }) => (is_slow ? { ...leader, isSlow: true } : leader));
  }
}
