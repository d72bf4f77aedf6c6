/** A site is upgraded, while a visitor has `auto.js` in the cache for a year, or has the page open. */
import assert from 'node:assert/strict';
import { after, afterEach, before, it } from 'node:test';
import type { Browser } from 'puppeteer-core';
import { TAGS } from '../../scripts/project.js';
import { RELEASE } from '../../src/locales/registry.js';
import { followHints, press } from '../site/visit.js';
import { htmlPage, launchBrowser, openPage, serve, storageAtRest } from '../support/node/index.js';
import { LISTEN, OTHER, TODAY, under, type Scripts } from './other-release.js';

const HEADERS = { 'cache-control': 'max-age=31536000', 'access-control-allow-origin': '*' };
const WORDS = '<tile-puzzle id="game" words="a | b | c | d | e | f" muted></tile-puzzle>';
const MOVE = `game.start(); game.act({ type: 'swap', a: 0, b: 1 })`;
const phase = (name: string): string => `window.game?.state?.phase === '${name}'`;
const shows = (text: string): string => `game.shadowRoot?.textContent.includes('${text}')`;

let browser: Browser;
const cleanUps: (() => Promise<unknown>)[] = [];
before(async () => (browser = await launchBrowser('chromium')));
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));
after(() => browser.close());

/** A visitor with an empty cache, and a site with today's scripts. `go` opens a page of it. */
async function newVisitor({ isCdn = false, query = '' } = {}) {
  const scripts = await serve({ files: under('/dist/', TODAY), headers: HEADERS });
  // The policy lets the page import from the CDN, and not fetch from it.
  const policy = `script-src 'unsafe-inline' 'unsafe-eval' ${scripts.url}; connect-src 'none'`;
  const site = isCdn ? await serve({ headers: { 'content-security-policy': policy } }) : scripts;
  const profile = await browser.createBrowserContext();
  const page = await openPage(profile as unknown as Browser);
  page.setDefaultTimeout(30_000);
  cleanUps.push(async () => {
    await Promise.all([profile.close(), scripts.close(), isCdn && site.close()]);
    assert.deepEqual(
      page.errors.filter((error) => !error.includes('404')),
      [],
    );
  });
  return {
    page,
    until: (is: string) => page.waitForFunction(is, { polling: 50 }),
    async go(body: string, path = '/') {
      const script = `<script type="module" src="${scripts.url}/dist/auto.js${query}"></script>`;
      site.files[path] = htmlPage(LISTEN + script + body);
      await page.goto('about:blank');
      await page.goto(site.url + path);
    },
    install(release: Scripts): void {
      for (const path in scripts.files) if (path.startsWith('/dist/')) delete scripts.files[path];
      Object.assign(scripts.files, under('/dist/', release));
    },
  };
}

const IS_UPGRADED = `Symbol.for('playtags 99.0.0') in game.constructor`;

for (const tag of TAGS) {
  it(`${tag} comes from the new release, though the old game is in the cache`, async () => {
    const { page, go, until, install } = await newVisitor();
    await go(`<${tag} id="game"></${tag}>`);
    await until(phase('ready'));
    install(OTHER);
    // The saves are a part that the first page has not fetched.
    await go(`<${tag} id="game" storage-key="a"></${tag}>`, '/second.html');
    await until(phase('ready'));
    assert.deepEqual(await page.evaluate(`[${IS_UPGRADED}, errors]`), [true, []]);
  });
}

it('brings a series, its translation and a save across, from a CDN and with a ?ver=', async () => {
  const { page, go, until, install } = await newVisitor({ isCdn: true, query: '?ver=7' });
  const body = `<playtags-series lang="de" id="series">${WORDS}</playtags-series>`;
  await go(body);
  await until(phase('ready'));
  await page.evaluate(MOVE);
  await until(`performance.getEntries().some(({ name }) => /stored-features/.test(name))`);
  await until(`game[Symbol.for('playtags.port ${RELEASE}')].play.isKept`);
  await storageAtRest(page);
  install(OTHER);
  await go(body);
  await until(`${phase('paused')} && ${shows('Pausiert')}`);
  assert.deepEqual(await page.evaluate(`[${IS_UPGRADED}, game.state.moves]`), [true, 1]);
  await page.evaluate('game.resume()');
  await followHints(page, '#game');
  await until('series.state.done === 1');
  assert.deepEqual(await page.evaluate('errors'), []);
});

