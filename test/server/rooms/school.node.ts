/** Many clients behind one address. */
import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { hashOf, newToken } from '../../../server/src/tokens.js';
import { range } from '../../../src/engine/numbers.js';
import { cleanUp, startTestServer } from '../kit.js';
import { ROOMS, home, knock, lower, makeRoom, manage, refusalOf, type Room } from './kit.js';

afterEach(cleanUp);

it('lets 300 pupils each make a room at once, join it, and join another', async () => {
  const { url } = await startTestServer(ROOMS);
  // A page of the last release names no client.
  const rooms = await Promise.all(
    range(300).map((pupil) => makeRoom(url, pupil % 3 ? { client: newToken() } : {})),
  );
  for (const piece of [0, 1]) {
    const pages = await Promise.all(
      rooms.map((room) => knock(room, piece ? {} : { token: room.token })),
    );
    const moves = await Promise.all(pages.map((page) => page.move(home(piece))));
    assert.deepEqual(moves, Array(300).fill(true));
    for (const { socket } of pages) socket.close();
  }
});

it('stops one client at its rooms and then at its tries, and stores only its hash', async () => {
  const { url, database } = await startTestServer(ROOMS);
  const client = newToken();
  const rooms: Room[] = [];
  while (rooms.length < LIMITS.roomsPerClient) rooms.push(await makeRoom(url, { client }));
  assert.match(await refusalOf(url, { client }), /^429 rooms/);
  await manage(rooms[0], 'DELETE');
  const answers = await Promise.all(range(3).map(() => refusalOf(url, { client })));
  assert.equal(answers.filter((answer) => answer.startsWith('201')).length, 1);
  for (let tries = rooms.length + 4; tries < LIMITS.uploads.perClient; tries++)
    assert.match(await refusalOf(url, { client }), /^429 rooms/);
  assert.match(await refusalOf(url, { client }), /^429 rate/);
  await makeRoom(url, { client: newToken() });
  const stored = JSON.stringify(
    await (database.db as any).selectFrom('rooms').selectAll().execute(),
  );
  assert.ok(stored.includes(hashOf(client)) && !stored.includes(client));
});

it("stops one token's joins without using up its address's, and then stops the address", async () => {
  lower('joins', { perAddress: 4, perClient: 2 });
  const room = await makeRoom((await startTestServer(ROOMS)).url);
  const codes = [];
  for (const token of [...Array(6).fill(newToken()), newToken(), newToken(), newToken()])
    codes.push((await knock(room, { token })).welcome.code ?? 'in');
  assert.equal(codes.join(' '), 'in in rate rate rate rate in in rate');
});
