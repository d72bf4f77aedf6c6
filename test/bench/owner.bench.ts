/**
 * The owner's page with a thousand entries and with a million, and the memory that its CSV takes. Each
 * entry is by a player of its own. The two servers take turns, and a figure is the ratio of their
 * medians.
 */
import { execFileSync } from 'node:child_process';
import { Kysely, Migrator, PostgresDialect, sql } from 'kysely';
import { startPostgres } from '../../scripts/postgres/start.js';
import { fixRules } from '../../server/src/contests/fixed-rules.js';
import { contestsSection } from '../../server/src/contests/settings.js';
import { createPool } from '../../server/src/database/postgres.js';
import { sqliteDialect } from '../../server/src/database/sqlite-dialect.js';
import { SqliteFile } from '../../server/src/database/sqlite-file.js';
import { migrationsFor } from '../../server/src/migrations/index.js';
import { OWNER, SLIDING } from '../server/contests/kit.js';
import { ADMIN_TOKEN, cleanUp, newDatabase, request, spawnServer } from '../server/kit.js';
import { insertRows, silent } from '../server/contests/rows.js';
import { heading, percentile, row } from './report.js';

const SIZES = [1000, 1_000_000];
const FORTNIGHT_MS = 14 * 86_400_000;
const form = { fields: [{ name: 'email', type: 'email' }] };
const contests = { spring: { ...SLIDING, form, prize: { codes: true } } };
const OWN = '/contests/spring';
const TASKS = {
  'Opening the page': ['/contests', '/server', OWN, `${OWN}/held`, `${OWN}/players`],
  'A search that all names match': [`${OWN}/players?search=ANN`],
  'A search that none matches': [`${OWN}/players?search=zed`],
};

/** A fortnight's contest, from before the owner's tables. Each player has one entry, and half of them wait for a code. */
async function serverWith(count: number, postgresUrl?: string) {
  const DATABASE_URL = await newDatabase(postgresUrl);
  const db = new Kysely<any>({
    dialect: postgresUrl
      ? new PostgresDialect({ pool: createPool(DATABASE_URL, silent, { isPatient: true }) })
      : sqliteDialect(new SqliteFile(DATABASE_URL, silent)),
  });
  const steps = migrationsFor(postgresUrl ? 'postgres' : 'sqlite');
  const migrator = new Migrator({ db, provider: { getMigrations: async () => steps } });
  await migrator.migrateTo('007-details');
  await fixRules(db, 'spring', contestsSection.parse(contests).spring);
  const who = sql`'spring', 'p' || i`;
  const step = sql.lit(Math.floor(FORTNIGHT_MS / count));
  const at = sql`${sql.lit(Date.now() - FORTNIGHT_MS)} + i * cast(${step} as bigint)`;
  await insertRows(db, count, [
    sql`contest_players select ${who}, 'Ann ' || i, 0, 0`,
    sql`contest_rounds select ${who}, 'r' || i, '', ${at}, null, null`,
    sql`contest_entries select ${who}, 1, 6, i, ${at}, 'r' || i, '', 1, null, null, 0, 0`,
    sql`contest_bests select ${who}, 1, 6, i, ${at}, 'all', 6, 0`,
    sql`contest_details select ${who}, '{"email":"ann' || i || '@example.com"}', ${at}, null, null`,
  ]);
  await insertRows(db, count / 2, [sql`contest_owed select ${who}, 'address', ${at}`]);
  const began = performance.now();
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
  if (count === SIZES[1])
    row('The migration, with a million', (performance.now() - began) / 1000, { unit: 's' });
  await insertRows(db, count / 2, [sql`contest_codes select 'spring', 'C' || i, i, '', 1`]);
  if (postgresUrl) await sql`vacuum analyze`.execute(db);
  await db.destroy();
  return spawnServer({ contests }, { DATABASE_URL, ADMIN_TOKEN, LOG_LEVEL: 'warn' });
}

/** The servers take turns, so that the machine's other work slows both alike. */
async function compare(label: string, paths: string[], urls: string[]): Promise<void> {
  const times = urls.map((): number[] => []);
  for (let turn = 0; turn < 100; turn++) {
    for (const [at, url] of urls.entries()) {
      const began = performance.now();
      for (const path of paths) {
        const { status, body } = await request(`${url}/admin${path}`, undefined, OWNER);
        if (status !== 200) throw new Error(body.error);
      }
      times[at].push(performance.now() - began);
    }
  }
  const [few, many] = times.map((sample) => percentile(sample.slice(20), 0.5));
  const note = `${few.toFixed(1)} ms, then ${many.toFixed(1)} ms`;
  row(`${label}, a million against 1,000`, many / few, { unit: 'times', atMost: 3, note });
}

async function download({ url, pid }: { url: string; pid: number }): Promise<void> {
  const megabytes = (): number => +execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`]) / 1024;
  const file = await fetch(`${url}/admin${OWN}/entries.csv`, { headers: OWNER });
  /** After each hundredth of the rows. */
  const samples: number[] = [];
  let lines = 0;
  for await (const chunk of file.body!) {
    for (const byte of chunk) if (byte === 10) lines++;
    if (lines > (samples.length + 1) * (SIZES[1] / 100)) samples.push(megabytes());
  }
  if (lines !== SIZES[1] + 1) throw new Error(`The CSV has ${lines} lines.`);
  const [early, whole] = [samples.slice(0, 10), samples].map((some) => Math.max(...some));
  const note = `${early.toFixed(0)} MB, then ${whole.toFixed(0)} MB`;
  row("The CSV's peak memory, against its first tenth", whole / early, {
    unit: 'times',
    atMost: 1.25,
    note,
  });
}

const postgres = await startPostgres();
try {
  for (const postgresUrl of [undefined, postgres.url]) {
    heading(`The owner's page on ${postgresUrl ? 'PostgreSQL' : 'SQLite'}`);
    const servers = [
      await serverWith(SIZES[0], postgresUrl),
      await serverWith(SIZES[1], postgresUrl),
    ];
    const urls = servers.map(({ url }) => url);
    for (const [label, paths] of Object.entries(TASKS)) await compare(label, paths, urls);
    await download(servers[1]);
    await cleanUp();
  }
} finally {
  await cleanUp();
  postgres.stop();
}
