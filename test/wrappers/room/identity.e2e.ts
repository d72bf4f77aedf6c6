/** One's rooms, the host's link, and a browser that a family shares. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { startTestServer, until } from '../../server/kit.js';
import { knock, manage, storedRecord } from '../../server/rooms/kit.js';
import { assertSound, press, see, textOf } from '../../site/visit.js';
import { htmlPage } from '../../support/node/index.js';
import {
  DESK,
  PHONE,
  barSays,
  commonRoom,
  commonServer,
  giveName,
  hostPage,
  inRoom,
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

const CONFIRM = inRoom('dialog button.primary:not([autofocus])');
const PLAYERS = inRoom('.bar > button:last-child');

const isPlaying = (page: Page, id: number, name: string) =>
  wait(
    page,
    `room.state?.you === ${id} && game.state.phase === 'playing' &&
      room.state.players.some(({ id, name }) => id === ${id} && name === '${name}')`,
  );

const listIs = (page: Page, rows: RegExp) =>
  wait(
    page,
    `${rows}.test([...room.shadowRoot.querySelectorAll('.place')]
      .map((row) => row.firstElementChild.textContent).join('|'))`,
  );

/** Ann has made a room on a page that names nobody. */
async function hosted(screen = DESK, config?: object) {
  const server = await (config ? startTestServer(config) : commonServer());
  const page = await hostPage(server.url, 'size="3x2"');
  const host = await open(page, screen);
  const invited = run(host, 'room.invite()');
  await giveName(host, 'Ann');
  const link: string = await invited;
  await see(host, inRoom('svg.qr'));
  return { server, page, host, link, room: { url: server.url, room: link.slice(-22), token: '' } };
}

describe("one's rooms", () => {
  it('outlast Leave, another link and a reload, and can be entered and deleted', async () => {
    const { page, host, room } = await hosted(PHONE);
    await press(host, named('Leave'));
    const other = await commonRoom();
    await host.goto(`${page}#playtags-room=${other.room}`);
    await giveName(host, 'Annie');
    await playing(host);
    await host.goto(page);
    await press(host, named('Your rooms'));
    await listIs(host, /^6 pieces · Ann · host\|24 pieces · Annie$/);
    await assertSound(host);
    await host.keyboard.press('Enter');
    await isPlaying(host, 1, 'Ann');

    await run(host, 'room.leave()');
    await manage(other, 'DELETE');
    await press(host, named('Your rooms'));
    await listIs(host, /^6 pieces · Ann · host$/);
    await press(host, named('Delete the room'));
    await press(host, CONFIRM);
    await listIs(host, /^$/);
    assert.equal((await knock(room)).welcome.code, 'gone');
    assert.deepEqual(await storedKeys(host, 'http'), []);
  });

  it('include those of the first release, and are not kept alive by a look', async () => {
    const { url, database } = await commonServer();
    const [own, other] = [await commonRoom(), await commonRoom()];
    const tokens = { [other.room]: (await knock(other)).token, [own.room]: own.token };
    const page = await open(await hostPage(url, 'size="2"'));
    for (const [room, token] of Object.entries({ ...tokens, ['a'.repeat(22)]: own.token }))
      await run(page, `localStorage['playtags-room ["${url}","${room}",null]'] = '${token}'`);
    const rows = () =>
      (database.db as any)
        .selectFrom('rooms')
        .selectAll()
        .where('id', 'in', Object.keys(tokens))
        .execute();
    const before = await rows();
    await page.reload();
    await press(page, named('Your rooms'));
    await listIs(page, /^Room \S{4} · host\|Room \S{4}$/);
    assert.deepEqual(await rows(), before);
    await press(page, inRoom('.place'));
    await isPlaying(page, 1, 'Host');
  });

  it('are shown when there are too many, counted by an id that lasts', async () => {
    const { server, host, page } = await hosted(DESK, { rooms: { perAddress: 1 } });
    const bodies: string[] = [];
    host.on('request', (request) => {
      if (request.url() === `${server.url}/rooms` && request.method() === 'POST')
        bodies.push(request.postData()!);
    });
    const client = await run(host, `localStorage['playtags-room client']`);
    await host.goto(page);
    await press(host, named('Play together'));
    await giveName(host, 'Ann');
    await listIs(host, /^6 pieces · Ann · host$/);
    assert.match(await textOf(host, inRoom('[role=alert]')), /too many rooms/);
    assert.match(client, /^[\w-]{22}$/);
    assert.equal(JSON.parse(bodies[0]).client, client);
    await press(host, named('Delete the room'));
    await press(host, CONFIRM);
    await listIs(host, /^$/);
    assert.equal(await host.$(inRoom('[role=alert]')), null);
  });
});

