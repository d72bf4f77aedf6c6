/** Where a link leads, and what a small phone shows there. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { recordOf } from '../../server/rooms/kit.js';
import { htmlPage, see } from '../../support/node/index.js';
import {
  PHONE,
  barSays,
  commonRoom,
  giveName,
  hostPage,
  playing,
  run,
  usePeople,
  wait,
} from './kit.js';

const open = usePeople();

it('opens a room by a link as a messenger leaves it, and says so of one that is none', async () => {
  const { url, room } = await commonRoom();
  const link = `${url}/rooms/${room}`;
  const guest = await open(link);
  await giveName(guest, 'Bo');
  await playing(guest);
  for (const tail of ['.', ').', ',', '/', '%20', '/.%20', '?fbclid=a/b', '%E3%80%82', '_']) {
    await guest.goto(link + tail);
    await playing(guest);
    assert.equal(guest.url(), link, tail);
  }
  for (const wrong of [room.slice(1), `${room}x`, '', 'a/b/c', 'x'.repeat(300)]) {
    const response = await guest.goto(`${url}/rooms/${wrong}`);
    assert.equal(response!.status(), 404);
    await barSays(guest, /leads to no room/);
  }
});

const isOnScreen = (element: string) =>
  `(({ top, bottom }) => top >= 0 && bottom <= innerHeight + 1)(${element}.getBoundingClientRect())`;

async function assertFits(page: Page): Promise<void> {
  await giveName(page, 'Bo');
  await playing(page);
  await wait(
    page,
    `${isOnScreen('room')} && ${isOnScreen(`game.shadowRoot.querySelector('.frame')`)}`,
  );
  await run(page, 'game.state.pieces.map((_, piece) => game.act(home(piece)))');
  await see(page, 'jigsaw-board >>> .sharers');
  await wait(
    page,
    `${isOnScreen('game')} && ${isOnScreen(`game.shadowRoot.querySelector('.card')`)}`,
  );
}

const SMALL = { ...PHONE, height: 640 };
const upload = { record: recordOf({ size: '8x6' }) };

it("fits the server's page on a small phone", async () => {
  const { url, room } = await commonRoom(upload);
  await assertFits(await open(`${url}/rooms/${room}`, SMALL));
});

for (const sheet of ['', '<link rel="stylesheet" href="playtags.css">']) {
  it(`fits an author's page on a small phone, ${sheet ? 'with' : 'without'} the style sheet`, async () => {
    const { url, room } = await commonRoom(upload);
    const article = htmlPage(`${sheet}<h1>Our puzzle of the week</h1>
      <p>${'Solve it with your friends, wherever they are. '.repeat(6)}</p>
      <playtags-room server="${url}"><jigsaw-board></jigsaw-board></playtags-room>
      <script type="module" src="auto.js"></script>`);
    const site = await hostPage(url, '', '', { '/article.html': article });
    await assertFits(await open(`${site}article.html#playtags-room=${room}`, SMALL));
  });
}
