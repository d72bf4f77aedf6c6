/** People in a room, each in a browser profile of their own. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import type { Browser, Page } from 'puppeteer-core';
import { PORT } from '../../../src/host/port.js';
import { atCleanUp, cleanUp, startTestServer } from '../../server/kit.js';
import { newToken } from '../../../server/src/tokens.js';
import { ROOMS, makeRoom } from '../../server/rooms/kit.js';
import {
  ROOT,
  see,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
  skipConfetti,
  type PageOptions,
} from '../../support/node/index.js';
import { startProxy } from './proxy.js';

export const PHONE = { width: 360, height: 700, touch: true, dark: true };
export const DESK = { width: 1280, height: 800 };

/** What the browser itself logs of a refusal, or of a server that is down. */
const EXPECTED = /^(Failed to load resource|WebSocket (connection to|is already))/;

let common: ReturnType<typeof startTestServer> | undefined;

/** One server for a file's tests, since each takes a second to start. It puts `cleanUp` off until the file ends. */
export const commonServer = () => (common ??= startTestServer(ROOMS));

/** Opens pages, each in a new profile or as another tab `beside` a page. After each test they are closed, and any error in them fails it. */
export function usePeople(name: 'chromium' | 'firefox' = 'chromium') {
  let browser: Promise<Browser> | undefined;
  const pages: Awaited<ReturnType<typeof openPage>>[] = [];
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors).filter((text) => !EXPECTED.test(text));
    for (const profile of new Set(pages.splice(0).map((page) => page.browserContext())))
      await profile.close();
    if (!common) await cleanUp();
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await (await browser)?.close();
    await cleanUp();
  });
  return async (url: string, options: PageOptions = DESK, beside?: Page): Promise<Page> => {
    const profile =
      beside?.browserContext() ??
      (await (await (browser ??= launchBrowser(name))).createBrowserContext());
    const page = await openPage(profile as unknown as Browser, options);
    page.setDefaultTimeout(60_000);
    pages.push(page);
    await skipConfetti(page);
    await page.goto(url);
    return page;
  };
}

/** Serves a page with a room on it, and its scripts, from another origin than the server's. */
export async function hostPage(
  server: string,
  game: string,
  room = '',
  files = {},
  script = '',
): Promise<string> {
  const body = `<playtags-room id="room" server="${server}" ${room}>
    <jigsaw-board id="game" ${game}></jigsaw-board></playtags-room>
    <script src="/playtags-room.js"></script>
    <script src="/jigsaw-board.js"></script><script>${script}</script>`;
  const site = await serve({
    root: join(ROOT, 'dist'),
    files: { '/index.html': htmlPage(body), ...files },
  });
  atCleanUp(site.close);
  return `${site.url}/`;
}

/** A room on the common server. Each has a maker of its own, since the server paces one maker's rooms together. */
export const commonRoom = async (upload: object = {}) =>
  makeRoom((await commonServer()).url, { client: newToken(), ...upload });

/** A room of 6 × 4 pieces, whose guests come through a proxy. Its host is not there. */
export async function proxiedRoom(upload: object = {}) {
  const server = await commonServer();
  const [room, proxy] = [await commonRoom(upload), await startProxy(server.url)];
  const page = await hostPage(proxy.url, 'size="2"', 'player="Bo"');
  return { server, room, proxy, page, link: `${page}#playtags-room=${room.room}` };
}

const SCOPE = `const room = document.querySelector('playtags-room');
  const game = document.querySelector('jigsaw-board');
  const home = (piece, { cols } = game.state) =>
    ({ type: 'drop', piece, x: (piece % cols) + 0.5, y: Math.floor(piece / cols) + 0.5 });
  /** Whether the other players' layer has a colour: a player's, or with none any at all. */
  const shows = (color) => {
    const canvas = game.shadowRoot.querySelector('canvas.others');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const bytes = color?.match(/\\w\\w/g).map((hex) => parseInt(hex, 16)) ?? [];
    return new Uint32Array(data.buffer).some((pixel, at) => pixel && bytes.every((byte, i) => data[4 * at + i] === byte));
  };
  const colorOf = (name) => room.state.players.find((player) => player.name === name).color;
  /** Whether a piece is in the air, in a hand other than this player's. */
  const isCarried = (piece) => {
    const { table, redraw } = game[Symbol.for('${PORT.description}')].board;
    const { carry } = table;
    if (!table.hands) table.carry = (player, x, y, pieces) => carry(player, x, y, (table.hands[player] = pieces));
    redraw();
    return Object.values((table.hands ??= {})).flat().includes(piece);
  };`;

/** An expression's value in a page, where `room`, `game`, `home(piece)` and the rest of `SCOPE` are known. */
export function run(page: Page, code: string): Promise<any> {
  return page.evaluate(`(async () => { ${SCOPE} return (${code}); })()`);
}

export async function wait(page: Page, code: string): Promise<void> {
  await page
    .waitForFunction(`(() => { ${SCOPE} return (${code}); })()`, { polling: 30 })
    .catch((cause) => Promise.reject(new Error(`Waited in vain for ${code}`, { cause })));
}

export const playing = (page: Page) =>
  wait(page, `room.state?.status === 'joined' && game.state.phase === 'playing'`);

export const barSays = (page: Page, words: RegExp) =>
  wait(page, `${words}.test(room.shadowRoot?.querySelector('.bar p')?.textContent)`);

/** Mends the line, and has the pages try it at once, as when a phone finds its network. */
export async function reconnect(proxy: { mend(): void }, ...pages: Page[]): Promise<void> {
  proxy.mend();
  for (const page of pages) await run(page, `dispatchEvent(new Event('online'))`);
}

/** Waits for words that are both on the board and spoken. */
export async function isTold(page: Page, words: RegExp): Promise<void> {
  const has = (selector: string) =>
    `${words}.test(game.shadowRoot?.querySelector('${selector}')?.textContent)`;
  await wait(page, `${has('.notice')} && ${has('[aria-live]')}`);
}

export async function giveName(page: Page, name: string): Promise<void> {
  const input = await see(page, inRoom('input[name=name]:focus'));
  await input.evaluate((input: any) => input.select());
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

/** The keys that rooms have in the page's `localStorage`. */
export const storedKeys = (page: Page, part = ''): Promise<string[]> =>
  run(page, `Object.keys(localStorage).filter((key) => /^playtags-room .*${part}/.test(key))`);

export const inRoom = (selector: string): string => `playtags-room >>> ${selector}`;
export const named = (label: string): string => `::-p-aria([name="${label}"])`;

/** A piece's centre in the viewport, once it has come to rest. */
export async function centreOf(page: Page, piece: number): Promise<[number, number]> {
  let [last, now] = ['', ''];
  do {
    last = now;
    await run(
      page,
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
    now = await run(page, `JSON.stringify(game.rectOf({ piece: ${piece} }))`);
  } while (now !== last);
  const { x, y, width, height } = JSON.parse(now);
  return [x + width / 2, y + height / 2];
}
