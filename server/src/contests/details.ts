/**
 * What players gave in a contest's entry form. Only the owner's routes may show the values.
 *
 * A row is never deleted, and never grows. SQLite would then move its neighbours between pages,
 * and leave copies of them that no erasing reaches, even with `secure_delete`.
 */
import type { Database } from '../database.js';
import type { Db, Tables } from './tables.js';

/** By the field's name. A checkbox is `true`. What was left empty is absent. */
export type Fields = Record<string, string | true>;

interface Details {
  fields: Fields;
  /** The words that they agreed to, with their link, and when. */
  consent: { text: string; at: number } | null;
}

type Row = Pick<Tables['contest_details'], 'fields' | 'consent' | 'consented_at'>;

/** Reads a row of `contest_details`, or the nulls of a left join. */
export function detailsIn({ fields, consent, consented_at }: Partial<Row> = {}): Details {
  return {
    fields: JSON.parse(fields ?? '{}') as Fields,
    consent: consent ? { text: consent, at: consented_at! } : null,
  };
}

export async function readDetails(db: Db, contest: string, player: string): Promise<Details> {
  const query = db.selectFrom('contest_details').selectAll().where('contest', '=', contest);
  return detailsIn(await query.where('player', '=', player).executeTakeFirst());
}

/** Takes all that a player gave out of their row, in place of deleting it. */
export async function emptyDetails(
  transaction: Db,
  contest: string,
  player: string,
): Promise<void> {
  await transaction
    .updateTable('contest_details')
    .set({ player: null, fields: null, given_at: null, consent: null, consented_at: null })
    .where('contest', '=', contest)
    .where('player', '=', player)
    .execute();
}

export async function writeDetails(
  transaction: Db,
  contest: string,
  player: string,
  { fields, consent }: Details,
): Promise<void> {
  await emptyDetails(transaction, contest, player);
  await transaction
    .insertInto('contest_details')
    .values({
      contest,
      player,
      fields: JSON.stringify(fields),
      given_at: Date.now(),
      consent: consent?.text,
      consented_at: consent?.at,
    })
    .execute();
}

/** Erases a player's fields, from SQLite's log too, so call it outside any transaction. Their consent stays on record. */
export async function eraseDetails(
  database: Database,
  contest: string,
  player: string,
): Promise<void> {
  const { numUpdatedRows } = await database.db
    .withTables<Tables>()
    .updateTable('contest_details')
    .set({ fields: null, given_at: null })
    .where('contest', '=', contest)
    .where('player', '=', player)
    .executeTakeFirst();
  if (numUpdatedRows) await database.scrub();
}
