/** Rooms on loopback, on SQLite. `--full` adds PostgreSQL, and `--only=crowd` runs one part. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { startPostgres } from '../../scripts/postgres/start.js';
import { range } from '../../src/engine/numbers.js';
import { createRandom, shuffle } from '../../src/engine/random.js';
import { cleanUp, newDatabase, request, spawnServer } from '../server/kit.js';
import { ROOMS, home, recordOf, type Room } from '../server/rooms/kit.js';
import { htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { measureFrames } from './meter.js';
import { full, heading, percentile, row } from './report.js';
import { bustle, newClient, seat, type Player } from './rooms-crowd.js';
import { neighbour } from './rooms-neighbour.js';

const LARGE = { cols: 100, rows: 50 };
const HUGE = { cols: 200, rows: 100 };
const FRAME_MS = 1000 / 60;

const only = process.argv.find((word) => word.startsWith('--only='))?.slice(7);
const shuffled = (count: number) => shuffle(range(count), createRandom('bench', 'order'));
const seatMany = (room: Room, count: number) => Promise.all(range(count).map(() => seat(room)));
const dismiss = (players: Player[]) => players.forEach(({ socket }) => socket.close());

async function start(postgresUrl?: string, kind = 'ours'): Promise<string> {
  const env = { DATABASE_URL: await newDatabase(postgresUrl), TRUST_PROXY: '127.0.0.1' };
  const child = join(import.meta.dirname, 'rooms-child.ts');
  return (
    await spawnServer(ROOMS, env, [process.execPath, '--expose-gc', '--import=tsx', child, kind])
  ).url;
}

async function makeRoom(url: string, grid: object): Promise<Room> {
  const record = recordOf({ size: null, ...grid });
  return { url, ...(await request(`${url}/rooms`, { name: 'Host', record }, newClient())).body };
}

async function crowd(postgresUrl?: string): Promise<void> {
  const rooms = [
    await makeRoom(await start(postgresUrl), LARGE),
    { url: await start(postgresUrl, 'bare') } as Room,
  ];
  const crowds = await Promise.all(rooms.map((room) => seatMany(room, 99)));
  for (const [index, room] of rooms.entries()) crowds[index].push(await seat(room, room.token));
  const delays: number[][] = [[], []];
  const pieces = rooms.map(() => shuffled(5000));
  // They take turns, so that both meet the same machine. The first turn warms them up.
  for (const seconds of [1, 4, 4]) {
    for (const side of [0, 1]) {
      const sample = await bustle(crowds[side], LARGE, pieces[side], seconds);
      if (seconds > 1) delays[side].push(...sample);
    }
  }
  crowds.forEach(dismiss);
  const [ours, bare] = delays.map((sample) => percentile(sample, 0.95));
  const [median, bareMedian] = delays.map((sample) => percentile(sample, 0.5).toFixed(1));
  row('From a drop to all 100 players, 95th percentile', ours, {
    unit: 'ms',
    note: `median ${median}`,
  });
  row('The same on a bare relay', bare, { unit: 'ms', note: `median ${bareMedian}` });
  row('Against the bare relay', ours / bare, { unit: 'times', atMost: 2 });
}

/** Resolves to the page, and the time from adding `markup` until its table is painted in full. */
async function show(browser: Browser, url: string, markup: string, room?: string) {
  const scripts = ['jigsaw-board', 'playtags-room'].map(
    (name) => `<script src="${url}/dist/${name}.js"></script>`,
  );
  const site = await serve({ files: { '/': htmlPage(scripts.join('')) } });
  const page = await openPage(browser, { width: 1280, height: 800 });
  await page.goto(site.url).finally(site.close);
  const ms = await page.evaluate(
    async (markup, room) => {
      const begun = performance.now();
      document.body.innerHTML = markup;
      await document.querySelector<any>('playtags-room')?.join(room);
      const { shadowRoot } = document.querySelector('jigsaw-board')!;
      do await new Promise(requestAnimationFrame);
      while (!shadowRoot!.querySelector('.live') || shadowRoot!.querySelector('progress'));
      return performance.now() - begun;
    },
    markup,
    room,
  );
  return { page, ms };
}

const inRoom = (url: string) =>
  `<playtags-room server="${url}" player="Ann"><jigsaw-board></jigsaw-board></playtags-room>`;

