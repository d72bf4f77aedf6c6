import { sql } from 'kysely';
import type { FastifyBaseLogger } from 'fastify';
import { BATCH, type Codes } from './codes.js';
import { Counts } from './counts.js';
import type { ContestSettings } from './settings.js';
import type { Db, Tables } from './tables.js';

interface Claim {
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

interface Gift {
  player: string;
  prize: string;
}

const holding = (prize: string | null, whyNoPrize: Holding['whyNoPrize'] = null): Holding => ({
  prize,
  isWaiting: !!whyNoPrize && whyNoPrize !== 'had',
  whyNoPrize,
});

export const NO_PRIZE = holding(null);

/** One contest's prizes. Each winner gets one, at once or when it can be paid. */
export class Prizes {
  readonly #counts: Counts;

  constructor(
    readonly contest: string,
    readonly prize: ContestSettings['prize'],
    readonly codes: Codes,
    readonly log: FastifyBaseLogger,
  ) {
    this.#counts = new Counts(contest);
  }

  /** Changes the codes or the debts, and then pays those who wait. Resolves to how many it paid. */
  settle(db: Db, day: string, change: (transaction: Db) => Promise<unknown>): Promise<number> {
    return db.transaction().execute(async (transaction) => {
      await this.codes.lock(transaction);
      await change(transaction);
      const paid = this.prize?.codes ? await this.#payOwed(transaction, day) : 0;
      await this.#counts.recountCodes(transaction);
      return paid;
    });
  }

  /** Makes the free codes those of the file, and those that the owner has added. */
  stock(db: Db, codes: string[], day: string): Promise<number> {
    return this.settle(db, day, async (transaction) => {
      await this.codes.clear(transaction, 'file');
      await this.codes.add(transaction, codes, 'file');
    });
  }

  /** Lets a winner whose address had had its share, or all such, have a code: now, or at the next refill. */
  release(db: Db, day: string, player?: string): Promise<number> {
    return this.settle(db, day, (transaction) =>
      transaction
        .updateTable('contest_owed')
        .set({ reason: 'codes' })
        .where('contest', '=', this.contest)
        .$if(player !== undefined, (query) => query.where('player', '=', player!))
        .execute(),
    );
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
    // An owed code counts against the address too, or a refill could pay one address any number.
    const isAllowed = prize.text || (await this.#countClaim(transaction, claim));
    const given = prize.text ?? (isAllowed && (await this.#take(transaction, day, 1))[0]);
    if (before.whyNoPrize) await this.#counts.shiftOwed(transaction, before.whyNoPrize, -1);
    if (given) {
      await this.#give(transaction, day, [{ player, prize: given }]);
      return holding(given);
    }
    const reason = isAllowed ? 'codes' : 'address';
    await transaction
      .insertInto('contest_owed')
      .values({ contest, player, reason, won_at: Date.now() })
      .onConflict((conflict) => conflict.columns(['contest', 'player']).doUpdateSet({ reason }))
      .execute();
    await this.#counts.shiftOwed(transaction, reason, 1);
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

  async #take(transaction: Db, day: string, count: number): Promise<string[]> {
    const { codes, hasRunOut } = await this.codes.take(transaction, day, count);
    if (hasRunOut) this.log.warn({ contest: this.contest }, 'The prize codes have run out');
    return codes;
  }

  async #give(transaction: Db, day: string, gifts: Gift[]): Promise<void> {
    const { contest } = this;
    const players = gifts.map(({ player }) => player);
    const rows = gifts.map((gift) => ({ contest, ...gift }));
    await transaction.insertInto('contest_prizes').values(rows).execute();
    await transaction
      .deleteFrom('contest_owed')
      .where('contest', '=', contest)
      .where('player', 'in', players)
      .execute();
    const prize = sql<string>`(select prize from contest_prizes
      where contest = ${contest} and player = contest_entries.player)`;
    await transaction
      .updateTable('contest_entries')
      .set({ prize })
      .where('contest', '=', contest)
      .where('player', 'in', players)
      .where('is_win', '=', 1)
      .execute();
    await this.#counts.add(transaction, day, 'prizes', gifts.length);
  }

  /** Those who won first are paid first. */
  async #payOwed(transaction: Db, day: string): Promise<number> {
    for (let paid = 0; ; paid += BATCH) {
      const owed = await transaction
        .selectFrom('contest_owed')
        .select('player')
        .where('contest', '=', this.contest)
        .where('reason', '=', 'codes')
        .orderBy('won_at')
        .limit(BATCH)
        .execute();
      const codes = owed.length ? await this.#take(transaction, day, owed.length) : [];
      const gifts = codes.map((prize, index) => ({ player: owed[index].player, prize }));
      if (gifts.length) await this.#give(transaction, day, gifts);
      if (gifts.length < BATCH) return paid + gifts.length;
    }
  }
}
