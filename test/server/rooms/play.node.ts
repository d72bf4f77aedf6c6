import assert from 'node:assert/strict';
import { afterEach, describe, it, mock } from 'node:test';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { createGame, verify } from '../../../src/engine.js';
import { IDLE_MS } from '../../../src/engine/room-protocol.js';
import { cleanUp, request, startTestServer, until } from '../kit.js';
import { PNG, ROOMS, home, knock, makeRoom, manage, play, recordOf, storedRecord } from './kit.js';

afterEach(cleanUp);
afterEach(() => mock.restoreAll());

const start = async (body?: object) => makeRoom((await startTestServer(ROOMS)).url, body);
const aside = (piece: number, x = -2) => ({ type: 'drop', piece, x, y: -2 });

function skipAhead(ms: number): void {
  const { now } = Date;
  mock.method(Date, 'now', () => now() + ms);
}

describe('a room', () => {
  it('goes on from the game as it stood, to a record that verifies and to shares', async () => {
    const begun = createGame('jigsaw-board', { size: '6x4', seed: 'room' });
    for (const piece of [0, 1, 2]) begun.act(home(piece) as any);
    begun.undo();
    const room = await start({ record: begun.save() });
    const [ann, bo] = [await play(room, 'Ann'), await play(room, 'Bo')];
    for (let piece = 2; piece < 24; piece++) assert.ok((piece < 8 ? ann : bo).make(home(piece)));
    await until(() => [ann, bo].every(({ shared }) => shared!.game.phase === 'solved'));
    const record = await storedRecord(room);
    assert.deepEqual(ann.shared!.game.save(), record);
    assert.equal((verify(record) as any).phase, 'solved');
    const late = await play(room, 'Cy');
    for (const { shared } of [bo, late])
      assert.deepEqual(Object.fromEntries(shared!.joins), { 1: 2, 2: 6, 3: 16 });
  });

  it('keeps a checkpoint of a long game once it is left, and comes back from it as it was', async () => {
    const { url, database, databaseUrl, close } = await startTestServer(ROOMS);
    const room = await makeRoom(url);
    const [ann, bo] = [await play(room, 'Ann'), await knock(room)];
    for (let i = 0; i < 600; i++) ann.make(i < 3 ? home(i) : aside(23, -2 - (i % 2)));
    await ann.decided();
    await bo.move(aside(9));
    await until(() => ann.confirmed.length === 601);
    for (const { socket } of [ann, bo]) socket.close();
    const stored = (database.db as any).selectFrom('room_checkpoints').select('length');
    await until(async () => (await stored.executeTakeFirst()).length === 601);
    await close();
    room.url = (await startTestServer(ROOMS, { DATABASE_URL: databaseUrl })).url;
    const [back, cy] = [await knock(room, { token: bo.token }), await play(room, 'Cy')];
    assert.deepEqual(cy.shared!.game.save(), ann.shared!.game.save());
    assert.deepEqual(cy.shared!.game.snapshot(), ann.shared!.game.snapshot());
    assert.deepEqual([...cy.shared!.joins], [[2, 3]]);
    assert.equal(await back.move(aside(9)), false, 'a repeat');
    assert.equal(await back.move(aside(23), { seen: 599 }), false, 'a lost race');
    assert.equal(await back.move(home(3)), true);
  });

  it('counts a move once, however often it is sent', async () => {
    const room = await start();
    const { socket } = await knock(room);
    const moves = [{ serial: 1, seen: 0, action: aside(0) }];
    const answers = await Promise.all([1, 2, 3].map(() => socket.emitWithAck('moves', 1, moves)));
    assert.deepEqual(answers, Array(3).fill({ serial: 1 }));
    assert.equal((await storedRecord(room)).inputs.length, 1);
  });

  it('gives a raced piece to the first move, and takes the other back', async () => {
    const room = await start();
    const [ann, bo] = [await play(room, 'Ann'), await play(room, 'Bo')];
    ann.make(aside(5, -2));
    bo.make(aside(5, -3));
    const placeFor = ({ shared }: typeof ann) => shared!.game.world.groups[5].x;
    assert.deepEqual([placeFor(ann), placeFor(bo)], [-2, -3]);
    await Promise.all([ann.decided(), bo.decided()]);
    const { inputs } = await storedRecord(room);
    assert.equal(inputs.length, 1);
    assert.deepEqual([placeFor(ann), placeFor(bo)], [inputs[0][3], inputs[0][3]]);
  });

  it('keeps a held piece for its holder, until it is put down or they go quiet', async () => {
    const room = await start();
    const [ann, bo] = [await knock(room), await knock(room)];
    const holds = (piece: number) =>
      until(() => bo.heard.points.flat().some((point) => point[3] === piece));
    await ann.move(aside(0, -3));
    ann.socket.emit('point', [1, 1, 0]);
    await holds(0);
    bo.socket.emit('point', [2, 2, 0]);
    await until(() => bo.heard.taken.length);
    assert.equal(await bo.move(home(0)), false);
    assert.equal(await bo.move(aside(1, -2)), false, 'it joins nothing where it lay');
    await bo.move({ type: 'sort', pieces: [[0, 7]], names: ['Sky'] });
    assert.deepEqual(bo.heard.entries.at(-1)[0][0].slice(2), [[[7]], ['Sky']]);
    assert.equal(await ann.move(aside(0)), true);
    assert.equal(await bo.move(home(0)), true);

    ann.socket.emit('point', [1, 1, 9]);
    await holds(9);
    skipAhead(LIMITS.quietMs + 1);
    await until(() => bo.heard.points.flat().some((point) => `${point}` === `${ann.welcome.you}`));
    assert.equal(await bo.move(home(9)), true);
  });

  it('leaves hints and solving to the host, until they allow them', async () => {
    const room = await start();
    const [host, guest] = [await knock(room, { token: room.token }), await knock(room)];
    assert.equal(await guest.move(undefined, { code: 'H' }), false);
    assert.equal(await guest.move(home(0), { assisted: true }), false);
    assert.equal(await host.move(undefined, { code: 'H' }), true);
    await manage(room, 'PUT', '/settings', { allowsHelp: true });
    assert.equal(await guest.move(home(0), { assisted: true }), true);
    assert.equal(await guest.move(undefined, { code: 'U' }), false);
    const { hints, assisted } = verify(await storedRecord(room)) as any;
    assert.deepEqual({ hints, assisted }, { hints: 1, assisted: true });
  });

  it('is assisted from the first hint over a quarter of par', async () => {
    const room = await start();
    const host = await knock(room, { token: room.token });
    const seen = [];
    for (let hint = 1; hint <= 7; hint++) {
      await host.move(undefined, { code: 'H' });
      seen.push((verify(await storedRecord(room)) as any).assisted);
    }
    assert.deepEqual(seen, [...Array(6).fill(false), true]);
  });

  it('stops its clock while nobody moves, unless it has a time limit', async () => {
    const untimed = await start();
    const timed = await makeRoom(untimed.url, { record: recordOf({ timeLimit: 600 }) });
    skipAhead(601_000);
    for (const room of [untimed, timed]) await (await knock(room)).move(home(0));
    assert.equal((await storedRecord(untimed)).inputs[0][0], IDLE_MS);
    assert.deepEqual((await storedRecord(timed)).inputs, [[600_000, 'T']]);
  });
});

