/** A round has one entry. A game that has won `prize.score` may be entered at once, and again at its end. */
import type { Selectable } from 'kysely';
import { Refusal } from '../refusal.js';
import type { Db, Tables } from './tables.js';

type Entry = Selectable<Tables['contest_entries']>;

export const enteredAlready = (): Refusal =>
  new Refusal(409, 'entered', 'This round was entered already, with another game.');

export function entryOf(db: Db, round: string): Promise<Entry | undefined> {
  return db.selectFrom('contest_entries').selectAll().where('round', '=', round).executeTakeFirst();
}

/** A finished game replaces the unfinished entry of its round, but keeps that entry's date. */
export async function writeEntry(transaction: Db, entry: Entry): Promise<void> {
  const { score, moves, time_ms, is_slow, record_hash, is_unfinished, place, prize } = entry;
  const end = { score, moves, time_ms, is_slow, record_hash, is_unfinished, place, prize };
  await transaction
    .insertInto('contest_entries')
    .values(entry)
    .onConflict((conflict) =>
      conflict
        .column('round')
        .doUpdateSet(end)
        .where('contest_entries.is_unfinished', '=', 1)
        .where('contest_entries.player', '=', entry.player),
    )
    .returning('round')
    // Two players may send one round at once, and each has locked only their own row.
    .executeTakeFirstOrThrow(enteredAlready);
}
