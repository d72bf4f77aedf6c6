/** Fills a contest's tables far faster than its routes could. */
import { sql, type Kysely, type RawBuilder } from 'kysely';

const BATCH = 50_000;

export const silent = { info() {}, warn() {} } as never;

/** Runs each `table select …` for every `i` from 1 to `count`. In parts, since no query may take long. */
export async function insertRows(db: Kysely<any>, count: number, inserts: RawBuilder<unknown>[]) {
  for (let from = 1; from <= count; from += BATCH) {
    const [first, last] = [from, Math.min(count, from + BATCH - 1)].map(sql.lit);
    const numbers = sql`with recursive n(i) as (select ${first} union all select i + 1 from n where i < ${last})`;
    for (const insert of inserts) await sql`${numbers} insert into ${insert} from n`.execute(db);
  }
}