describe("a room's host", () => {
  it('is the only one who can manage it', async () => {
    const room = await start();
    const other = await makeRoom(room.url);
    const guest = await knock(room);
    for (const token of [guest.token, other.token, '']) {
      for (const [method, path, body] of [
        ['DELETE', ''],
        ['DELETE', '/players/2'],
        ['PUT', '/settings', { isClosed: true }],
        ['PUT', '/puzzle', { record: recordOf() }],
      ] as const)
        assert.equal((await manage({ ...room, token }, method, path, body)).status, 403, path);
    }
    assert.equal(await guest.move(home(0)), true);
  });

  it('removes a player, and closes it to all but those who were in', async () => {
    const room = await start();
    const [ann, bo] = [await knock(room), await knock(room)];
    await manage(room, 'DELETE', `/players/${bo.welcome.you}`);
    await until(() => bo.heard.ended[0] === 'removed' && !bo.socket.connected);
    await manage(room, 'PUT', '/settings', { isClosed: true });
    assert.equal((await knock(room, { token: bo.token })).welcome.code, 'removed');
    assert.equal((await knock(room)).welcome.code, 'closed');
    assert.equal((await knock(room, { token: ann.token })).welcome.you, ann.welcome.you);
  });

  it('starts the next puzzle on the same link', async () => {
    const room = await start({ photo: PNG.toString('base64') });
    const [ann, slow] = [await play(room, 'Ann'), await knock(room)];
    ann.make(home(0));
    await ann.decided();
    await manage(room, 'PUT', '/puzzle', { record: recordOf({ seed: 'next' }) });
    await until(() => ann.shared!.game.seed === 'next');
    assert.equal(await slow.move(home(1)), false);
    assert.deepEqual((await storedRecord(room)).inputs, []);
    assert.equal((await manage(room, 'GET', '/photo')).status, 404);
  });

  it('deletes it with its photo', async () => {
    const { url, database } = await startTestServer(ROOMS);
    const room = await makeRoom(url, { photo: PNG.toString('base64') });
    const guest = await knock(room);
    await guest.move(home(0));
    const address = `${url}/rooms/${room.room}/photo`;
    const photo = await fetch(address, { headers: { authorization: `Bearer ${guest.token}` } });
    assert.deepEqual(Buffer.from(await photo.arrayBuffer()), PNG);
    assert.equal(photo.headers.get('content-type'), 'image/png');
    assert.equal(photo.headers.get('x-content-type-options'), 'nosniff');
    assert.equal((await request(address)).status, 403);
    await manage(room, 'DELETE');
    await until(() => guest.heard.ended[0] === 'gone');
    assert.equal((await knock(room)).welcome.code, 'gone');
    for (const table of ['rooms', 'room_puzzles', 'room_checkpoints', 'room_players', 'room_moves'])
      assert.deepEqual(await (database.db as any).selectFrom(table).selectAll().execute(), []);
  });
});