it('gives an open page its first tag from the new release', async () => {
  const { page, go, until, install } = await newVisitor();
  await go('');
  install(OTHER);
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '${WORDS}')`);
  await until(phase('ready'));
  assert.deepEqual(await page.evaluate(`[${IS_UPGRADED}, errors]`), [true, []]);
});

for (const tag of TAGS) {
  it(`${tag} on an open page plays on without its saves, and is there after a reload`, async () => {
    const { page, go, until, install } = await newVisitor();
    const isPuzzle = /puzzle|jigsaw/.test(tag);
    await go(`<${tag} id="game" ${isPuzzle ? '' : 'speed="0.1"'} muted></${tag}>`);
    await until(phase('ready'));
    await page.evaluate('game.start()');
    const hinted = isPuzzle && (await page.evaluate('game.hint()'));
    install(OTHER);
    if (hinted) await page.evaluate(`game.act(${JSON.stringify(hinted)})`);
    else await page.evaluate('game.focus()');
    for (const key of hinted ? [] : (['ArrowUp', 'ArrowLeft'] as const))
      await page.keyboard.press(key);
    await until(shows('has been updated'));
    const played = 'JSON.stringify([game.state.seed, game.save().inputs])';
    const before = await page.evaluate(`game.pause(), ${played}`);
    await page.reload();
    await until(phase('paused'));
    assert.deepEqual(await page.evaluate(`[${IS_UPGRADED}, ${played}]`), [true, before]);
    const left = `Object.keys(localStorage).filter((key) => key.includes('stopgap'))`;
    assert.deepEqual(await page.evaluate(left), []);
  });
}

it('keeps a win and its reward that an open page could not save', async () => {
  const { page, go, until, install } = await newVisitor();
  await go(
    `<sliding-puzzle id="game" board="1 2 / 0 3" muted><template slot="reward"><p id="code">TEN</p></template></sliding-puzzle>`,
  );
  await until(phase('ready'));
  install(OTHER);
  await page.evaluate(`game.start(); game.act({ type: 'slide', cell: 3 })`);
  await until('errors.length');
  await page.reload();
  await until(`${phase('solved')} && window.code`);
});

it('keeps a game once, if the saves come after all', async () => {
  const { page, go, until, install } = await newVisitor();
  await go(WORDS);
  await until(phase('ready'));
  install({});
  await page.evaluate(MOVE);
  const hasStopgap = `Object.keys(localStorage).some((key) => key.includes('stopgap'))`;
  await until(hasStopgap);
  install(TODAY);
  await until(`!${hasStopgap}`);
  await storageAtRest(page);
  await go(WORDS);
  await until(phase('paused'));
  const seen = await page.evaluate(`[game.state.moves, ${shows('other saved game')}]`);
  assert.deepEqual(seen, [1, false]);
});

it('offers Reload where an open page cannot deal, and leaves the page alone until then', async () => {
  const { page, go, until, install } = await newVisitor();
  await go('<snake-game id="game"></snake-game>');
  await until(phase('ready'));
  install(OTHER);
  await page.evaluate(`window.isSamePage = true; game.seed = 'daily'`);
  await until(`game.shadowRoot.querySelector('.error')?.textContent.includes('has been updated')`);
  assert.deepEqual(await page.evaluate('[isSamePage, errors]'), [true, ['snake-game script']]);
  await Promise.all([page.waitForNavigation(), press(page, '#game >>> .error .primary')]);
  await until(`${phase('ready')} && ${IS_UPGRADED}`);
});

it('plays from the cache while the site is down, and blames the line for a missing part', async () => {
  const { page, go, until, install } = await newVisitor();
  await go(WORDS);
  await until(phase('ready'));
  install({});
  await go(WORDS);
  await until(phase('ready'));
  assert.equal(await page.evaluate('game.start(), game.hint()'), undefined);
  await until(shows('Check the connection'));
  install(TODAY);
  assert.equal(await page.evaluate('game.hint().then(({ type }) => type)'), 'swap');
});
