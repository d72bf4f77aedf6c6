/** What a player saw happen is kept, or they are told. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { atCleanUp, spawnServer, until } from '../../server/kit.js';
import {
  ROOMS,
  home,
  knock,
  makeRoom,
  manage,
  recordOf,
  storedRecord,
  type Room,
} from '../../server/rooms/kit.js';
import { press, see } from '../../site/visit.js';
import { ROOT, htmlPage, serve } from '../../support/node/index.js';
import {
  DESK,
  barSays,
  hostPage,
  inRoom,
  isTold,
  named,
  playing,
  proxiedRoom,
  reconnect,
  run,
  storedKeys,
  usePeople,
  wait,
} from './kit.js';

const open = usePeople();

const TURNING = { record: recordOf({ rotate: true }) };
const turn = (piece: number) => `game.act({ type: 'turn', piece: ${piece} })`;
const nudge = (piece: number, x: number) => ({ type: 'drop', piece, x, y: -1.25 });
const movesIn = async (room: Room): Promise<number> => (await storedRecord(room)).inputs.length;
const hasNotice = (page: Page) => run(page, `!!game.shadowRoot.querySelector('.notice')`);

/** A guest who has been in the room, and whose line has gone. */
async function cutOff(upload?: object) {
  const setting = await proxiedRoom(upload);
  const guest = await open(setting.link);
  await playing(guest);
  setting.proxy.cut();
  await barSays(guest, /Offline/);
  return { ...setting, guest };
}

