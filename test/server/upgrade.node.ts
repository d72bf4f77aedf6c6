/**
 * `test/fixtures/server/` holds a database of each schema, named for its last migration, as the
 * server left it. None is ever made again.
 */
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it, mock } from 'node:test';
import { sql } from 'kysely';
import pg from 'pg';
import { ROOT } from '../../scripts/root.js';
import { hashOf } from '../../server/src/tokens.js';
import { Playback } from '../../src/engine/playback.js';
import { packTable } from '../../src/engine/room-table.js';
import { jigsawEngine } from '../../src/games/jigsaw-board/rules/index.js';
import { readExamples } from '../docs/examples.js';
import { SLIDING, client, codesFile, holdClock, owner } from './contests/kit.js';
import { ADMIN_TOKEN, POSTGRES_URL, cleanUp, newDatabase, startTestServer } from './kit.js';
import { PNG, home, knock, storedRecord } from './rooms/kit.js';

const FIXTURES = join(ROOT, 'test/fixtures/server');

afterEach(async () => {
  mock.restoreAll();
  await cleanUp();
});

async function restore(folder: string): Promise<string> {
  const url = await newDatabase();
  if (POSTGRES_URL) {
    const connection = new pg.Client(url);
    await connection.connect();
    await connection
      .query(readFileSync(join(folder, 'playtags.sql'), 'utf8'))
      .finally(() => connection.end());
  } else copyFileSync(join(folder, 'playtags.sqlite'), url);
  return url;
}

function readFacts(folder: string, file: string) {
  return JSON.parse(readFileSync(join(folder, file), 'utf8'))[POSTGRES_URL ? 'postgres' : 'sqlite'];
}

for (const schema of readdirSync(FIXTURES)) {
  const folder = join(FIXTURES, schema);

  it(`opens the database of ${schema}, and plays on in its room`, async () => {
    const { room: id, host, guest, removed, record } = readFacts(folder, 'rooms.json');
    const { url } = await startTestServer(
      { rooms: { days: 36_500 } },
      { DATABASE_URL: await restore(folder) },
    );
    const room = { url, room: id, token: host };
    assert.deepEqual(await storedRecord(room), record);
    assert.equal((await knock(room)).welcome.code, 'closed');
    assert.equal((await knock(room, { token: removed })).welcome.code, 'removed');
    const bo = await knock(room, { token: guest, name: undefined, sender: 'later' });
    const { by, table } = JSON.parse(bo.welcome.puzzle.game);
    assert.deepEqual(by, [1, 2, 3]);
    // The server may start from a stored checkpoint, which must agree with the moves.
    assert.deepEqual(table.groups, packTable(new Playback(jigsawEngine, record).run()).groups);
    assert.equal(bo.welcome.roster.players[1].name, 'Bo');
    assert.equal(await bo.move(home(2)), true);
    const photo = await fetch(`${url}/rooms/${id}/photo`, {
      headers: { authorization: `Bearer ${guest}` },
    });
    assert.deepEqual(Buffer.from(await photo.arrayBuffer()), PNG);
  });

  if (!existsSync(join(folder, 'contests.json'))) continue;

  it(`opens the database of ${schema}, and plays on in its contest`, async () => {
    const { leaders, token, entry, unfinished } = readFacts(folder, 'contests.json');
    const prize = { codes: codesFile('C1', 'C2', 'C3', 'C4') };
    const { url } = await startTestServer(
      { contests: { spring: { ...SLIDING, seeds: 'daily', prize } } },
      { DATABASE_URL: await restore(folder) },
    );
    const spring = client(url);
    assert.deepEqual(await spring.leaders(), leaders);
    const { body: standing } = await spring.ask('/standing', { token });
    assert.deepEqual([standing.place, standing.prize], [2, 'C2']);
    const { body: repeated } = await spring.ask('/entries', entry);
    const { body: fresh } = await spring.enter(unfinished, 'Cy');
    assert.deepEqual([repeated.place, repeated.prize], [2, 'C2']);
    assert.deepEqual([fresh.place, fresh.prize], [1, 'C3']);
  });
}

