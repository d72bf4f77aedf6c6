import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { after, it } from 'node:test';
import type { Socket } from 'socket.io-client';
import { verify } from '../../../src/engine.js';
import { Playback } from '../../../src/engine/playback.js';
import { createRandom } from '../../../src/engine/random.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { POSTGRES_URL, cleanUp, startTestServer, until } from '../kit.js';
import { ROOMS, home, makeRoom, openSocket, play, recordOf, storedRecord } from './kit.js';

type Random = ReturnType<typeof createRandom>;

after(cleanUp);

/** A socket whose messages wait in line both ways, and whose moves may be sent again later. */
function unreliable(socket: Socket, random: Random): Socket {
  const line = () => {
    let last = Promise.resolve();
    return (deliver: () => void) => {
      const [{ id }, delayMs] = [socket, random.below(8)];
      // What was on its way when the connection broke is lost.
      last = last.then(() => sleep(delayMs)).then(() => void (id && id === socket.id && deliver()));
    };
  };
  const [up, down] = [line(), line()];
  const [emit, on] = [socket.emit.bind(socket), socket.on.bind(socket)];
  socket.emit = (name: string, ...details: any[]) => {
    const answer = details.pop();
    up(() => emit(name, ...details, (given: unknown) => down(() => answer(given))));
    if (name === 'moves' && !random.below(3))
      setTimeout(() => up(() => emit(name, ...details, () => {})), random.below(60));
    return socket;
  };
  socket.on = (name: string, listener: any) =>
    on(name, /connect/.test(name) ? listener : (...details) => down(() => listener(...details)));
  return socket;
}

/** `mark` makes each loose drop unlike any other, so that a repeat would show. */
function randomMove(random: Random, mark: number): object {
  const [piece, other] = [random.below(24), random.below(24)];
  const pieces = [piece, other];
  const loose = { type: 'drop', piece, x: mark / 256, y: random.below(6) - 1 };
  return [
    ...[loose, loose, loose, home(piece)],
    { ...home(piece), y: home(piece).y - 2 },
    { type: 'turn', piece },
    { type: 'shift', pieces, dx: 1, dy: -0.5 },
    { type: 'tray', pieces, name: [null, 'A', 'B'][random.below(3)] },
    { type: 'gather', pieces, x: -2, y: 1 },
    { type: 'swap', piece, other },
    { type: 'tidy' },
  ][random.below(11)];
}

for (const [seed, options] of Object.entries({
  plain: {},
  turning: { rotate: true },
  blocks: { cut: 'blocks' },
  limited: { moveLimit: 60 },
})) {
  it(`ends with the server's table in every client, through delays, repeats and breaks: ${seed}`, async () => {
    const first = await startTestServer(ROOMS);
    const second = POSTGRES_URL
      ? await startTestServer(ROOMS, { DATABASE_URL: first.databaseUrl })
      : first;
    const room = await makeRoom(first.url, { record: recordOf({ seed, ...options }) });
    const players = await Promise.all(
      [first, second, first, second].map(({ url }, index) =>
        play(room, `P${index}`, unreliable(openSocket(url), createRandom(seed, `line ${index}`))),
      ),
    );
    const random = createRandom(seed, 'moves');
    for (let step = 0; step < 300; step++) {
      const player = players[random.below(players.length)];
      const [move, breaks] = [randomMove(random, step), !random.below(25)];
      if (player.shared!.game.phase === 'playing') player.make(move);
      if (breaks && player.socket.connected) player.socket.io.engine.close();
      await sleep(random.below(5));
    }
    await until(() => players.every(({ undecided }) => !undecided.length));
    const record = await storedRecord(room);
    await until(() => players.every(({ shared }) => shared!.by.length === record.inputs.length));

    assert.ok(record.inputs.length >= 30 && verify(record).ok);
    const game = new Playback(jigsawEngine, record).run();
    const late = await play(room, 'Late');
    assert.deepEqual(late.shared!.game.save(), record);
    assert.deepEqual(late.shared!.joins, players[0].shared!.joins);
    for (const { shared } of [late, ...players]) {
      assert.deepEqual(shared!.game.snapshot(), game.snapshot());
      assert.deepEqual({ ...shared!.game.world, lookOf: 0 }, { ...game.world, lookOf: 0 });
    }
    for (const { shared, confirmed, refusals } of players) {
      assert.deepEqual(shared!.by, players[0].shared!.by);
      assert.equal(confirmed.length, record.inputs.length);
      assert.deepEqual(refusals, []);
    }
    const marks = record.inputs.flatMap(([, code, , x, y]) =>
      code === 'd' && Number.isInteger(y) ? x : [],
    );
    assert.equal(new Set(marks).size, marks.length);
  });
}
