import { sql } from 'kysely';
import type { FastifyBaseLogger } from 'fastify';
import type { Codes } from './codes.js';
import type { ContestSettings } from './settings.js';
import type { Db, Tables } from './tables.js';

export interface Claim {
  player: string;
  /** Hashed. */
  address: string;
  day: string;
}

/** Where a player stands with the prize. */
export interface Holding {
  prize: string | null;
  /** A winner who is owed a code. */
  isWaiting: boolean;
  /** The codes have run out, the address has had its share, or they had one before they were erased. */
  whyNoPrize: Tables['contest_owed']['reason'] | 'had' | null;
}

const holding = (prize: string | null, whyNoPrize: Holding['whyNoPrize'] = null): Holding => ({
  prize,
  isWaiting: !!whyNoPrize && whyNoPrize !== 'had',
  whyNoPrize,
});

export const NO_PRIZE = holding(null);

/** One contest's prizes. Each winner gets one, at once or when it can be paid. */
export class Prizes {
  constructor(
    readonly contest: string,
    readonly prize: ContestSettings['prize'],
    readonly codes: Codes,
    readonly log: FastifyBaseLogger,
  ) {}

  /** Makes the free codes those of the list, and pays those who waited for one. */
  stock(db: Db, codes: string[], day: string): Promise<void> {
    return db.transaction().execute(async (transaction) => {
      await this.codes.lock(transaction);
      await this.codes.stock(transaction, codes);
      await this.#payOwed(transaction, day);
    });
  }

  /** Lets a winner whose address had had its share, or all such, have a code: now, or at the next refill. */
  release(db: Db, day: string, player?: string): Promise<void> {
    return db.transaction().execute(async (transaction) => {
      await this.codes.lock(transaction);
      await transaction
        .updateTable('contest_owed')
        .set({ reason: 'codes' })
        .where('contest', '=', this.contest)
        .$if(player !== undefined, (query) => query.where('player', '=', player!))
        .execute();
      await this.#payOwed(transaction, day);
    });
  }

  async holdingOf(db: Db, player: string): Promise<Holding> {
    const own = sql`contest = ${this.contest} and player = ${player}`;
    const { rows } = await sql<{ prize: string | null; why: Holding['whyNoPrize'] }>`select
      (select prize from contest_prizes where ${own}) as prize,
      coalesce(
        (select 'had' from contest_erased where ${own} and had_prize = 1),
        (select reason from contest_owed where ${own})
      ) as why`.execute(db);
    const [{ prize, why }] = rows;
    return holding(prize, !prize && this.prize?.codes ? why : null);
  }

  /** The winner's prize, old or new. The transaction must hold the lock on the player's row. */
  async award(transaction: Db, claim: Claim): Promise<Holding> {
    const { contest, prize } = this;
    const { player, day } = claim;
    if (!prize) return NO_PRIZE;
    if (prize.codes) await this.codes.lock(transaction);
    const before = await this.holdingOf(transaction, player);
    if (before.prize || before.whyNoPrize === 'had' || before.whyNoPrize === 'codes') return before;
    // A promise counts against the address too, or a refill would pay one address without end.
    const isAllowed = prize.text || (await this.#countClaim(transaction, claim));
    const given = prize.text ?? (isAllowed && (await this.#takeCode(transaction, day)));
    if (given) {
      await this.#give(transaction, player, given);
      return holding(given);
    }
    const reason = isAllowed ? 'codes' : 'address';
    await transaction
      .insertInto('contest_owed')
      .values({ contest, player, reason, won_at: Date.now() })
      .onConflict((conflict) => conflict.columns(['contest', 'player']).doUpdateSet({ reason }))
      .execute();
    return holding(null, reason);
  }

  /** Returns whether the address is still within its share of the day. */
  async #countClaim(transaction: Db, { address, day }: Claim): Promise<boolean> {
    const { count } = await transaction
      .insertInto('contest_claims')
      .values({ contest: this.contest, day, address, count: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['contest', 'day', 'address'])
          .doUpdateSet({ count: sql`contest_claims.count + 1` }),
      )
      .returning('count')
      .executeTakeFirstOrThrow();
    return count <= this.prize!.perAddress;
  }

  async #takeCode(transaction: Db, day: string): Promise<string | undefined> {
    const { code, hasRunOut } = await this.codes.take(transaction, day);
    if (hasRunOut) this.log.warn({ contest: this.contest }, 'The prize codes have run out');
    return code;
  }

  async #give(transaction: Db, player: string, prize: string): Promise<void> {
    const { contest } = this;
    await transaction.insertInto('contest_prizes').values({ contest, player, prize }).execute();
    await transaction
      .deleteFrom('contest_owed')
      .where('contest', '=', contest)
      .where('player', '=', player)
      .execute();
    await transaction
      .updateTable('contest_entries')
      .set({ prize })
      .where('contest', '=', contest)
      .where('player', '=', player)
      .where('is_win', '=', 1)
      .execute();
  }

  /** Those who won first are paid first. */
  async #payOwed(transaction: Db, day: string): Promise<void> {
    if (!this.prize?.codes) return;
    const owed = await transaction
      .selectFrom('contest_owed')
      .select('player')
      .where('contest', '=', this.contest)
      .where('reason', '=', 'codes')
      .orderBy('won_at')
      .execute();
    for (const { player } of owed) {
      const code = await this.#takeCode(transaction, day);
      if (!code) return;
      await this.#give(transaction, player, code);
    }
  }
}