describe('unsent moves', () => {
  it('outlast a killed server, in a page that is reloaded and in one that is not', async () => {
    const server = await spawnServer(ROOMS);
    const room = await makeRoom(server.url);
    const page = await hostPage(server.url, 'size="2"', 'player="Bo"');
    const guest = await open(`${page}#playtags-room=${room.room}`);
    const host = await open(`${page}#playtags-room=${room.room}&playtags-host=${room.token}`);
    for (const player of [guest, host]) await playing(player);
    await server.kill();
    await wait(host, `room.state.status === 'offline'`);
    assert.equal(await run(host, 'game.act(home(6)) && game.state.pieces[6].placed'), true);
    await run(guest, '[0, 1, 2].map((piece) => game.act(home(piece)))');
    await guest.reload();
    await barSays(guest, /^Offline.* 3 moves are kept/);
    await spawnServer(ROOMS, server.same);
    for (const player of [guest, host])
      await wait(player, 'game.state.moves === 4 && game.state.pieces[2].placed');
    await barSays(guest, /^Connected$/);
    await run(guest, 'game.act(home(3))');
    await until(async () => (await movesIn(room)) === 5);
    await until(async () => !(await storedKeys(guest, 'moves')).length);
    assert.equal(await hasNotice(guest), false);
  });

  it('count once, and raise no alarm, where only the answer was lost', async () => {
    const { room, proxy, link } = await proxiedRoom(TURNING);
    const guest = await open(link);
    await playing(guest);
    proxy.loses = 'answers';
    await run(guest, turn(0));
    await until(() => movesIn(room));
    await run(guest, turn(0));
    proxy.cut();
    await guest.reload();
    await barSays(guest, /2 moves are kept/);
    await reconnect(proxy, guest);
    await wait(guest, 'game.state.moves === 2');
    await barSays(guest, /^Connected$/);
    assert.deepEqual([await movesIn(room), await hasNotice(guest)], [2, false]);
  });

  it('count once from a closed tab, an open one and a new one', async () => {
    const { room, proxy, link, page } = await proxiedRoom(TURNING);
    const first = await open(link);
    await playing(first);
    const second = await open(link, DESK, first);
    await playing(second);
    proxy.cut();
    for (const tab of [first, second, first, second]) {
      await tab.bringToFront();
      await wait(tab, `game.resume(), ${turn(0)}`);
    }
    await second.close();
    const third = await open(page, DESK, first);
    await barSays(third, /^4 moves are kept/);
    await run(third, `void room.join('${link}')`);
    await first.bringToFront();
    await wait(first, `game.resume(), ${turn(1)}`);
    await reconnect(proxy, first, third);
    for (const tab of [first, third]) {
      await tab.bringToFront();
      await wait(tab, 'game.state.moves === 5');
      await barSays(tab, /^Connected$/);
      assert.equal(await hasNotice(tab), false);
    }
    // Two tabs that write at once may leave a decided move stored, until the next visit.
    await first.close();
    await third.reload();
    await playing(third);
    await until(async () => !(await storedKeys(third, 'moves')).length);
    assert.equal(await movesIn(room), 5);
  });

  it("are written once for a script's burst", async () => {
    const { room, guest, proxy } = await cutOff();
    const writes = await run(
      guest,
      `new Promise((done) => {
      const { setItem } = Storage.prototype;
      let writes = 0;
      Storage.prototype.setItem = function (...given) { writes++; setItem.apply(this, given); };
      for (let piece = 0; piece < 20; piece++) game.act(home(piece));
      queueMicrotask(() => done(writes));
    })`,
    );
    assert.equal(writes, 1);
    await guest.reload();
    await reconnect(proxy, guest);
    await until(async () => (await movesIn(room)) === 20);
  });

  it('are not said to be kept where storage is blocked', async () => {
    const { room, proxy, link } = await proxiedRoom();
    const guest = await open('about:blank');
    await guest.evaluateOnNewDocument(
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`,
    );
    await guest.goto(link);
    await playing(guest);
    proxy.cut();
    await run(guest, 'game.act(home(0))');
    await barSays(guest, /1 move is not saved/);
    proxy.mend();
    await until(() => movesIn(room));
  });

  const ENDINGS: Record<string, (room: Room) => Promise<unknown>> = {
    'new puzzle': (room) => manage(room, 'PUT', '/puzzle', { record: recordOf({ seed: 'next' }) }),
    'has expired': (room) => manage(room, 'DELETE'),
    'removed you from the room': (room) => manage(room, 'DELETE', '/players/2'),
    'had ended': async (room) => {
      const other = await knock(room);
      for (let piece = 0; piece < 24; piece++) await other.move(home(piece));
    },
  };
  for (const [words, isReloaded] of [
    ['new puzzle', false],
    ['new puzzle', true],
    ['has expired', true],
    ['removed you from the room', false],
    ['had ended', false],
    ['had ended', true],
  ] as const) {
    it(`are cleared out with the words "${words}"${isReloaded ? ', after a reload' : ''}`, async () => {
      const { room, proxy, guest } = await cutOff();
      await run(
        guest,
        `${JSON.stringify([nudge(0, 1), nudge(1, 3)])}.map((move) => game.act(move))`,
      );
      if (isReloaded) await guest.reload();
      await ENDINGS[words](room);
      await reconnect(proxy, guest);
      const reason = words === 'had ended' ? '(had ended|quicker)' : words;
      await isTold(guest, new RegExp(`${reason}\\. 2 moves of yours did not count`));
      assert.deepEqual(await storedKeys(guest, 'moves'), []);
    });
  }

  it('are cleared out after 90 days, with any that are damaged', async () => {
    const guest = await open((await proxiedRoom()).link);
    const letter = { sender: 's', serial: 1, seen: 0, round: 1 };
    const values = { old: [{ ...letter, at: 1 }], bad: [7], new: [{ ...letter, at: Date.now() }] };
    for (const [key, value] of Object.entries(values))
      await run(guest, `localStorage['playtags-room moves ${key}'] = '${JSON.stringify(value)}'`);
    await guest.reload();
    await until(async () => `${await storedKeys(guest, 'moves')}` === 'playtags-room moves new');
  });
});

describe('a refused move', () => {
  for (const isReloaded of [false, true]) {
    it(`is said, and a right placement wins over a nudge${isReloaded ? ', after a reload' : ''}`, async () => {
      const { room, proxy, guest } = await cutOff();
      await run(guest, `game.act(home(0)), game.act(${JSON.stringify(nudge(9, 1))})`);
      const other = await knock(room);
      for (const move of [nudge(0, 3), nudge(9, 4)]) assert.ok(await other.move(move));
      if (isReloaded) await guest.reload();
      await reconnect(proxy, guest);
      await isTold(guest, /quicker\. 1 move of yours did not count/);
      const { pieces } = await run(guest, 'game.state');
      assert.deepEqual([pieces[0].placed, pieces[9].x], [true, 4]);
    });
  }

  it('is said where the refusal itself was lost', async () => {
    const { room, proxy, link } = await proxiedRoom();
    const guest = await open(link);
    await playing(guest);
    proxy.loses = 'answers';
    assert.ok(await (await knock(room)).move(nudge(9, 4)));
    await run(guest, `game.act(${JSON.stringify(nudge(9, 1))}), game.act(home(0))`);
    await until(async () => (await movesIn(room)) === 2);
    proxy.cut();
    await guest.reload();
    await reconnect(proxy, guest);
    await isTold(guest, /quicker\. 1 move of yours did not count/);
  });

  it("is said with the server's reason, which goes with the next puzzle", async (test) => {
    const { server, room, link } = await proxiedRoom();
    const refuseMoves = (socket) =>
      socket.use(([event, , , answer], next) =>
        event === 'moves' ? answer({ code: 'share', error: 'Used up.' }) : next(),
      );
    server.io.on('connection', refuseMoves);
    test.after(() => server.io.off('connection', refuseMoves));
    const guest = await open(link);
    await playing(guest);
    await run(guest, 'game.act(home(0))');
    await isTold(guest, /your share.* 1 move of yours did not count/);
    await barSays(guest, /your share/);
    assert.equal(await run(guest, 'game.state.pieces[0].placed'), false);
    await manage(room, 'PUT', '/puzzle', { record: recordOf({ size: '3x2' }) });
    await isTold(guest, /The host has started a new puzzle/);
    await barSays(guest, /^Connected$/);
  });
});

it('tells a guest who was away that the puzzle has been replaced', async () => {
  const { room, link } = await proxiedRoom();
  const guest = await open(link);
  await playing(guest);
  await guest.goto('about:blank');
  await manage(room, 'PUT', '/puzzle', { record: recordOf({ size: '3x2' }) });
  await guest.goto(link);
  await isTold(guest, /The host has started a new puzzle/);
});

describe('the bar', () => {
  it('stops saying Connected when a move goes unanswered, or the browser is offline', async () => {
    const { proxy, link } = await proxiedRoom();
    const guest = await open(link);
    await playing(guest);
    await guest.setOfflineMode(true);
    await barSays(guest, /^Offline/);
    await guest.setOfflineMode(false);
    await barSays(guest, /^Connected$/);
    proxy.loses = 'questions';
    await run(guest, 'game.act(home(0))');
    // The line is given up only after ten seconds, and the bar then says Offline.
    await barSays(guest, /^Waiting for the server… 1 move is kept/);
    proxy.cut();
    proxy.mend();
    await barSays(guest, /^Connected$/);
    assert.equal(await run(guest, 'game.state.moves'), 1);
  });

  it('drops "does not answer" once the server does, and waits for a busy one', async () => {
    const { proxy, page } = await proxiedRoom();
    const host = await open(page);
    proxy.cut();
    await press(host, named('Play together'));
    await barSays(host, /does not answer/);
    proxy.mend();
    await barSays(host, /^Solve it with friends/);

    proxy.busyUploads = 2;
    await press(host, named('Play together'));
    await see(host, inRoom('svg.qr'));
    proxy.cut();
    await press(host, named('Let everyone use hints'));
    await see(host, inRoom('[role=alert]'));
    proxy.mend();
    await wait(host, `!room.shadowRoot.querySelector('[role=alert]')`);
    await barSays(host, /^Connected$/);
  });
});

it("shows a playable jigsaw from the manual's snippet while the server is down", async () => {
  const { proxy } = await proxiedRoom();
  proxy.cut();
  const [, snippet] = /```html\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/rooms.md'), 'utf8'))!;
  const body = snippet.replaceAll('https://games.example', proxy.url).replace('.jpg', '.svg');
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><circle r="2"/></svg>';
  const files = { '/index.html': htmlPage(body), '/cat.svg': picture };
  const site = await serve({ root: join(ROOT, 'dist'), files });
  atCleanUp(site.close);
  const page = await open(site.url);
  await see(page, named('Play together'));
  await press(page, named('Play'));
  await wait(page, `game.state.phase === 'playing'`);
  assert.equal(await run(page, 'game.act(home(0))'), true);
});
