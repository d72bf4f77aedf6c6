import type { Updateable } from 'kysely';
import { hashOf } from '../tokens.js';
import type { Codes } from './codes.js';
import { Counts } from './counts.js';
import { emptyDetails } from './details.js';
import type { Db, Tables } from './tables.js';

type Change = Updateable<Tables['contest_players']>;

/** The player that a token stands for. One that is no text stands for nobody. */
export const playerOf = (token: unknown): string => hashOf(typeof token === 'string' ? token : '');

/** Who plays in one contest. */
export class Players {
  constructor(
    readonly contest: string,
    readonly codes: Codes,
  ) {}

  async add(transaction: Db, player: string): Promise<void> {
    await transaction
      .insertInto('contest_players')
      .values({ contest: this.contest, player, is_hidden: 0, dealt_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Returns whether there is such a player. In a transaction, their other requests then wait, in any process. */
  async update(db: Db, player: string, change: Change): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('contest_players')
      .set(change)
      .where('contest', '=', this.contest)
      .where('player', '=', player)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  /** As `update`, but one who was erased comes back, and is still known to have had a prize. */
  async welcome(transaction: Db, player: string, change: Change): Promise<boolean> {
    if (await this.update(transaction, player, change)) return true;
    if (!(await this.wasErased(transaction, player))) return false;
    await this.add(transaction, player);
    return this.update(transaction, player, change);
  }

  /** Null until their first entry. */
  async nameOf(db: Db, player: string): Promise<string | null> {
    const query = db.selectFrom('contest_players').select('name').where('player', '=', player);
    return (await query.where('contest', '=', this.contest).executeTakeFirst())?.name ?? null;
  }

  async wasErased(db: Db, player: string): Promise<boolean> {
    const query = db.selectFrom('contest_erased').select('player').where('player', '=', player);
    return !!(await query.where('contest', '=', this.contest).executeTakeFirst());
  }

  /** Leaves only the hash of their token, and whether they had a prize. */
  erase(db: Db, player: string): Promise<void> {
    const { contest } = this;
    return db.transaction().execute(async (transaction) => {
      // The locks are taken in the order that an entry takes them.
      if (!(await this.update(transaction, player, { name: null }))) return;
      await this.codes.lock(transaction);
      await new Counts(contest).erase(transaction, player);
      const { numDeletedRows } = await transaction
        .deleteFrom('contest_prizes')
        .where('contest', '=', contest)
        .where('player', '=', player)
        .executeTakeFirst();
      const had_prize = Number(numDeletedRows);
      await transaction
        .insertInto('contest_erased')
        .values({ contest, player, had_prize })
        .onConflict((conflict) =>
          had_prize
            ? conflict.columns(['contest', 'player']).doUpdateSet({ had_prize })
            : conflict.doNothing(),
        )
        .execute();
      await emptyDetails(transaction, contest, player);
      await transaction
        .deleteFrom('contest_players')
        .where('contest', '=', contest)
        .where('player', '=', player)
        .execute();
    });
  }
}
