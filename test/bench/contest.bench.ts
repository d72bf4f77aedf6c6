/** A contest on a real server, on SQLite and on PostgreSQL: how its cost grows, and how many entries it takes. */
import { sql } from 'kysely';
import { startPostgres } from '../../scripts/postgres/start.js';
import { openDatabase } from '../../server/src/database.js';
import { createGame, jumperPilot, verify } from '../../src/engine.js';
import { SLIDING, client, slidingWin } from '../server/contests/kit.js';
import { cleanUp, newDatabase, spawnServer } from '../server/kit.js';
import { insertRows, silent } from '../server/contests/rows.js';
import { heading, percentile, row } from './report.js';

const ENV = { TRUST_PROXY: 'loopback', LOG_LEVEL: 'warn' };
const AT_ONCE = 16;

let addresses = 0;
/** Each request comes from an address of its own, as from many players. */
const player = (url: string) => client(url, `10.0.${(++addresses >> 8) & 255}.${addresses & 255}`);

async function medianMs(work: (index: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < 100; index++) {
    const start = performance.now();
    await work(index);
    times.push(performance.now() - start);
  }
  return percentile(times.slice(20), 0.5);
}

async function growth(postgresUrl?: string): Promise<void> {
  const figures: number[][] = [];
  for (const count of [1000, 1_000_000]) {
    const DATABASE_URL = await newDatabase(postgresUrl);
    // The contest's rules are stored first, as a running server would have them.
    await (await spawnServer({ contests: { spring: SLIDING } }, { DATABASE_URL })).kill('SIGTERM');
    const { db } = await openDatabase(DATABASE_URL, silent);
    const who = sql`'spring', 'p' || i`;
    await insertRows(db, count, [
      sql`contest_players select ${who}, 'Player', 0, 0, 0`,
      sql`contest_entries select ${who}, 1, 6, i, i, 'r' || i, '', 1, null, null, 0, 0`,
      sql`contest_bests select ${who}, 1, 6, i, i, 'all', 6, 0`,
    ]);
    if (postgresUrl) await sql`vacuum analyze`.execute(db);
    await db.destroy();
    const { url } = await spawnServer({ contests: { spring: SLIDING } }, { ...ENV, DATABASE_URL });
    const rounds = await Promise.all(Array.from({ length: 100 }, () => player(url).deal()));
    const records = rounds.map((round) => slidingWin(round, 1));
    figures.push([
      await medianMs(() => player(url).leaders()),
      await medianMs((index) => player(url).enter(rounds[index], 'Last', records[index])),
    ]);
    await cleanUp();
  }
  ['Reading the leaders', 'Placing the last player'].forEach((label, at) => {
    const [few, many] = figures.map((pair) => pair[at]);
    const note = `${few.toFixed(1)} ms, then ${many.toFixed(1)} ms`;
    row(`${label}, a million against 1,000`, many / few, { unit: 'times', atMost: 3, note });
  });
}

function climb({ seed, options }) {
  const game = createGame('angel-jumper', { ...options, seed });
  for (const pilot = jumperPilot(); game.state.phase === 'playing'; game.tick()) {
    const action = pilot(game.state);
    if (action) game.act(action);
  }
  return game.save();
}

async function throughput(
  label: string,
  spring: object,
  play,
  count: number,
  postgresUrl?: string,
) {
  const DATABASE_URL = await newDatabase(postgresUrl);
  const { url } = await spawnServer({ contests: { spring } }, { ...ENV, DATABASE_URL });
  const games: { round; record }[] = [];
  while (games.length < count) {
    const round = await player(url).deal();
    games.push({ round, record: JSON.stringify(play(round)) });
  }
  // The rounds must be older than the play in their records.
  const { db } = await openDatabase(DATABASE_URL, silent);
  await sql`update contest_rounds set dealt_at = dealt_at - 3600000`.execute(db);
  await db.destroy();
  const perSecond = async (run: (some: typeof games) => unknown): Promise<number> => {
    await run(games.slice(0, count / 4));
    const start = performance.now();
    await run(games.slice(count / 4));
    return (750 * count) / (performance.now() - start);
  };
  const alone = await perSecond((some) => some.forEach(({ record }) => verify(record)));
  const entered = await perSecond((some) =>
    Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        for (let game; (game = some.pop());) {
          const { status, body } = await player(url).enter(game.round, 'Player', game.record);
          if (status !== 200) throw new Error(body.error);
        }
      }),
    ),
  );
  const note = `${entered.toFixed(0)} entries a second; verify alone ${alone.toFixed(0)}`;
  row(label, entered / alone, { unit: 'of verify', atLeast: 0.5, note });
  await cleanUp();
}

const postgres = await startPostgres();
try {
  for (const url of [undefined, postgres.url]) {
    heading(`A contest on ${url ? 'PostgreSQL' : 'SQLite'}`);
    await growth(url);
    await throughput('A sliding puzzle of 6 moves', SLIDING, slidingWin, 800, url);
    const jumper = { game: 'angel-jumper', options: { timeLimit: 120 }, rank: 'score' };
    await throughput('Two minutes of the jumper', jumper, climb, 200, url);
  }
} finally {
  await cleanUp();
  postgres.stop();
}
