/** `dist/auto.js`: what it fetches, when, and what happens when a fetch fails. */
import assert from 'node:assert/strict';
import { after, afterEach, before, it } from 'node:test';
import { TAGS } from '../../scripts/project.js';
import { createGame } from '../../src/engine.js';
import {
  ROOT,
  clearStorage,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
} from '../support/node/index.js';
import { press } from './visit.js';

const OWL = 'src="/demo/pictures/owl.svg"';
const isPuzzle = (tag) => /puzzle|jigsaw/.test(tag);
let browser, site, scripts;

before(async () => {
  browser = await launchBrowser('chromium');
  site = await serve({ root: ROOT });
  // As on a CDN.
  const headers = { 'access-control-allow-origin': '*', 'timing-allow-origin': '*' };
  scripts = await serve({ root: ROOT, headers });
});

after(async () => {
  await browser?.close();
  await Promise.all([site?.close(), scripts?.close()]);
});

afterEach(() => clearStorage(browser, [site.url]));

/** `blocked` names the scripts whose requests fail, until it is cleared. */
async function visit(body, blocked?: RegExp) {
  site.files['/'] = htmlPage(
    `<script type="module" src="${scripts.url}/dist/auto.js"></script>${body}
    <script>errors = []; addEventListener('error', ({ detail }) => detail && errors.push(detail.code), true)</script>`,
  );
  const page = await openPage(browser);
  const visited = {
    page,
    blocked,
    fetched: [] as string[],
    until: (is) => page.waitForFunction(is),
  };
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const [, name] = /\/dist\/(.*?)(-[\w-]{8})?\.js/.exec(request.url()) ?? [];
    if (name && visited.blocked?.test(name)) return request.abort();
    if (name) visited.fetched.push(name.replace(/^auto\/[^/]+\//, ''));
    return request.continue();
  });
  await page.goto(site.url);
  return visited;
}

const phase = (name) => `game.state?.phase === '${name}'`;
const WIN = `(async () => { game.start(); while (game.state.phase === 'playing') game.act(await game.hint()); })()`;

