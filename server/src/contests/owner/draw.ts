/** A contest's one draw. Each player who has entered has one chance, however often they played. */
import { sql } from 'kysely';
import { Refusal } from '../../refusal.js';
import type { Contest } from '../contest.js';
import { MAX_DRAWN, type Draw } from './api.js';
import { readPlayers } from './players.js';

export async function readDraw(contest: Contest): Promise<Draw | null> {
  const { id, db } = contest;
  const query = db.selectFrom('contest_draws').selectAll().where('contest', '=', id);
  const draw = await query.executeTakeFirst();
  if (!draw) return null;
  const drawn = await db
    .selectFrom('contest_drawn')
    .selectAll()
    .where('contest', '=', id)
    .execute();
  const players = await readPlayers(
    contest,
    drawn.map(({ player }) => player),
  );
  const winners: Draw['winners'] = Array<null>(draw.count).fill(null);
  for (const { player, position } of drawn)
    winners[position - 1] = players.find((row) => row.player === player) ?? null;
  return { drawnAt: draw.drawn_at, entrants: draw.entrants, winners };
}

/** Resolves to the winners, and to how many they were drawn from. */
export async function drawWinners(
  { id: contest, db, calendar, prizes }: Contest,
  count: unknown,
): Promise<{ winners: string[]; entrants: number }> {
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 1 || count > MAX_DRAWN)
    throw new Refusal(422, 'count', `Draw from 1 to ${MAX_DRAWN} winners.`);
  if ((await calendar.read()).status !== 'closed')
    throw new Refusal(409, 'open', 'Close the contest first, so that everyone is in the draw.');
  return db.transaction().execute(async (transaction) => {
    // A second draw waits here, in any process, and so does an erase.
    await prizes.codes.lock(transaction);
    const query = transaction.selectFrom('contest_draws').select('contest');
    if (await query.where('contest', '=', contest).executeTakeFirst())
      throw new Refusal(409, 'drawn', 'The winners have been drawn already.');
    // One statement, so that the count is of the very rows that were drawn from.
    const entered = sql`contest_bests where contest = ${contest} and period = 'all'`;
    const { rows } = await sql<{ player: string; entrants: number }>`
      select player, (select count(*) from ${entered}) as entrants from ${entered}
      order by random() limit ${sql.lit(count)}`.execute(transaction);
    const entrants = rows[0]?.entrants ?? 0;
    if (entrants < count)
      throw new Refusal(422, 'count', `That is more winners than players: ${entrants} entered.`);
    await transaction
      .insertInto('contest_draws')
      .values({ contest, drawn_at: Date.now(), entrants, count })
      .execute();
    await transaction
      .insertInto('contest_drawn')
      .values(rows.map(({ player }, index) => ({ contest, player, position: index + 1 })))
      .execute();
    return { winners: rows.map(({ player }) => player), entrants };
  });
}