describe("the host's link", () => {
  it("makes a host on another device and on the server's page, and leaves the address", async () => {
    const { server, host, link, room } = await hosted();
    const invitation = await run(host, 'room.shadowRoot.innerHTML');
    await press(host, named('Secret host link'));
    await see(host, inRoom('.note'));
    await assertSound(host);
    const secret: string = await host.$eval(inRoom('input'), (input: any) => input.value);
    const token = secret.slice(-22);
    assert.equal(secret, `${link}&playtags-host=${token}`);
    assert.ok(!invitation.includes(token));

    const own = `${server.url}/rooms/${room.room}`;
    for (const [address, shown] of [
      [secret, link],
      [`${own}.#playtags-host=${token}`, own],
    ]) {
      const device = await open(address);
      await isPlaying(device, 1, 'Ann');
      const client = await device.createCDPSession();
      const { entries } = await client.send('Page.getNavigationHistory');
      assert.deepEqual(
        entries.map(({ url }) => url),
        ['about:blank', shown],
      );
      await device.reload();
      await isPlaying(device, 1, 'Ann');
    }

    const guest = await open(own);
    await giveName(guest, 'Bo');
    await isPlaying(guest, 2, 'Bo');
    await guest.goto(`${own}#playtags-host=${token}`);
    await isPlaying(guest, 1, 'Ann');
    assert.equal(guest.url(), own);
  });

  it('leaves the browser its own player when it is wrong', async () => {
    const { host, link, room } = await hosted();
    for (const token of ['x'.repeat(22), 'short', (await knock(room)).token]) {
      await host.goto('about:blank');
      await host.goto(`${link}&playtags-host=${token}`);
      await barSays(host, /host link is wrong/);
      await isPlaying(host, 1, 'Ann');
    }
    await host.reload();
    await isPlaying(host, 1, 'Ann');
    await barSays(host, /^Connected$/);
  });

  it('waits through an outage and a reload', async () => {
    const { room, proxy, link } = await proxiedRoom();
    proxy.cut();
    const host = await open(`${link}&playtags-host=${room.token}`);
    await barSays(host, /Offline/);
    await host.reload();
    await reconnect(proxy, host);
    await isPlaying(host, 1, 'Host');
  });
});

it('removes a player and closes the room in one step', async () => {
  const { host, room } = await hosted();
  const guest = await knock(room);
  await press(host, named('Remove Guest'));
  await see(host, CONFIRM);
  assert.match(await textOf(host, inRoom('dialog p')), /another browser.*new player/);
  await assertSound(host);
  await press(host, named('Close the room to newcomers'));
  await press(host, CONFIRM);
  await until(() => guest.heard.ended.length);
  assert.equal((await knock(room)).welcome.code, 'closed');
});

describe('a family', () => {
  it("corrects a name, and takes turns without losing the host's place", async () => {
    const { host: page } = await hosted(PHONE);
    await press(page, named('Change name'));
    await giveName(page, 'Anne');
    await isPlaying(page, 1, 'Anne');
    await press(page, named('Not you?'));
    await giveName(page, 'Bob');
    await isPlaying(page, 2, 'Bob');
    await page.reload();
    await isPlaying(page, 2, 'Bob');
    await press(page, PLAYERS);
    await press(page, named('Not you?'));
    await see(page, named('Go on as Anne'));
    await assertSound(page);
    await press(page, named('Go on as Anne'));
    await isPlaying(page, 1, 'Anne');

    await press(page, PLAYERS);
    await press(page, named('Close the room to newcomers'));
    await wait(page, `room.shadowRoot.querySelectorAll(':checked').length === 2`);
    await press(page, named('Not you?'));
    await giveName(page, 'Cy');
    await barSays(page, /closed to newcomers/);
    await isPlaying(page, 1, 'Anne');
  });

  const NAMINGS = {
    markup: (name: string) => [`player="${name}"`, ''],
    'a late script': (name: string) => ['', `setTimeout(() => (room.player = '${name}'), 200)`],
  };
  for (const [way, naming] of Object.entries(NAMINGS)) {
    it(`gives Bob neither Ann's moves nor her right, when named by ${way}`, async () => {
      const { room, proxy } = await proxiedRoom();
      const files: Record<string, string> = {};
      for (const name of ['Ann', 'Bob']) {
        const [attribute, script] = naming(name);
        files[`/${name}.html`] = htmlPage(`<script src="playtags-room.js"></script>
          <script src="jigsaw-board.js"></script>
          <playtags-room id="room" server="${proxy.url}" ${attribute}><jigsaw-board></jigsaw-board>
          </playtags-room><script>${script}</script>`);
      }
      const site = await hostPage(proxy.url, '', '', files);
      const linkFor = (name: string) => `${site}${name}.html#playtags-room=${room.room}`;
      const page = await open(`${linkFor('Ann')}&playtags-host=${room.token}`);
      await wait(page, `room.player && room.state.you === 1 && game.state.phase === 'playing'`);
      proxy.cut();
      await run(page, 'game.act(home(0))');
      await page.goto(linkFor('Bob'));
      await wait(page, 'room.player');
      await reconnect(proxy, page);
      await isPlaying(page, 2, 'Bob');
      assert.deepEqual((await storedRecord(room)).inputs, []);
      await run(page, 'room.leave()');
      await press(page, named('Your rooms'));
      await listIs(page, /^24 pieces · Bob$/);

      await page.goto(linkFor('Ann'));
      await wait(page, 'room.state.you === 1 && game.state.moves === 1');
      await run(page, `room.player = 'Annie'`);
      await isPlaying(page, 1, 'Annie');
    });
  }
});
