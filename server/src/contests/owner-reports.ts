/** What the owner may read of a contest. */
import { sql } from 'kysely';
import type { Contest } from './contest.js';

const LISTED = 100;
const PAGE = 2000;

export async function summaryOf(contest: Contest): Promise<object> {
  const { id, db, settings } = contest;
  const count = (table: string, condition = 'true'): unknown =>
    sql`(select count(*) from ${sql.table(table)} where contest = ${id} and ${sql.raw(condition)})`;
  const { rows } = await sql<Record<string, number>>`select
    ${count('contest_rounds')} as rounds,
    ${count('contest_entries')} as finishes,
    ${count('contest_players', 'name is not null')} as players,
    ${settings.prize?.codes ? count('contest_codes', "day <> ''") : count('contest_prizes')} as prizes,
    ${count('contest_owed', "reason = 'codes'")} as owed,
    ${count('contest_owed', "reason = 'address'")} as "heldBack",
    ${count('contest_codes', "day = ''")} as "codesLeft"`.execute(db);
  const codesLeft = settings.prize?.codes ? rows[0].codesLeft : null;
  return {
    id,
    game: settings.game,
    status: (await contest.calendar.read()).status,
    ...rows[0],
    codesLeft,
  };
}

/** The best players whose names hold `search`. */
export async function playersOf({ id, db }: Contest, search: string): Promise<object[]> {
  const pattern = `%${search.replace(/[!%_]/g, '!$&').replaceAll('\0', '')}%`;
  const { rows } = await sql<object>`
    select player, name, is_hidden as "isHidden", score, moves, time_ms as "timeMs", is_slow as "isSlow", prize
    from contest_bests join contest_players using (contest, player)
      left join contest_prizes using (contest, player)
    where contest = ${id} and period = 'all' and lower(name) like lower(${pattern}) escape '!'
    order by first, time_ms, entered_at, player limit ${sql.lit(LISTED)}`.execute(db);
  return rows;
}

/** The first of the winners whom only the owner can let have a code. */
export async function heldBackOf({ id, db }: Contest): Promise<object[]> {
  const { rows } = await sql<object>`
    select player, name, won_at as "wonAt" from contest_owed join contest_players using (contest, player)
    where contest = ${id} and reason = 'address' order by won_at limit ${sql.lit(LISTED)}`.execute(
    db,
  );
  return rows;
}

/** Every entry as a row of a spreadsheet, the heading first. It is read a page at a time. */
export async function* entryRows({ id, db }: Contest): AsyncGenerator<(string | number)[]> {
  yield [
    'entered',
    'player',
    'name',
    'hidden',
    'won',
    'score',
    'moves',
    'seconds',
    'prize',
    'slow',
  ];
  let after = sql<boolean>`true`;
  for (;;) {
    const page = await db
      .selectFrom('contest_entries as entry')
      .innerJoin('contest_players as who', (join) =>
        join.onRef('who.contest', '=', 'entry.contest').onRef('who.player', '=', 'entry.player'),
      )
      .selectAll('entry')
      .select(['name', 'is_hidden'])
      .where('entry.contest', '=', id)
      .where(after)
      .orderBy('entered_at')
      .orderBy('round')
      .limit(PAGE)
      .execute();
    for (const entry of page) {
      const { name, is_hidden, is_win, score, moves, time_ms, prize, is_slow } = entry;
      const [when, who] = [
        new Date(entry.entered_at).toISOString(),
        `p${entry.player.slice(0, 10)}`,
      ];
      const figures = [score, moves, time_ms / 1000];
      yield [when, who, name ?? '', is_hidden, is_win, ...figures, prize ?? '', is_slow];
    }
    if (page.length < PAGE) return;
    const { entered_at, round } = page.at(-1)!;
    after = sql<boolean>`(entered_at, round) > (${entered_at}, ${round})`;
  }
}