async function frames(browser: Browser): Promise<void> {
  const room = await makeRoom(await start(), LARGE);
  const { page } = await show(browser, room.url, inRoom(room.url), room.room);
  const players = await seatMany(room, 98);
  players.push(await seat(room, room.token));
  const pieces = shuffled(5000);
  await bustle(players, LARGE, pieces, 1);
  const cost = await measureFrames(page, () => bustle(players, LARGE, pieces, 5));
  row('A browser in that room, CPU per frame', cost.cpuMsPerFrame, {
    unit: 'ms',
    atMost: FRAME_MS,
    note: `${cost.frames} frames in 5 s`,
  });
  row('Its script per frame, 95th percentile', cost.scriptMsP95, { unit: 'ms', atMost: FRAME_MS });
  dismiss(players);
  await page.close();
}

async function joining(browser: Browser): Promise<void> {
  const room = await makeRoom(await start(), HUGE);
  const players = await seatMany(room, 10);
  const [random, order] = [createRandom('bench', 'moves'), shuffled(20_000)];
  // Half of the pieces go home, among four times as many drops beside the board.
  const moveAt = (index: number): object =>
    index % 5
      ? {
          type: 'drop',
          piece: order[10_000 + random.below(10_000)],
          x: random.next() * 260 - 30,
          y: -2 - random.next() * 20,
        }
      : home(order[index / 5], HUGE.cols);
  for (let batch = 0; batch < 500; batch++)
    await players[batch % 10].move(...range(100).map((index) => moveAt(batch * 100 + index)));
  const time = async (markup: string, id?: string): Promise<number> => {
    const { page, ms } = await show(browser, room.url, markup, id);
    const moves = await page.$eval('jigsaw-board', (game: any) => game.state.moves);
    if (moves !== (id ? 50_000 : 0)) throw new Error(`The page has ${moves} moves.`);
    await page.close();
    return ms;
  };
  const [alone, joined]: number[][] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    alone.push(await time('<jigsaw-board size="200x100" seed="room" autostart></jigsaw-board>'));
    joined.push(await time(inRoom(room.url), room.room));
  }
  dismiss(players);
  await sleep(500);
  const [first, aloneMs, joinedMs] = [
    await time(inRoom(room.url), room.room),
    percentile(alone, 0.5),
    percentile(joined, 0.5),
  ];
  row('20,000 pieces alone, until painted', aloneMs, { unit: 'ms' });
  row('Joining them after 50,000 moves', joinedMs / aloneMs, {
    unit: 'times',
    atMost: 2,
    note: `${joinedMs.toFixed(0)} ms`,
  });
  row('The same, as the first one back', first / aloneMs, {
    unit: 'times',
    atMost: 2,
    note: `${first.toFixed(0)} ms`,
  });
}

async function scale(postgresUrl?: string): Promise<void> {
  const url = await start(postgresUrl);
  const memory = async () => (await request(`${url}/memory`)).body;
  const rooms: Room[] = [];
  const pairs: Player[][] = [];
  row('Heap with no rooms', (await memory()).heap, { unit: 'MB' });
  for (const count of [10, 100, 1000]) {
    while (rooms.length < count) {
      const more = await Promise.all(range(10).map(() => makeRoom(url, { cols: 20, rows: 10 })));
      rooms.push(...more);
      pairs.push(...(await Promise.all(more.map((room) => seatMany(room, 2)))));
    }
    const begun = performance.now();
    let moves = 0;
    await Promise.all(
      pairs.flat().map(async (player) => {
        for (; performance.now() < begun + 2000; moves++)
          await player.move({ type: 'drop', piece: player.you, x: -2, y: player.you * 2 });
      }),
    );
    const rate = Math.round((moves * 1000) / (performance.now() - begun));
    const { heap, rss } = await memory();
    row(`${count} rooms in use, moves a second`, rate, {
      note: `heap ${heap.toFixed(0)} MB, process ${rss.toFixed(0)} MB`,
    });
  }
  dismiss(pairs.splice(10).flat());
  await sleep(2000);
  row('Heap with 1,000 rooms stored and 10 in use', (await memory()).heap, { unit: 'MB' });
  dismiss(pairs.flat());
}

async function part(name: string, measure: () => Promise<void>): Promise<void> {
  if (!only || only === name) await measure().finally(cleanUp);
}

heading('Rooms, on SQLite');
await part('crowd', crowd);
const browser = await launchBrowser('chromium');
try {
  await part('frames', () => frames(browser));
  await part('joining', () => joining(browser));
} finally {
  await browser.close();
}
await part('scale', scale);
await part('neighbour', async () => neighbour(await start()));
if (full) {
  heading('Rooms, on PostgreSQL');
  const { url, stop } = await startPostgres();
  await part('crowd', () => crowd(url))
    .then(() => part('scale', () => scale(url)))
    .then(() => part('neighbour', async () => neighbour(await start(url))))
    .finally(stop);
}
