/** A game with no `storage-key`, through real reloads: what comes back, and when leaving asks first. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { press, pressPlay, see, useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve, storageAtRest } from '../support/node/index.js';

const visit = useBrowser();
const server = await serve({
  root: ROOT,
  files: { '/sent.html': htmlPage('<p id="sent">Sent</p>') },
});
after(() => server.close());

const CLASSIC = '<script src="/dist/playtags.js"></script>';
const AUTO = '<script type="module" src="/dist/auto.js"></script>';
const BLOCKED = `<script>
  for (const name of ['indexedDB', 'localStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('No.', 'SecurityError'); } });
</script>`;
const jigsaw = (more = '', pieces = 30) =>
  `<jigsaw-board id="game" pieces="${pieces}" ${more}><img src="/demo/pictures/owl.svg" alt="An owl"></jigsaw-board>`;

async function open(body: string) {
  server.files['/'] = htmlPage(body);
  const page = await visit(server.url);
  const questions: string[] = [];
  page.on('dialog', (dialog) => (questions.push(dialog.type()), dialog.accept()));
  return { page, questions };
}

function place(page: Page, count: number) {
  return page.evaluate(`for (let piece = game.state.moves, end = piece + ${count}; piece < end; piece++) {
    const { cols } = game.state;
    game.act({ type: 'drop', piece, x: (piece % cols) + 0.5, y: Math.floor(piece / cols) + 0.5 });
  }`);
}

const HAS_SAVE = `indexedDB.databases().then((all) => all.length && new Promise((resolve) => {
  indexedDB.open('playtags').onsuccess = ({ target }) => {
    const keys = target.result.transaction('entries').objectStore('entries').getAllKeys();
    keys.onsuccess = () => resolve(keys.result.some((key) => key.startsWith('["save"')));
  };
}))`;

for (const [loader, script] of Object.entries({ CLASSIC, AUTO }))
  it(`brings back half of 300 pieces, and asks nothing: ${loader}`, async () => {
    const { page, questions } = await open(script + jigsaw('', 300));
    await pressPlay(page, '#game');
    await place(page, 150);
    await page.waitForFunction(HAS_SAVE);
    await storageAtRest(page);
    await page.reload();
    await waitForPhase(page, 'paused');
    assert.deepEqual([await page.evaluate('game.state.moves'), questions], [150, []]);
  });

it('fetches and stores nothing for it before the first move', async () => {
  const { page } = await open(AUTO + jigsaw());
  const traces = () =>
    page.evaluate(async () => [
      performance
        .getEntriesByType('resource')
        .some(({ name }) => name.includes('/stored-features')),
      (await indexedDB.databases()).length,
      localStorage.length,
    ]);
  await pressPlay(page, '#game');
  await page.waitForFunction('game.state.timeMs >= 1000');
  assert.deepEqual(await traces(), [false, 0, 0]);
  await place(page, 1);
  await page.waitForFunction(HAS_SAVE);
  assert.deepEqual(await traces(), [true, 1, 1]);
});

it('keeps the size that was picked before the first move', async () => {
  const { page } = await open(`${AUTO}<tile-puzzle id="game"></tile-puzzle>`);
  await waitForPhase(page, 'ready');
  const dealt = await page.evaluate('game.state.cols');
  await (await see(page, '#game >>> .slider input')).press('ArrowRight');
  await page.waitForFunction(`game.state.cols !== ${dealt}`);
  const picked = await page.evaluate('game.state.cols');
  await page.evaluate(`game.start(); game.act({ type: 'swap', a: 0, b: 1 })`);
  await page.waitForFunction(HAS_SAVE);
  await page.evaluate('game.newGame()');
  await storageAtRest(page);
  await page.reload();
  await waitForPhase(page, 'ready');
  assert.equal(await page.evaluate('game.state.cols'), picked);
});

const inForm = (game: string) =>
  `<form action="/sent.html">${game}<button id="send">Send</button></form>`;
const CASES: [name: string, body: string, moves: number, isAsked: boolean][] = [
  ['in a form', inForm(jigsaw('name="puzzle"')), 12, true],
  ['with storage blocked', BLOCKED + jigsaw(), 12, true],
  ['with a key, and storage blocked', BLOCKED + jigsaw('storage-key="a"'), 12, true],
  [
    'in a series in a form',
    inForm(`<playtags-series required>${jigsaw()}</playtags-series>`),
    12,
    true,
  ],
  ['after two moves', inForm(jigsaw('name="puzzle"')), 2, false],
  ['with storage="none"', inForm(jigsaw('name="puzzle" storage="none"')), 12, false],
];

for (const [name, body, moves, isAsked] of CASES)
  it(`${isAsked ? 'asks' : 'does not ask'} before leaving: ${name}`, async () => {
    const { page, questions } = await open(CLASSIC + body);
    await pressPlay(page, '#game');
    await place(page, moves);
    if (body.includes(BLOCKED)) await see(page, '#game >>> [part~=notice]');
    await page.reload();
    assert.deepEqual(questions, isAsked ? ['beforeunload'] : []);
    await waitForPhase(page, 'ready');
  });

it('asks between the games of a series in a form', async () => {
  const games = `${jigsaw('size="4x3"')}<snake-game></snake-game>`;
  const { page, questions } = await open(
    CLASSIC + inForm(`<playtags-series name="week">${games}</playtags-series>`),
  );
  await pressPlay(page, '#game');
  await place(page, 12);
  await waitForPhase(page, 'solved');
  await page.reload();
  assert.deepEqual(questions, ['beforeunload']);
});

for (const [way, send] of Object.entries({
  'its button': (page: Page) => press(page, '#send'),
  'a script': (page: Page) => page.evaluate('document.forms[0].submit()'),
}))
  it(`asks nothing when the form is sent by ${way}`, async () => {
    const { page, questions } = await open(CLASSIC + inForm(jigsaw('name="puzzle"')));
    await pressPlay(page, '#game');
    await place(page, 12);
    await send(page);
    await see(page, '#sent');
    assert.deepEqual(questions, []);
  });

it('plays on, and asks, while the code for saves cannot be fetched', async () => {
  const { page, questions } = await open(AUTO + jigsaw());
  await pressPlay(page, '#game');
  await page.setOfflineMode(true);
  await place(page, 12);
  await see(page, '#game >>> [part~=notice]');
  const isGuarded = `!dispatchEvent(new Event('beforeunload', { cancelable: true }))`;
  assert.deepEqual(await page.evaluate(`[game.state.phase, ${isGuarded}]`), ['playing', true]);
  await page.setOfflineMode(false);
  await page.waitForFunction(HAS_SAVE);
  // The browser has logged the requests that failed.
  page.errors.length = 0;
  await page.reload();
  await waitForPhase(page, 'paused');
  assert.deepEqual([await page.evaluate('game.state.moves'), questions], [12, []]);
});