describe('a contest of 1.1.0', () => {
  const folder = join(FIXTURES, '003-contests');
  const start = (spring: object, DATABASE_URL: string) =>
    startTestServer({ contests: { spring } }, { DATABASE_URL, ADMIN_TOKEN });

  it('keeps its rank and its clock, and takes no entry long after its close', async () => {
    const url = await restore(folder);
    await assert.rejects(start({ ...SLIDING, rank: 'time' }, url), /not ranked by time/);
    const snake = { game: 'snake-game', options: { goal: 9 }, rank: 'moves' };
    // It stored no game, so this stands for a snake's entries.
    const arcade = await start(snake, await restore(folder));
    assert.equal((await client(arcade.url).deal()).clock, 'server');
    const closed = await start({ ...SLIDING, closes: '2026-12-29T05:00Z' }, url);
    const { unfinished } = readFacts(folder, 'contests.json');
    assert.equal((await client(closed.url).enter(unfinished, 'Cy')).body.code, 'closed');
  });

  it("goes on from `npm run contest` with the changelog's config", async () => {
    const config = JSON.parse(readExamples('CHANGELOG.md')[0].source);
    // That command named its contest "fourteen". Its tables were the server's own.
    const { url } = await startTestServer(
      { contests: { spring: config.contests.fourteen } },
      { DATABASE_URL: await restore(folder) },
    );
    const spring = client(url);
    assert.deepEqual(await spring.leaders(), readFacts(folder, 'contests.json').leaders);
    assert.equal((await spring.play('Cy')).place, 3);
  });

  it("has its past counted, by the days of the contest's time zone, and its names found", async () => {
    const url = await restore(folder);
    const spring = { ...SLIDING, timeZone: 'Pacific/Pago_Pago' };
    await (await start(spring, url)).close();
    const admin = owner((await start(spring, url)).url);
    const { days, players } = await admin('/spring');
    assert.equal(players, 2);
    // A code's day was settled when it was given.
    assert.deepEqual(days, [
      { day: '2026-12-28', rounds: 4, finishes: 3, entries: 3, prizes: 0 },
      { day: '2026-12-29', rounds: 0, finishes: 0, entries: 0, prizes: 2 },
    ]);
    const { database } = await startTestServer({}, { DATABASE_URL: url });
    const { rows } = await sql`select tail from contest_names order by 1`.execute(database.db);
    assert.deepEqual(rows, [{ tail: 'ann' }, { tail: 'bo' }]);
  });

  it('owes a code to a winner who got none, and keeps no hash of an address', async () => {
    const url = await restore(folder);
    const { database, close } = await startTestServer({}, { DATABASE_URL: url });
    await sql`delete from contest_prizes where prize = 'C2'`.execute(database.db);
    await close();
    const server = await start({ ...SLIDING, prize: { codes: codesFile('C1', 'C2', 'C3') } }, url);
    const { token } = readFacts(folder, 'contests.json');
    assert.equal((await client(server.url).standing(token)).isWaiting, true);
    await owner(server.url)('/spring/release', 'POST');
    assert.equal((await client(server.url).standing(token)).prize, 'C3');
    const { rows } = await sql`select * from rooms, contest_codes`.execute(server.database.db);
    const stored = POSTGRES_URL ? JSON.stringify(rows) : readFileSync(url);
    const hash = hashOf('127.0.0.1');
    assert.ok(readFileSync(join(folder, 'playtags.sqlite')).includes(hash));
    assert.ok(rows.length && !stored.includes(hash));
  });
});

it('keeps what the owner and the form stored in the database of 008-owner', async () => {
  const folder = join(FIXTURES, '008-owner');
  const { summer, savedAt, overview } = readFacts(folder, 'owner.json');
  holdClock(savedAt);
  const { url } = await startTestServer(
    { contests: { summer } },
    { DATABASE_URL: await restore(folder), ADMIN_TOKEN },
  );
  const { closes, days, draw, codesLeft, players } = await owner(url)('/summer');
  for (const winner of overview.draw.winners) winner.isOwed = 0;
  assert.deepEqual({ closes, days, draw, codesLeft, players }, overview);
  const [{ name, fields, prize }] = await owner(url)('/summer/players?search=lee');
  assert.deepEqual([name, fields, prize], ['Di Lee', { email: 'di@example.com' }, 'S1']);
});
