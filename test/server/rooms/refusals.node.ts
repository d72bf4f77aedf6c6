import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, describe, it, mock } from 'node:test';
import type { Socket } from 'socket.io-client';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { MAX_MESSAGE_BYTES, MAX_SOCKETS_PER_ADDRESS } from '../../../server/src/sockets.js';
import { createGame } from '../../../src/engine.js';
import { MAX_MOVES_PER_MESSAGE } from '../../../src/engine/room-protocol.js';
import { ONLY_SQLITE, atCleanUp, cleanUp, request, startTestServer, tally, until } from '../kit.js';
import {
  PNG,
  ROOMS,
  home,
  knock,
  lower,
  makeRoom,
  manage,
  openSocket,
  recordOf,
  refusalOf,
} from './kit.js';

afterEach(cleanUp);
afterEach(() => mock.restoreAll());

const start = async (rooms: object = {}) =>
  (await startTestServer({ rooms: { photos: true, ...rooms } })).url;
const padded = (length: number) => Buffer.concat([PNG], length).toString('base64');

describe('making a room', () => {
  it('is refused where rooms or photos are off, or the passphrase is wrong', async () => {
    assert.match(await refusalOf((await startTestServer()).url, {}), /^404 off/);
    const url = await start({ photos: false, passphrase: 'blue kettle' });
    assert.match(await refusalOf(url, { passphrase: 'red kettle' }), /^403 passphrase/);
    assert.match(await refusalOf(url, {}), /^403 passphrase/);
    const passphrase = 'Blue kettle ';
    assert.match(await refusalOf(url, { passphrase, photo: padded(99) }), /^403 photosOff/);
    assert.match((await makeRoom(url, { passphrase })).room, /^[\w-]{22}$/);
  });

  it('allows an address few wrong passphrases a minute', ONLY_SQLITE, async () => {
    const url = await start({ passphrase: 'blue kettle', days: '7' });
    const guess = (index: number) =>
      request(`${url}/rooms`, { record: {}, passphrase: `${index}` });
    assert.deepEqual(await tally(LIMITS.wrongPassphrases + 5, guess), {
      403: LIMITS.wrongPassphrases,
      429: 5,
    });
    assert.equal((await request(`${url}/rooms`)).body.days, 7);
    const cutShort = await fetch(`${url}/rooms`, { headers: { accept: 'text/html' } });
    assert.match(cutShort.headers.get('content-type')!, /html/);
  });

  it('names what is wrong with a record, a name, an address or a photo', async () => {
    const url = await start();
    const wide = Buffer.from(PNG);
    wide.writeUInt32BE(LIMITS.photoPixels + 1, 16);
    for (const [body, expected] of [
      [{ record: createGame('tile-puzzle').save() }, /^422 record .*tile-puzzle/],
      [{ record: { ...recordOf(), inputs: [[0, 'd', 99, 0, 0]] } }, /^422 record .*not legal/],
      [{ record: null }, /^400 malformed record/],
      [{ name: '\u200b \u3164' }, /^422 name/],
      [{ name: 'a'.repeat(41) }, /^422 name/],
      [{ name: '🧩'.repeat(40) }, /^201/],
      [{ src: 'ftp://127.0.0.1/cat.jpg' }, /^400 malformed src/],
      [{ photo: btoa('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>') }, /^415/],
      [{ photo: PNG.subarray(0, 12).toString('base64') }, /^415/],
      [{ photo: wide.toString('base64') }, /^413 size/],
      [{ photo: padded(LIMITS.photoBytes + 1) }, /^413 size/],
      [{ photo: padded(LIMITS.photoBytes) }, /^201/],
    ] as const)
      assert.match(await refusalOf(url, body), expected);
  });

  it("passes a picture's address on, and never fetches it", async () => {
    let requests = 0;
    const pictures = createServer((_, response) => response.end(`${++requests}`));
    await once(pictures.listen(0, '127.0.0.1'), 'listening');
    atCleanUp(() => pictures.close());
    const src = `http://127.0.0.1:${(pictures.address() as any).port}/cat.jpg`;
    const room = await makeRoom(await start(), { src });
    assert.equal((await knock(room)).welcome.puzzle.src, src);
    assert.equal(await (await fetch(src)).text(), '1');
  });

  it('stops at the limits on rooms for one address and on stored bytes', async () => {
    const url = await start({ perAddress: 2, megabytes: 1 });
    const first = await makeRoom(url, { photo: padded(1_000_000) });
    assert.match(await refusalOf(url, { photo: padded(49_000) }), /^413 storage/);
    await makeRoom(url, { photo: padded(45_000) });
    assert.match(await refusalOf(url, {}), /^429 rooms/);
    await manage(first, 'DELETE');
    await makeRoom(url, { photo: padded(49_000) });
  });
});

