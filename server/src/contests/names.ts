import { tailsOf } from './search-text.js';
import type { Db } from './tables.js';

/** Writes one contest's names, and the index that the owner searches. */
export class Names {
  constructor(readonly contest: string) {}

  /** A browser sends its name with each entry, which must not undo the owner's correction. */
  async fromEntry(transaction: Db, player: string, name: string): Promise<void> {
    const { numUpdatedRows } = await transaction
      .updateTable('contest_players')
      .set({ name })
      .where((row) => row.and({ contest: this.contest, player, is_corrected: 0 }))
      .where((row) => row('name', 'is', null).or('name', '<>', name))
      .executeTakeFirst();
    if (numUpdatedRows) await this.#index(transaction, player, name);
  }

  /** Resolves to whether there is such a player, with a name. */
  correct(db: Db, player: string, name: string, by: 'owner' | 'player'): Promise<boolean> {
    return db.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable('contest_players')
        .set({ name, is_corrected: +(by === 'owner') })
        .where((row) => row.and({ contest: this.contest, player }))
        .where('name', 'is not', null)
        .executeTakeFirst();
      if (numUpdatedRows) await this.#index(transaction, player, name);
      return numUpdatedRows > 0;
    });
  }

  async #index(transaction: Db, player: string, name: string): Promise<void> {
    const own = { contest: this.contest, player };
    await transaction
      .deleteFrom('contest_names')
      .where((row) => row.and(own))
      .execute();
    const rows = tailsOf(name).map((tail) => ({ ...own, tail }));
    if (rows.length) await transaction.insertInto('contest_names').values(rows).execute();
  }
}
