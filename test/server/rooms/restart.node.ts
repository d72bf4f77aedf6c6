import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { cleanUp, spawnServer } from '../kit.js';
import { ROOMS, knock, makeRoom, play, recordOf, storedRecord } from './kit.js';
import { LONG_GAME, playThrough } from './survival.js';

afterEach(cleanUp);

for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
  it(`loses no acknowledged move to a ${signal} mid-game, and its players come back`, async () => {
    const server = await spawnServer(ROOMS);
    const room = await makeRoom(server.url, LONG_GAME);
    const players = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => play(room, name)));
    await playThrough(room, players, async () => {
      assert.equal(await server.kill(signal), signal === 'SIGTERM' ? 0 : null);
      await spawnServer(ROOMS, server.same);
    });
    assert.ok(!server.output().includes(room.room), "the log holds no room's id");
  });
}

it('knows a repeat of a move that was stored before it was killed', async () => {
  const server = await spawnServer(ROOMS);
  const room = await makeRoom(server.url, { record: recordOf({ rotate: true }) });
  const before = await knock(room);
  assert.equal(await before.move({ type: 'turn', piece: 0 }), true);
  await server.kill();
  await spawnServer(ROOMS, server.same);
  const after = await knock(room, { token: before.token });
  assert.equal(await after.move({ type: 'turn', piece: 0 }), false);
  assert.equal((await storedRecord(room)).inputs.length, 1);
});
