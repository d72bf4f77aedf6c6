import { sql } from 'kysely';
import type { Dialect } from '../database.js';
import { Counts } from './counts.js';
import type { Db } from './tables.js';

/** The most codes in one query. */
export const BATCH = 1000;

/** Where codes come from: the config's file, or the owner's page. */
type Source = 'file' | 'owner';

function* batchesOf(codes: string[]): Generator<string[]> {
  for (let start = 0; start < codes.length; start += BATCH) yield codes.slice(start, start + BATCH);
}

/** One contest's prize codes. A code that any contest has given is free in none. All that write need the lock. */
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

  /** How many of these are neither given, nor waiting here already. */
  async countNew(db: Db, codes: string[]): Promise<number> {
    let count = codes.length;
    for (const some of batchesOf(codes)) {
      const known = await this.#find(db, some);
      const own = known.filter(({ contest, day }) => day || contest === this.contest);
      count -= new Set(own.map(({ code }) => code)).size;
    }
    return count;
  }

  /** Puts codes behind the free ones. One that both sources list is the owner's, and so outlasts the file. */
  async add(transaction: Db, codes: string[], source: Source): Promise<void> {
    const { contest } = this;
    const is_added = +(source === 'owner');
    const query = this.#free(transaction).select('position').orderBy('position', 'desc');
    let position = (await query.limit(1).executeTakeFirst())?.position ?? -1;
    for (const some of batchesOf(codes)) {
      const known = await this.#find(transaction, some);
      const given = new Set(known.filter(({ day }) => day).map(({ code }) => code));
      const rows = some
        .filter((code) => !given.has(code))
        .map((code) => ({ contest, code, position: ++position, day: '', is_added }));
      if (!rows.length) continue;
      await transaction
        .insertInto('contest_codes')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['contest', 'code']).doUpdateSet({ is_added: 1 }),
        )
        .execute();
    }
  }

  /** Removes one source's free codes, and resolves to how many there were. */
  async clear(transaction: Db, source: Source): Promise<number> {
    const is_added = +(source === 'owner');
    const { numDeletedRows } = await transaction
      .deleteFrom('contest_codes')
      .where((row) => row.and({ contest: this.contest, day: '', is_added }))
      .executeTakeFirst();
    return Number(numDeletedRows);
  }

  /** Gives the next free codes, up to `BATCH`, and says whether any is left after them. */
  async take(
    transaction: Db,
    day: string,
    count: number,
  ): Promise<{ codes: string[]; hasRunOut: boolean }> {
    const query = this.#free(transaction).select('code').orderBy('position');
    const next = await query.limit(count + 1).execute();
    const codes = next.slice(0, count).map(({ code }) => code);
    if (!codes.length) return { codes, hasRunOut: true };
    await transaction
      .updateTable('contest_codes')
      .set({ day })
      .where('contest', '=', this.contest)
      .where('code', 'in', codes)
      .execute();
    const elsewhere = await transaction
      .deleteFrom('contest_codes')
      .where('code', 'in', codes)
      .where('day', '=', '')
      .returning('contest')
      .execute();
    const taken = new Map([[this.contest, codes.length]]);
    for (const { contest } of elsewhere) taken.set(contest, (taken.get(contest) ?? 0) + 1);
    for (const [contest, some] of taken)
      await new Counts(contest).shift(transaction, 'codesLeft', -some);
    return { codes, hasRunOut: next.length <= count };
  }

  #free(db: Db) {
    const query = db.selectFrom('contest_codes');
    return query.where('contest', '=', this.contest).where('day', '=', '');
  }

  #find(db: Db, codes: string[]): Promise<{ contest: string; code: string; day: string }[]> {
    const query = db.selectFrom('contest_codes').select(['contest', 'code', 'day']);
    return query.where('code', 'in', codes).execute();
  }
}
