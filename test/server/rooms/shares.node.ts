/** Nobody can use a room up. */
import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { judge } from '../../../server/src/rooms/judge.js';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { Table } from '../../../server/src/rooms/table.js';
import { verify } from '../../../src/engine.js';
import { range } from '../../../src/engine/numbers.js';
import { Playback } from '../../../src/engine/playback.js';
import { createRandom, shuffle } from '../../../src/engine/random.js';
import { HOST } from '../../../src/engine/room-protocol.js';
import { MAX_PIECES } from '../../../src/engine/verify/play.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { POSTGRES_URL, cleanUp, startTestServer } from '../kit.js';
import { ROOMS, home, knock, lower, makeRoom, recordOf, storedRecord } from './kit.js';

afterEach(cleanUp);

type Page = Awaited<ReturnType<typeof knock>>;

const aside = (piece: number, y = -2) => ({ type: 'drop', piece, x: -2, y });
const turnsOf = (piece: number, turn: number) => Array(-turn & 3).fill({ type: 'turn', piece });

/** Resolves to the code that has stopped it. */
async function waste(page: Page): Promise<string> {
  for (;;) {
    const code = await page.send(...Array(10).fill(aside(23)));
    if (code) return code;
  }
}

for (const [scarce, play] of Object.entries({
  work: { ...LIMITS.play, work: 40_000 },
  bytes: { ...LIMITS.play, bytes: 8000 },
})) {
  it(`keeps ${scarce} for the others from one guest, and for the end from any number`, async () => {
    lower('play', play);
    const room = await makeRoom((await startTestServer(ROOMS)).url, {
      record: recordOf({ rotate: true }),
    });
    const [host, honest] = [await knock(room, { token: room.token }), await knock(room)];
    assert.equal(await waste(await knock(room)), 'share');
    assert.equal(await honest.move(aside(0, 0)), true);
    for (let token = 0; token < 6; token++) assert.equal(await waste(await knock(room)), 'share');
    assert.equal(await host.move(aside(1, 3)), true);
    assert.equal(await honest.send(aside(0, 1)), 'share');
    const { groups } = new Playback(jigsawEngine, await storedRecord(room)).run().world;
    const place = (piece: number) => [...turnsOf(piece, groups[piece].turn), home(piece)];
    assert.equal(await honest.send(...place(0), ...place(1)), undefined);
    assert.equal(await honest.move(aside(2, 1)), true, 'which those two pieces have earned');

    assert.equal(await waste(host), 'length');
    // A shorter move than the host's might still fit.
    assert.equal(await honest.send(aside(23), ...range(22).flatMap((i) => place(i + 2))), 'length');
    assert.equal((verify(await storedRecord(room)) as any).phase, 'solved');
  });
}

it("holds a guest's share across a restart, and in another process", async () => {
  lower('play', { ...LIMITS.play, work: 300_000 });
  const first = await startTestServer(ROOMS);
  const env = { DATABASE_URL: first.databaseUrl };
  const room = await makeRoom(first.url);
  const guest = await knock(room);
  const back = async (url: string) =>
    knock({ ...room, url }, { token: guest.token, sender: 'new' });
  const elsewhere = POSTGRES_URL ? await back((await startTestServer(ROOMS, env)).url) : guest;
  assert.equal(await waste(guest), 'share');
  assert.equal(await elsewhere.send(aside(23)), 'share');
  await first.close();
  assert.equal(
    await (await back((await startTestServer(ROOMS, env)).url)).send(aside(23)),
    'share',
  );
});

/** 20,000 pieces under the real limits, with no server. */
function hugeTable(options: object) {
  const record = recordOf({ size: '200x100', rotate: true, ...options });
  const table = new Table(new Playback(jigsawEngine, record).game);
  let serial = 0;
  const play = (player: number, ...actions: object[]): void => {
    const moves = actions.map((action) => ({ serial: ++serial, seen: 1e9, action }));
    const rights = { player, sender: 's', mayGetHelp: false, held: new Set<number>() };
    const { entries, refusal } = judge(table, moves, rights, table.game.timeMs + 2000);
    if (refusal) throw refusal;
    for (const entry of entries) table.follow(entry);
  };
  const order = shuffle(range(20_000), createRandom('shares', 'order'));
  return { table, game: table.game, play, order };
}

it('never stops a guest who solves 20,000 turned pieces alone, with many a false try', () => {
  const { game, play, order } = hugeTable({});
  for (const [index, piece] of order.entries()) {
    const miss = (y: number) => ({ type: 'drop', piece, x: -20.00390625, y: y + 0.00390625 });
    if (index % 1000 === 0) play(2, { type: 'tidy' });
    if (index % 2000 === 0)
      play(2, { type: 'tray', pieces: order.slice(index, index + 500), name: 'A' });
    if (index % 2000 === 0) play(2, { type: 'unpack', pieces: order.slice(index, index + 500) });
    const turns = turnsOf(piece, game.world.groups[piece].turn);
    play(2, miss(-150), ...turns, miss(-160), miss(-170), home(piece, 200));
  }
  assert.equal(game.phase, 'solved');
});

for (const cut of ['classic', 'blocks']) {
  it(`can finish 20,000 pieces of which an earlier release let all the work be used: ${cut}`, () => {
    const { table, game, play, order } = hugeTable({ cut });
    const wrong = cut === 'blocks' ? order : [];
    for (const piece of wrong) play(HOST, { ...home((piece + 1) % 20_000, 200), piece });
    table.cost.work = game.work = 40_100_000;
    assert.throws(() => play(HOST, { type: 'tidy' }, { ...home(0), piece: 19_999 }), {
      code: 'length',
    });
    for (const piece of wrong) play(HOST, aside(piece));
    for (const piece of order)
      play(HOST, ...turnsOf(piece, game.world.groups[piece].turn), home(piece, 200));
    assert.equal(game.phase, 'solved');
    assert.ok(game.work <= MAX_PIECES && LIMITS.record.work <= MAX_PIECES);
  });
}
