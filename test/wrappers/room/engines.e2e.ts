/** The other two engines host a room. The page plays by itself, since WebKit's driver is a thin one. */
import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { findBrowser, launchBrowser } from '../../../scripts/browser.js';
import { atCleanUp, cleanUp, startTestServer, until } from '../../server/kit.js';
import { ROOMS, home, play } from '../../server/rooms/kit.js';
import { WebKitLauncher } from '../../support/node/webkit.js';
import { hostPage } from './kit.js';

afterEach(cleanUp);

/** Shares a photo, and answers the guest's cursor with the first move and their move with the last. */
const SCRIPT = `addEventListener('load', async () => {
  const photo = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
  photo.getContext('2d').fillRect(0, 0, 100, 100);
  game.image = photo;
  await room.invite();
  const layer = game.shadowRoot.querySelector('canvas.others');
  const pixels = () => layer.getContext('2d').getImageData(0, 0, layer.width, layer.height).data;
  while (!pixels().some(Boolean)) await new Promise((next) => setTimeout(next, 100));
  game.addEventListener('move', ({ detail }) => detail.player === 2 && game.solve());
  game.act({ type: 'drop', piece: 0, x: 0.5, y: 0.5 });
});`;

const OPENERS = {
  async firefox(url: string) {
    const browser = await launchBrowser('firefox');
    atCleanUp(() => browser.close());
    await (await browser.newPage()).goto(url);
  },
  async webkit(url: string) {
    const webkit = new WebKitLauncher();
    atCleanUp(() => webkit.stop());
    await webkit.initialize();
    await webkit.startSession('room', url);
  },
};

for (const name of ['firefox', 'webkit'] as const) {
  it(`hosts a room with a photo in ${name}`, { skip: !findBrowser(name) }, async () => {
    const { url, database } = await startTestServer(ROOMS);
    await OPENERS[name](await hostPage(url, 'size="3x2"', 'player="Ann"', {}, SCRIPT));
    const stored = (database.db as any).selectFrom('room_puzzles').select(['room', 'photo_type']);
    const { room, photo_type } = await until<any>(() => stored.executeTakeFirst());
    assert.equal(photo_type, 'image/jpeg');
    const guest = await play({ url, room, token: '' }, 'Bo');
    const pointing = setInterval(() => guest.point([1, 1, 5]), 100);
    await until(() => guest.confirmed.length).finally(() => clearInterval(pointing));
    guest.make(home(5, 3));
    await until(() => guest.shared!.game.phase === 'solved');
    assert.deepEqual(Object.fromEntries(guest.shared!.joins), { 1: 5, 2: 1 });
  });
}
