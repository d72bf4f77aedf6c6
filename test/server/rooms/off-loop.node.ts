/** What the event loop is spared. The server runs in this thread, so its moves and deals can be counted. */
import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { Pace } from '../../../server/src/rooms/pace.js';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { range } from '../../../src/engine/numbers.js';
import { Playback } from '../../../src/engine/playback.js';
import { packTable } from '../../../src/engine/room-table.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { cleanUp, request, startTestServer, until } from '../kit.js';
import { trayMoves } from './costly.js';
import { ROOMS, home, knock, makeRoom, manage } from './kit.js';

afterEach(cleanUp);
afterEach(() => mock.restoreAll());

function countRules() {
  const spies = (['deal', 'apply'] as const).map((name) => mock.method(jigsawEngine.rules, name));
  return () => ({ deals: spies[0].mock.callCount(), moves: spies[1].mock.callCount() });
}

it('replays no upload, and loads nothing for a join that it refuses', async () => {
  const { url } = await startTestServer(ROOMS);
  const record = trayMoves();
  const counts = countRules();
  const room = { url, ...(await request(`${url}/rooms`, { name: 'Host', record })).body };
  await manage(room, 'PUT', '/settings', { isClosed: true });
  assert.equal((await knock(room)).welcome.code, 'closed');
  assert.deepEqual(counts(), { deals: 0, moves: 0 });
  const { welcome } = await knock(room, { token: room.token });
  assert.deepEqual(JSON.parse(welcome.puzzle.game).record, record);
  assert.deepEqual(counts(), { deals: 1, moves: 0 });
});

for (const left of ['an old checkpoint', 'none']) {
  it(`replays none of the moves of a room that was left with ${left}`, async () => {
    const first = await startTestServer(ROOMS);
    const room = await makeRoom(first.url, { record: trayMoves(2) });
    const early = await (first.database.db as any)
      .selectFrom('room_checkpoints')
      .selectAll()
      .executeTakeFirst();
    const ann = await knock(room);
    for (const name of ['A', null, 'B', null]) await ann.move({ type: 'tray', pieces: [1], name });
    await ann.move(home(0, 200));
    await first.close();

    const { url, database } = await startTestServer(ROOMS, { DATABASE_URL: first.databaseUrl });
    const db = database.db as any;
    await db.deleteFrom('room_checkpoints').execute();
    if (left !== 'none')
      await db
        .insertInto('room_checkpoints')
        .values({ ...early, state: Buffer.from(early.state) })
        .execute();
    const counts = countRules();
    const pages = await Promise.all(
      range(3).map(() => knock({ ...room, url }, { token: ann.token, undecided: 4 })),
    );
    assert.deepEqual(counts(), { deals: 1, moves: 0 });
    const { puzzle, stored } = pages[0].welcome;
    const { record, table, by } = JSON.parse(puzzle.game);
    assert.deepEqual(
      [by, stored],
      [
        [1, 1, 1, 1, 2, 2, 2, 2, 2],
        [4, 5],
      ],
    );
    assert.deepEqual(table, packTable(new Playback(jigsawEngine, record).run()));
  });
}

it("makes a maker rest after a costly step, but only for another room's sake", async () => {
  const pace = new Pace();
  const owner = (id: string, client: string) => ({ id, client, creator: 'school' });
  mock.method(performance, 'eventLoopUtilization', () => ({ active: 1000 }));
  const done: string[] = [];
  const step = (id: string, client: string) =>
    pace.runFor(1, owner(id, client), async () => done.push(id));
  pace.noteMove('first');
  await step('first', 'Ann');
  await step('second', 'Ann');
  const resting = range(LIMITS.waitingPerClient).map(() => step('third', 'Ann'));
  await assert.rejects(step('third', 'Ann'), { code: 'rate' });
  await step('other', 'Bo');
  assert.deepEqual(done, ['first', 'second', 'other']);
  pace.end();
  await Promise.all(resting);
});

it('takes plain moves in a room whose costly ones must wait', async () => {
  const { url } = await startTestServer(ROOMS);
  const [room, other] = [await makeRoom(url), await makeRoom(url)];
  const [ann, bo] = [await knock(room), await knock(room)];
  await (await knock(other)).move(home(0));
  const clock = mock.method(performance, 'eventLoopUtilization', () => ({ active: 1000 }));
  await ann.move({ type: 'tray', pieces: [1], name: 'A' });
  await until(() => clock.mock.callCount() >= 2);
  void ann.move({ type: 'tidy' }).catch(() => {});
  for (const piece of [2, 3, 4]) assert.equal(await bo.move(home(piece)), true);
  assert.deepEqual(
    bo.heard.entries.flat().map(([input]) => input[1]),
    ['b', 'd', 'd', 'd'],
  );
});