for (const tag of TAGS) {
  it(`${tag} is ready after two requests, and fetches its assistant on first use`, async () => {
    const more = isPuzzle(tag) ? `${OWL} size="3"` : 'goal="10" speed="4"';
    const { page, fetched, until } = await visit(`<${tag} id="game" muted ${more}></${tag}>`);
    await until(phase('ready'));
    await page.locator('#game >>> .primary').click();
    await until(phase('playing'));
    assert.deepEqual(fetched, ['auto', 'game']);
    await page.evaluate(
      isPuzzle(tag) ? WIN : 'game.autopilot = true; game.restart(); game.start()',
    );
    await until(phase('solved'));
    if (isPuzzle(tag))
      await until(
        `performance.getEntriesByType('resource').some(({ name }) => /stored-features/.test(name))`,
      );
    // A pilot's game is not the player's, and is not saved.
    assert.deepEqual(fetched.slice(2), isPuzzle(tag) ? ['solver', 'stored-features'] : ['pilot']);
    assert.deepEqual(page.errors, []);
    await page.close();
  });

  it(`${tag} comes back from storage`, async () => {
    const { page, until } = await visit(`<${tag} id="game" muted storage-key="auto"></${tag}>`);
    await until(phase('ready'));
    await page.evaluate(`game.start(); game.hint?.().then((action) => game.act(action))`);
    await until('game.state.moves || game.state.tick');
    const seed = await page.evaluate('game.pause(), game.state.seed');
    await until(`new Promise((resolve) => (indexedDB.open('playtags').onsuccess = ({ target }) => {
      const keys = target.result.transaction('entries').objectStore('entries').getAllKeys();
      keys.onsuccess = () => resolve(keys.result.some((key) => key.startsWith('["save","auto","${tag}"')));
    }))`);
    await page.reload();
    await until(phase('paused'));
    assert.equal(await page.evaluate('game.state.seed'), seed);
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}

it('loads nothing until a tag comes, also in a shadow root, and follows its language', async () => {
  const { page, fetched, until } = await visit('<main lang="de-AT"><my-card></my-card></main>');
  assert.deepEqual(fetched, ['auto']);
  await page.evaluate(`customElements.define('my-card', class extends HTMLElement {
    connectedCallback() {
      this.attachShadow({ mode: 'open' }).innerHTML = '<tile-puzzle words="a | b | c"></tile-puzzle>';
      window.game = this.shadowRoot.firstChild;
    }
  })`);
  const says = (word) =>
    until(`game.shadowRoot?.querySelector('.primary')?.textContent === '${word}'`);
  await says('Spielen');
  await until('game.shadowRoot.querySelectorAll(".word").length === 3');
  await page.evaluate('document.querySelector("main").lang = "fr"');
  await says('Jouer');
  await page.close();
});

it('keeps one set of word tiles when words are set after a record of words is restored', async () => {
  const { page, until } = await visit(`<tile-puzzle id="game" ${OWL} muted></tile-puzzle>`);
  const record = createGame('tile-puzzle', { words: 'a | b | c' }).save();
  const words = 'game.shadowRoot.querySelectorAll(".word")';
  await until(phase('ready'));
  assert.equal(await page.evaluate(`game.restore(${JSON.stringify(record)})`), true);
  await until(`${words}.length === 3`);
  await page.evaluate('game.words = "w | x | y | z"');
  await until(`[...${words}].some((word) => word.textContent === 'z')`);
  assert.equal(await page.evaluate(`${words}.length`), 4);
  await page.close();
});

it('runs a series, a photo button and the reference window', async () => {
  const { page, until } = await visit(
    `<playtags-series><jigsaw-board id="game" ${OWL} upload muted></jigsaw-board></playtags-series>`,
  );
  await until('document.querySelector("playtags-series").state?.count === 1');
  await until('game.shadowRoot?.textContent.includes("Use your own photo")');
  await page.locator('#game >>> .primary').click();
  await until(phase('playing'));
  await page.keyboard.press('v');
  await until('game.shadowRoot.querySelector(".reference")');
  const position = 'getComputedStyle(game.shadowRoot.querySelector(".reference")).position';
  assert.equal(await page.evaluate(position), 'absolute');
  assert.deepEqual(page.errors, []);
  await page.close();
});

it('fetches the replay on first use, and again after a failure', async () => {
  const visited = await visit(
    '<sliding-puzzle id="game" board="1 2 / 0 3" autostart muted></sliding-puzzle>',
    /replaying/,
  );
  const { page, until } = visited;
  await until(phase('playing'));
  await page.evaluate(`game.act({ type: 'slide', cell: 3 })`);
  await until(phase('solved'));
  assert.equal(await page.evaluate('game.replay(game.save())'), false);
  await until('game.shadowRoot.querySelector(".notice")?.textContent.includes("did not load")');
  visited.blocked = undefined;
  await press(page, '#game >>> .result [aria-label*="eplay"]');
  await until('game.shadowRoot.querySelector(".replay input")');
  assert.equal(await page.evaluate('game.replay(game.save())'), true);
  assert.deepEqual(await page.evaluate('errors'), ['script']);
  await page.close();
});

it("fetches the jigsaw's trays when it has one, and recovers by itself", async () => {
  const visited = await visit(
    `<jigsaw-board id="game" ${OWL} pieces="100" autostart muted></jigsaw-board>`,
    /tray-tools/,
  );
  const { page, until } = visited;
  await until(phase('playing'));
  assert.deepEqual(await page.evaluate('errors'), []);
  await page.evaluate(`game.act({ type: 'tray', pieces: [0], name: 'Sky' })`);
  await until('errors.length');
  visited.blocked = undefined;
  await until('game.shadowRoot.querySelector("[data-tray=Sky]")');
  const display = 'getComputedStyle(game.shadowRoot.querySelector(".names")).display';
  assert.equal(await page.evaluate(display), 'flex');
  await page.evaluate('game.focus()');
  await page.keyboard.press('c');
  await until('game.shadowRoot.querySelectorAll("[data-tray]").length > 3');
  assert.deepEqual(await page.evaluate('errors'), ['script']);
  await page.close();
});

it("fetches the code for an author's art only where a slot is filled, and tries again", async () => {
  const visited = await visit(
    `<snake-game id="game"><img slot="logo" ${OWL} alt="Owl"></snake-game>`,
    /authors-files/,
  );
  await visited.until('errors.length');
  visited.blocked = undefined;
  await visited.until('game.shadowRoot.querySelector("canvas.logo")');
  assert.deepEqual(await visited.page.evaluate('errors'), ['script']);
  await visited.page.close();
});

it("fetches the picture loader for the jumper's sprite, and is ready without it", async () => {
  const visited = await visit(
    '<angel-jumper id="game" sprite="/demo/pictures/none.png"></angel-jumper>',
    /authors-files/,
  );
  await visited.until(`errors.length && ${phase('ready')}`);
  visited.blocked = undefined;
  await visited.until('errors.length > 1');
  assert.deepEqual(await visited.page.evaluate('errors'), ['script', 'image']);
  await visited.page.close();
});

it("fetches the jumper's later landmarks during the climb, and climbs on without them", async () => {
  const visited = await visit('<angel-jumper id="game" seed="a" speed="4" muted></angel-jumper>');
  const { page, fetched, until } = visited;
  await until(phase('ready'));
  visited.blocked = /high-places/;
  await page.evaluate('game.autopilot = true; game.start()');
  await until('errors.length && game.state.height > 3000');
  visited.blocked = undefined;
  await until(
    `performance.getEntriesByType('resource').some((file) => /high-places/.test(file.name) && file.encodedBodySize)`,
  );
  assert.equal(fetched.at(-1), 'high-places');
  assert.deepEqual(await page.evaluate('errors'), ['script']);
  await page.close();
});

it('has the English of the parts that it fetches', async () => {
  const { page, until } = await visit(
    `<jigsaw-board id="game" ${OWL} pieces="100" autostart muted></jigsaw-board>`,
  );
  await until(phase('playing'));
  await page.evaluate('game.focus()');
  for (const [key, label] of [
    ['c', 'Empty this tray onto the table'],
    ['v', 'Picture and map'],
  ] as const) {
    await page.keyboard.press(key);
    await until(`game.shadowRoot.querySelector('[aria-label="${label}"]')`);
  }
  await page.close();
});

it("says that a game's file did not load, and tries again", async () => {
  const visited = await visit('<snake-game id="game"></snake-game>', /game$/);
  await visited.until('errors.length');
  visited.blocked = undefined;
  await visited.until(phase('ready'));
  assert.deepEqual(await visited.page.evaluate('errors'), ['script']);
  await visited.page.close();
});

it('deals nothing over a save while the code for saves is missing, and recovers by itself', async () => {
  const visited = await visit(
    '<snake-game id="game" storage-key="late"></snake-game>',
    /stored-features/,
  );
  await visited.until(
    'game.shadowRoot?.querySelector(".error")?.textContent.includes("did not load")',
  );
  assert.equal(await visited.page.evaluate('game.state.phase'), 'loading');
  visited.blocked = undefined;
  await visited.until(phase('ready'));
  assert.deepEqual(await visited.page.evaluate('errors'), ['script']);
  await visited.page.close();
});

it('charges no hint that could not be fetched, and gives the next', async () => {
  const visited = await visit(
    `<sliding-puzzle id="game" size="3" autostart></sliding-puzzle>`,
    /solver/,
  );
  const { page, until } = visited;
  await until(phase('playing'));
  assert.equal(await page.evaluate('game.hint()'), undefined);
  await until('game.shadowRoot.querySelector(".notice")?.textContent.includes("did not load")');
  visited.blocked = undefined;
  assert.equal((await page.evaluate('game.hint()')).type, 'slide');
  assert.equal(await page.evaluate('game.state.hints'), 1);
  await page.close();
});

it('holds a game still until its pilot has come', async () => {
  const visited = await visit('<snake-game id="game" size="8" goal="20"></snake-game>');
  const { page, until } = visited;
  await until(phase('ready'));
  visited.blocked = /pilot/;
  await page.evaluate('game.autopilot = true; game.start()');
  await until('errors.length');
  await page.evaluate(
    '(async () => { for (let n = 0; n < 20; n++) await new Promise(requestAnimationFrame) })()',
  );
  assert.deepEqual(await page.evaluate('[game.state.phase, game.state.tick]'), ['playing', 0]);
  visited.blocked = undefined;
  await until(phase('solved'));
  await page.close();
});
