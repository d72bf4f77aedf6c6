import { sql } from 'kysely';
import type { Dialect } from '../database.js';
import type { ContestSettings } from './settings.js';
import type { Db } from './tables.js';

const BATCH = 1000;

export interface Claim {
  player: string;
  /** Hashed. */
  address: string;
  day: string;
}

/** One contest's prizes. Each player gets one, and each code goes to one player. */
export class Prizes {
  constructor(
    readonly contest: string,
    readonly prize: ContestSettings['prize'],
    readonly dialect: Dialect,
  ) {}

  /** Makes the free codes those of the list. One that has been given stays given. */
  async stock(db: Db, codes: string[]): Promise<void> {
    const { contest } = this;
    await db.transaction().execute(async (transaction) => {
      await this.#lock(transaction);
      await transaction
        .deleteFrom('contest_codes')
        .where('contest', '=', contest)
        .where('day', '=', '')
        .execute();
      for (let start = 0; start < codes.length; start += BATCH) {
        const rows = codes
          .slice(start, start + BATCH)
          .map((code, index) => ({ contest, code, position: start + index, day: '', address: '' }));
        await transaction
          .insertInto('contest_codes')
          .values(rows)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    });
  }

  async heldBy(db: Db, player: string): Promise<string | null> {
    const held = await db
      .selectFrom('contest_prizes')
      .select('prize')
      .where('contest', '=', this.contest)
      .where('player', '=', player)
      .executeTakeFirst();
    return held?.prize ?? null;
  }

  /** The winner's prize, old or new. The transaction must hold the lock on the player's row. */
  async award(
    transaction: Db,
    claim: Claim,
  ): Promise<{ prize: string | null; hasRunOut?: boolean }> {
    if (!this.prize) return { prize: null };
    const held = await this.heldBy(transaction, claim.player);
    if (held) return { prize: held };
    const given = this.prize.text
      ? { prize: this.prize.text }
      : await this.#takeCode(transaction, claim);
    const { prize } = given;
    if (prize)
      await transaction
        .insertInto('contest_prizes')
        .values({ contest: this.contest, player: claim.player, prize })
        .execute();
    return given;
  }

  async #takeCode(
    transaction: Db,
    { address, day }: Claim,
  ): Promise<{ prize: string | null; hasRunOut: boolean }> {
    await this.#lock(transaction);
    const codes = (day: string, address: string, limit: number): Promise<{ code: string }[]> =>
      transaction
        .selectFrom('contest_codes')
        .select('code')
        .where('contest', '=', this.contest)
        .where('day', '=', day)
        .where('address', '=', address)
        .orderBy('position')
        .limit(limit)
        .execute();
    const { perAddress } = this.prize!;
    const [next, afterNext] = await codes('', '', 2);
    if (!next || (await codes(day, address, perAddress)).length >= perAddress)
      return { prize: null, hasRunOut: !next };
    await transaction
      .updateTable('contest_codes')
      .set({ day, address })
      .where('contest', '=', this.contest)
      .where('code', '=', next.code)
      .execute();
    return { prize: next.code, hasRunOut: !afterNext };
  }

  /** SQLite has one writer at a time anyway. */
  async #lock(transaction: Db): Promise<void> {
    if (this.dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(hashtext(${this.contest}))`.execute(transaction);
  }
}
