/** Lists of players for the owner. Each reads a bounded stretch of an index. */
import { sql } from 'kysely';
import type { Contest } from '../contest.js';
import { detailsIn } from '../details.js';
import { ORDER } from '../leaderboard.js';
import { clip, fold } from '../search-text.js';
import type { HeldBack, Player } from './api.js';

const LISTED = 100;
/** Among this many of the best, a search finds any part of a name. Below them, it finds the start of a word. */
const SCANNED = 1000;

/** The best first. */
export async function readPlayers({ id, db }: Contest, players: string[]): Promise<Player[]> {
  if (!players.length) return [];
  const among = sql`contest = ${id} and player in (${sql.join(players)})`;
  // Without an order of its own, the inner query goes by the key, and not through the whole ranking.
  const { rows } = await sql<Omit<Player, 'fields' | 'consent'>>`
    with best as materialized (select * from contest_bests where ${among} and period = 'all')
    select player, name, is_hidden as "isHidden", score, moves, time_ms as "timeMs",
      is_slow as "isSlow", prize,
      (select count(*) from contest_owed where contest = ${id} and player = best.player) as "isOwed"
    from best join (select * from contest_players where ${among}) as who using (player)
      left join (select * from contest_prizes where ${among}) as won using (player)
    order by ${ORDER}`.execute(db);
  const query = db.selectFrom('contest_details').selectAll().where('contest', '=', id);
  const details = await query.where('player', 'in', players).execute();
  return rows.map((row) => ({
    ...row,
    ...detailsIn(details.find(({ player }) => player === row.player)),
  }));
}

async function readBest({ id, db }: Contest, count: number) {
  const { rows } = await sql<{ player: string; name: string }>`
    select player,
      (select name from contest_players where contest = best.contest and player = best.player) as name
    from contest_bests as best where contest = ${id} and period = 'all'
    order by ${ORDER} limit ${sql.lit(count)}`.execute(db);
  return rows;
}

function findByWord({ id, db }: Contest, start: string): Promise<{ player: string }[]> {
  return db
    .selectFrom('contest_names')
    .select('player')
    .where('contest', '=', id)
    .where('tail', '>=', start)
    .where('tail', '<', `${start}\u{10ffff}`)
    .orderBy('tail')
    .limit(LISTED)
    .execute();
}

/** The best players, or those whose names match `search`. */
export async function findPlayers(contest: Contest, search: string): Promise<Player[]> {
  const wanted = clip(fold(search));
  const best = await readBest(contest, wanted ? SCANNED : LISTED);
  const matches = [
    ...best.filter(({ name }) => fold(name).includes(wanted)).slice(0, LISTED),
    ...(wanted ? await findByWord(contest, wanted) : []),
  ];
  const places = new Map(best.map(({ player }, index) => [player, index + 1]));
  const players = [...new Set(matches.map(({ player }) => player))];
  const found = await readPlayers(contest, players);
  // A whole name is never crowded out by better players whose names only hold it.
  const isWhole = ({ name }: Player): number => +(fold(name) === wanted);
  return found
    .sort((a, b) => isWhole(b) - isWhole(a))
    .slice(0, LISTED)
    .map((row) => ({ ...row, place: places.get(row.player) }));
}

/** The earliest winners who wait for the owner to release a code. */
export async function heldBackOf({ id, db }: Contest): Promise<HeldBack[]> {
  const { rows } = await sql<HeldBack>`
    select player, won_at as "wonAt",
      (select name from contest_players where contest = owed.contest and player = owed.player) as name
    from contest_owed as owed where contest = ${id} and reason = 'address'
    order by won_at limit ${sql.lit(LISTED)}`.execute(db);
  return rows;
}
