import { sql } from 'kysely';
import type { Dialect } from '../database.js';
import type { Db } from './tables.js';

const BATCH = 1000;

/** One contest's prize codes. A code that any contest has given is free in none. All but `lock` need the lock. */
export class Codes {
  constructor(
    readonly contest: string,
    readonly dialect: Dialect,
  ) {}

  /** One lock serves every contest, since two may share a list. SQLite has one writer at a time anyway. */
  async lock(transaction: Db): Promise<void> {
    if (this.dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(hashtext('contest_codes'))`.execute(transaction);
  }

  /** Makes the free codes those of the list. */
  async stock(transaction: Db, codes: string[]): Promise<void> {
    const { contest } = this;
    const table = 'contest_codes';
    await transaction
      .deleteFrom(table)
      .where('contest', '=', contest)
      .where('day', '=', '')
      .execute();
    for (let start = 0; start < codes.length; start += BATCH) {
      const some = codes.slice(start, start + BATCH);
      const query = transaction.selectFrom(table).select('code').where('code', 'in', some);
      const given = new Set((await query.where('day', '<>', '').execute()).map(({ code }) => code));
      const rows = some
        .map((code, index) => ({ contest, code, position: start + index, day: '' }))
        .filter(({ code }) => !given.has(code));
      if (rows.length) await transaction.insertInto(table).values(rows).execute();
    }
  }

  /** Gives the next free code, if there is one, and says whether any is left after it. */
  async take(transaction: Db, day: string): Promise<{ code?: string; hasRunOut: boolean }> {
    const [next, afterNext] = await transaction
      .selectFrom('contest_codes')
      .select('code')
      .where('contest', '=', this.contest)
      .where('day', '=', '')
      .orderBy('position')
      .limit(2)
      .execute();
    if (!next) return { hasRunOut: true };
    const { code } = next;
    await transaction
      .updateTable('contest_codes')
      .set({ day })
      .where('contest', '=', this.contest)
      .where('code', '=', code)
      .execute();
    await transaction
      .deleteFrom('contest_codes')
      .where('code', '=', code)
      .where('day', '=', '')
      .execute();
    return { code, hasRunOut: !afterNext };
  }
}
