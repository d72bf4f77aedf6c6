/** Erases the entry forms' fields once their `keepDays` are over. */
import { setImmediate } from 'node:timers/promises';
import type { Database } from '../database.js';
import { DAY_MS } from '../time.js';
import type { Contests } from './routes.js';
import type { Db, Tables } from './tables.js';

/** Small enough that no entry waits long for the database. */
const BATCH = 500;

async function remember(db: Db, contests: Contests): Promise<void> {
  for (const [contest, { settings, calendar }] of contests) {
    const { closes } = await calendar.read();
    if (settings.form) {
      const terms = { keep_days: settings.form.keepDays, closes };
      await db
        .insertInto('contest_retention')
        .values({ contest, ...terms })
        .onConflict((conflict) => conflict.column('contest').doUpdateSet(terms))
        .execute();
    } else
      await db
        .updateTable('contest_retention')
        .set({ closes })
        .where('contest', '=', contest)
        .execute();
  }
}

/** Returns whether there were any. */
async function eraseSome(db: Db, contest: string, givenBy: number): Promise<boolean> {
  const due = db.selectFrom('contest_details').select('player').where('contest', '=', contest);
  const { numUpdatedRows } = await db
    .updateTable('contest_details')
    .set({ fields: null, given_at: null })
    .where('contest', '=', contest)
    .where('player', 'in', due.where('given_at', '<=', givenBy).limit(BATCH))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** It goes by what is stored, so it also covers a form or a contest that has left the config. */
export async function eraseExpired(database: Database, contests: Contests): Promise<void> {
  const db = database.db.withTables<Tables>();
  await remember(db, contests);
  for (const row of await db.selectFrom('contest_retention').selectAll().execute()) {
    const { contest, closes } = row;
    const limit = Date.now() - row.keep_days * DAY_MS;
    if (closes !== null && closes > limit) continue;
    // SQLite's queries never yield, so other requests get their turn here.
    while (await eraseSome(db, contest, closes === null ? limit : Date.now())) await setImmediate();
  }
  await database.scrub();
}
