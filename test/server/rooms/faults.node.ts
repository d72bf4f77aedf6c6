/** A room through a database that fails, at each query and commit in turn. */
import assert from 'node:assert/strict';
import { afterEach, it, mock } from 'node:test';
import { DefaultQueryExecutor, TransactionBuilder } from 'kysely';
import { newToken } from '../../../server/src/tokens.js';
import { Playback } from '../../../src/engine/playback.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { cleanUp, startTestServer, until } from '../kit.js';
import { ROOMS, home, knock, makeRoom, recordOf, storedRecord, type Room } from './kit.js';

afterEach(cleanUp);
afterEach(() => mock.restoreAll());

/** Once `countdown` has run out, one query fails, or one commit: before it is made, or unseen after. */
function breakDatabase() {
  const fault = { countdown: 0 };
  const tick = (): void => {
    if (!--fault.countdown) throw new Error('The database was silent.');
  };
  const [{ executeQuery }, { execute }] = [
    DefaultQueryExecutor.prototype,
    TransactionBuilder.prototype,
  ];
  mock.method(
    DefaultQueryExecutor.prototype,
    'executeQuery',
    async function (this: any, query: any) {
      if (/"room/.test(query.sql)) tick();
      return executeQuery.call(this, query);
    },
  );
  mock.method(TransactionBuilder.prototype, 'execute', async function (this: any, work: any) {
    const result = await execute.call(this, (db) => work(db).finally(tick));
    tick();
    return result;
  });
  return fault;
}

/** As a page would, it asks again after each failure. */
async function enter(room: Room) {
  const token = newToken();
  const page = await until(async () => {
    const page = await knock(room, { token });
    return page.welcome.code !== 'failed' && page;
  });
  let serial = 0;
  const send = (seen: number, ...actions: object[]) => {
    const moves = actions.map((action) => ({ serial: ++serial, seen, action }));
    return until(async () => (await page.socket.emitWithAck('moves', 1, moves)).serial === serial);
  };
  return { ...page, send };
}

it('loses no move and doubles none, whichever query or commit fails', async () => {
  const { url, database } = await startTestServer(ROOMS, { LOG_LEVEL: 'silent' });
  const record = recordOf({ rotate: true });
  const { groups } = new Playback(jigsawEngine, record).game.world;
  const piece = groups.findIndex(({ turn }) => turn === 3);
  const fault = breakDatabase();
  let faults = 0;
  while (fault.countdown <= 0) {
    // Each has a maker of its own, since one maker's rooms would be made to wait for each other.
    const room = await makeRoom(url, { record, client: newToken() });
    // The first join then needs a replay.
    await (database.db as any).deleteFrom('room_checkpoints').execute();
    fault.countdown = ++faults;
    const [ann, bo] = [await enter(room), await enter(room)];
    await bo.send(0, { type: 'drop', piece, x: -2, y: -2 });
    // Ann has not seen that, so her turn is only remembered, for the drop that follows it.
    await ann.send(0, { type: 'turn', piece });
    await ann.send(0, home(piece));
    await bo.send(3, { type: 'turn', piece: piece + 1 });
    const { countdown } = fault;
    fault.countdown = 0;
    const { inputs } = await storedRecord(room);
    assert.equal(inputs.map(([, code]: string[]) => code).join(''), 'dtdt', `fault ${faults}`);
    for (const { heard, socket, welcome } of [ann, bo]) {
      await until(() => heard.entries.flat().length >= inputs.length);
      assert.deepEqual(
        heard.entries.flat().map(([input]) => input),
        inputs,
      );
      assert.ok(welcome.you <= 3);
      socket.close();
    }
    fault.countdown = countdown;
  }
  assert.ok(faults > 40);
});
