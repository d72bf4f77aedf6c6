import { sql, type Kysely } from 'kysely';
import { tailsOf } from '../contests/search-text.js';

/** Every time zone's days begin on a quarter of an hour. */
const QUARTER = sql.lit(900_000);
const PAGE = 1000;

/** What the owner's page needs. `contests/tables.ts` says what the columns mean. */
export async function owner(db: Kysely<object>, dialect: 'sqlite' | 'postgres'): Promise<void> {
  const ofPlayer = `contest text not null, player text not null`;
  const cascade = `foreign key (contest, player) references contest_players on delete cascade`;
  // A search for a beginning is a range only where text is ordered by its bytes.
  const byBytes = dialect === 'postgres' ? 'collate "C"' : '';
  for (const statement of [
    `create table contest_dates (contest text not null, name text not null, at bigint,
      config_at bigint, primary key (contest, name))`,
    `create table contest_counts (contest text not null, day text not null, name text not null,
      count bigint not null, primary key (contest, day, name))`,
    `create table contest_past_counts (contest text not null, at bigint not null,
      name text not null, count bigint not null)`,
    `create table contest_names (${ofPlayer}, tail text ${byBytes} not null,
      primary key (contest, player, tail), ${cascade})`,
    `create table contest_draws (contest text primary key, drawn_at bigint not null,
      entrants integer not null, count integer not null)`,
    `create table contest_drawn (${ofPlayer}, position integer not null,
      primary key (contest, player), ${cascade})`,
    `alter table contest_codes add column is_added integer not null default 0`,
    `alter table contest_players add column is_corrected integer not null default 0`,
    `alter table contest_rounds add column is_finished integer not null default 0`,
    `update contest_rounds set is_finished = 1 where record_hash is not null`,
    `create index contest_owed_in_order on contest_owed (contest, reason, won_at)`,
  ])
    await sql.raw(statement).execute(db);
  await countThePast(db);
  await indexNames(db);
  await sql`create index contest_names_by_tail on contest_names (contest, tail)`.execute(db);
}

async function countThePast(db: Kysely<object>): Promise<void> {
  const times = {
    rounds: sql`select contest, dealt_at as at from contest_rounds`,
    finishes: sql`select contest, entered_at as at from contest_entries union all
      select contest, arrived_at from contest_rounds where is_finished = 1
        and not exists (select 1 from contest_entries where round = id)`,
    entries: sql`select contest, entered_at as at from contest_entries`,
    prizes: sql`select contest, min(entered_at) as at from contest_entries
      where prize is not null and not exists (select 1 from contest_codes where code = prize)
      group by contest, player`,
  };
  for (const [name, rows] of Object.entries(times)) {
    await sql`insert into contest_past_counts
      select contest, at / ${QUARTER} * ${QUARTER}, ${sql.lit(name)}, count(*)
      from (${rows}) as times group by 1, 2`.execute(db);
  }
  // A code knows its day, and outlasts an erased winner.
  await sql`insert into contest_counts
    select contest, day, 'prizes', count(*) from contest_codes where day <> '' group by 1, 2
    union all select contest, '', 'players', count(*) from contest_players
      where name is not null group by 1`.execute(db);
}

async function indexNames(db: Kysely<object>): Promise<void> {
  for (let after = sql`('', '')`; ;) {
    const { rows } = await sql<{ contest: string; player: string; name: string | null }>`
      select contest, player, name from contest_players where (contest, player) > ${after}
      order by contest, player limit ${sql.lit(PAGE)}`.execute(db);
    const values = rows.flatMap(({ contest, player, name }) =>
      tailsOf(name ?? '').map((tail) => sql`(${contest}, ${player}, ${tail})`),
    );
    if (values.length) await sql`insert into contest_names values ${sql.join(values)}`.execute(db);
    if (rows.length < PAGE) return;
    after = sql`(${rows[PAGE - 1].contest}, ${rows[PAGE - 1].player})`;
  }
}