describe('a room', () => {
  it('lives for its days from the last use, and is then deleted', async () => {
    const { url, databaseUrl, close } = await startTestServer({ rooms: { days: 7 } });
    const [used, unused] = [await makeRoom(url), await makeRoom(url)];
    const week = Date.now() + 7 * 86_400_000;
    const clock = mock.method(Date, 'now', () => week - 60_000);
    assert.equal((await knock(used)).welcome.you, 2);
    clock.mock.mockImplementation(() => week + 1);
    assert.equal((await knock(unused)).welcome.code, 'gone');
    await close();
    const { database } = await startTestServer(
      { rooms: { days: 7 } },
      { DATABASE_URL: databaseUrl },
    );
    const left = () => (database.db as any).selectFrom('rooms').select('id').execute();
    await until(async () => (await left()).length < 2);
    assert.deepEqual(await left(), [{ id: used.room }]);
  });

  it('takes 100 players, of whom one is the host, and one more once one has left', async () => {
    const room = await makeRoom(await start());
    const guests = await Promise.all(Array.from({ length: LIMITS.players - 1 }, () => knock(room)));
    assert.ok(guests.every(({ welcome }) => welcome.you));
    assert.equal((await knock(room)).welcome.code, 'full');
    const host = await knock(room, { token: room.token });
    guests[0].socket.close();
    await until(
      () => host.heard.roster.at(-1)?.players[guests[0].welcome.you - 1].isHere === false,
    );
    assert.equal((await knock(room)).welcome.you, 101);
  });

  it("stops at the limits on one player's pages and on names", async () => {
    const room = await makeRoom(await start());
    const asHost = async () => (await knock(room, { token: room.token })).welcome;
    for (let page = 0; page < LIMITS.pagesPerPlayer; page++) assert.equal((await asHost()).you, 1);
    assert.equal((await asHost()).code, 'full');
    lower('names', 2);
    assert.equal((await knock(room)).welcome.you, 2);
    assert.equal((await knock(room)).welcome.code, 'full');
  });

  it('refuses malformed messages, and plays on', async () => {
    const room = await makeRoom((await startTestServer(ROOMS)).url);
    for (const [more, code] of [
      [{ room: 'a\0b' }, 'gone'],
      [{ token: 'short' }, 'malformed'],
      [{ name: undefined }, 'name'],
      [{ protocol: 2 }, 'protocol'],
    ] as const)
      assert.equal((await knock(room, more)).welcome.code, code);
    assert.equal((await openSocket(room.url).emitWithAck('moves', 1, [])).code, 'outside');
    const guest = await knock(room, { name: ' <b>Ann</b>\0\n' });
    assert.equal(guest.welcome.roster.players[1].name, '<b>Ann</b>');
    const many = Array(MAX_MOVES_PER_MESSAGE + 1).fill({ serial: 1, seen: 0 });
    for (const moves of [null, [null], [{ serial: -1 }], many])
      assert.equal((await guest.socket.emitWithAck('moves', 1, moves)).code, 'malformed');
    for (const junk of [null, 'x', [1], [1, 'y'], [1, 1, 24], [1, 1, 0.5]])
      for (const name of ['point', 'join', 'moves', 'other']) guest.socket.emit(name, junk);
    for (const action of [{}, home(24), { type: 'drop', piece: 0, x: 'a' }, { type: 'undo' }])
      assert.equal(await guest.move(action), false);
    assert.equal(await guest.move({ type: 'tray', pieces: [1], name: 'a\0\ud800' }), true);
    assert.equal(await guest.move(home(0)), true);
    assert.deepEqual(guest.heard.points, []);
  });

  it(
    "stops at the limits on a message's size and on their rate, for that page alone",
    ONLY_SQLITE,
    async () => {
      const room = await makeRoom(await start());
      const [long, fast, calm] = [await knock(room), await knock(room), await knock(room)];
      assert.equal(await long.move(home(0), { more: 'x'.repeat(MAX_MESSAGE_BYTES - 200) }), true);
      long.socket.emit('point', 'x'.repeat(MAX_MESSAGE_BYTES));
      await once(long.socket as any, 'disconnect');
      // With the clock held in a fresh second, a slow machine sends as fast as any.
      const later = Date.now() + 1000;
      mock.method(Date, 'now', () => later);
      const send = () => fast.socket.emitWithAck('moves', 1, []);
      const answers = await Promise.all(Array.from({ length: LIMITS.messagesPerSecond + 1 }, send));
      assert.equal(answers.filter(({ code }) => code === 'rate').length, 1);
      assert.equal(await calm.move(home(1)), true);
    },
  );

  it('stops at the limit on connections from one address', ONLY_SQLITE, async () => {
    const room = await makeRoom(await start());
    const sockets: Socket[] = [];
    while (sockets.length < MAX_SOCKETS_PER_ADDRESS) {
      sockets.push(...Array.from({ length: 100 }, () => openSocket(room.url)));
      await until(() => sockets.every(({ connected }) => connected));
    }
    const last = openSocket(room.url);
    await once(last as any, 'connect_error');
    sockets[0].close();
    await until(() => last.connected);
  });
});
