import { sql } from 'kysely';
import type { Db, Tables } from './tables.js';

/** What has happened on a day. An erase takes none of it back. */
export type DailyCount = 'rounds' | 'finishes' | 'entries' | 'prizes';
/** How things stand now. */
export type Level = 'players' | 'codesLeft' | 'owed' | 'heldBack';

type Reason = Tables['contest_owed']['reason'];

const OWED = { codes: 'owed', address: 'heldBack' } as const;
const RECOUNTS = {
  codesLeft: sql`contest_codes where day = ''`,
  owed: sql`contest_owed where reason = 'codes'`,
  heldBack: sql`contest_owed where reason = 'address'`,
};

/**
 * One contest's running figures, so that the owner's page never counts rows. Each changes in the
 * transaction of what it counts. That locks its row, so make it the transaction's last step.
 */
export class Counts {
  constructor(readonly contest: string) {}

  async add(transaction: Db, day: string, name: DailyCount, count = 1): Promise<void> {
    await this.#raise(transaction, day, name, count);
  }

  async shift(transaction: Db, name: Level, count: number): Promise<void> {
    await this.#raise(transaction, '', name, count);
  }

  /** Winners have begun to wait for that reason, or with a negative count, have stopped. */
  shiftOwed(transaction: Db, reason: Reason, count: number): Promise<void> {
    return this.shift(transaction, OWED[reason], count);
  }

  /** A round is finished once, however often its result comes. */
  async finish(transaction: Db, day: string, round: string): Promise<void> {
    if (await this.#markFinished(transaction, round)) await this.add(transaction, day, 'finishes');
  }

  /** Call once the entry is stored. */
  async enter(transaction: Db, day: string, round: string, player: string): Promise<void> {
    const isFinish = await this.#markFinished(transaction, round);
    if ((await this.#entriesOf(transaction, player)) === 1)
      await this.shift(transaction, 'players', 1);
    await this.add(transaction, day, 'entries');
    if (isFinish) await this.add(transaction, day, 'finishes');
  }

  /** Call before the player is deleted, with the codes' lock. */
  async erase(transaction: Db, player: string): Promise<void> {
    const owed = await transaction
      .selectFrom('contest_owed')
      .select('reason')
      .where((row) => row.and({ contest: this.contest, player }))
      .executeTakeFirst();
    if (owed) await this.shiftOwed(transaction, owed.reason, -1);
    if (await this.#entriesOf(transaction, player)) await this.shift(transaction, 'players', -1);
  }

  /** For after a change to many codes or debts at once. It needs the codes' lock. */
  async recountCodes(transaction: Db): Promise<void> {
    const { contest } = this;
    for (const [name, rows] of Object.entries(RECOUNTS)) {
      await sql`insert into contest_counts
        select ${contest}, '', ${name}, count(*) from ${rows} and contest = ${contest}
        on conflict (contest, day, name) do update set count = excluded.count`.execute(transaction);
    }
  }

  /** Sorts the migration's counts into days. The migration could not: only the config has the time zone. */
  adoptPast(db: Db, dayOf: (time: number) => string): Promise<void> {
    return db.transaction().execute(async (transaction) => {
      const query = transaction.deleteFrom('contest_past_counts').returningAll();
      const sums = new Map<string, number>();
      for (const { at, name, count } of await query.where('contest', '=', this.contest).execute()) {
        const key = `${dayOf(at)} ${name}`;
        sums.set(key, (sums.get(key) ?? 0) + count);
      }
      for (const [key, count] of sums)
        await this.add(transaction, ...(key.split(' ') as [string, DailyCount]), count);
    });
  }

  async #raise(db: Db, day: string, name: DailyCount | Level, count: number): Promise<void> {
    await db
      .insertInto('contest_counts')
      .values({ contest: this.contest, day, name, count })
      .onConflict((conflict) =>
        conflict
          .columns(['contest', 'day', 'name'])
          .doUpdateSet({ count: sql`contest_counts.count + excluded.count` }),
      )
      .execute();
  }

  async #markFinished(transaction: Db, id: string): Promise<boolean> {
    const { numUpdatedRows } = await transaction
      .updateTable('contest_rounds')
      .set({ is_finished: 1 })
      .where((row) => row.and({ id, is_finished: 0 }))
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  /** Counts no further than two. */
  async #entriesOf(db: Db, player: string): Promise<number> {
    const query = db.selectFrom('contest_entries').select('player').limit(2);
    return (await query.where((row) => row.and({ contest: this.contest, player })).execute())
      .length;
  }
}
