/** The plugin's zip on a real WordPress. It needs Debian, its package server, and `dist/`. */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import type { Browser, Page } from 'puppeteer-core';
import { wordpressPlugin } from '../../scripts/site/downloads.js';
import { slideHome } from '../site/slide.js';
import { press, pressPlay, see, textOf, waitForPhase } from '../site/visit.js';
import { launchBrowser, openPage } from '../support/node/index.js';
import { PASSWORD, startWordPress, type WordPress } from './wordpress.js';

const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
let wordpress: WordPress;
let browser: Browser;
let page: Page;

const go = (path: string) => page.goto(`${wordpress.url}/${path}`);
const follow = (selector: string) => Promise.all([page.waitForNavigation(), press(page, selector)]);

const field = (label: string) => `::-p-xpath(//*[@id=//label[.="${label}"]/@for])`;

async function logIn(name: string) {
  await browser.deleteCookie(...(await browser.cookies()));
  await go('wp-login.php');
  // The page moves the focus a moment after it loads, which would catch some of the keys.
  for (const [field, value] of [
    ['#user_login', name],
    ['#user_pass', PASSWORD],
  ])
    await page.$eval(field, (input, value) => ((input as HTMLInputElement).value = value), value);
  await page.$eval('[name=redirect_to]', (input, to) => (input.value = to), `${wordpress.url}/`);
  await follow('#wp-submit');
}

/** Saves a post as that user, through the filters that their role has, and opens it. */
async function post(author: string, content: string) {
  const id = wordpress.php(`wp_set_current_user(get_user_by('login', '${author}')->ID); kses_init();
    $content = wp_slash(base64_decode('${Buffer.from(content).toString('base64')}'));
    echo wp_insert_post(['post_title' => 'A post', 'post_status' => 'publish', 'post_content' => $content]);`);
  await go(`?p=${id}`);
}

const scripts = () =>
  page.$$eval('script[src*="plugins/playtags"]', (all) =>
    all.map(({ src }) => new URL(src).pathname.split('/').at(-1)),
  );

before(async () => {
  wordpress = await startWordPress();
  browser = await launchBrowser('chromium');
  page = await openPage(browser, { width: 1280, height: 800 });
  page.on('dialog', (dialog) => dialog.accept());
});

after(async () => {
  await browser?.close();
  await wordpress?.close();
  rmSync(folder, { recursive: true, force: true });
});

it('installs from the dashboard', async () => {
  writeFileSync(join(folder, 'playtags-wordpress.zip'), wordpressPlugin());
  await logIn('admin');
  await go('wp-admin/plugin-install.php?tab=upload');
  await (await page.$('input#pluginzip'))!.uploadFile(join(folder, 'playtags-wordpress.zip'));
  await follow('#install-plugin-submit');
  await follow('a::-p-text(Activate Plugin)');
  await see(page, 'tr.active::-p-text(Playtags)');
});

it('makes a block from a picture in the library, and a reader wins it', async () => {
  writeFileSync(join(folder, 'photo.png'), await page.screenshot());
  await go('wp-admin/post-new.php');
  await press(page, '.edit-post-welcome-guide [aria-label^=Close]');
  await page.type('.wp-block-post-title', 'Our puzzle\n');
  await page.keyboard.type('/playtags');
  await press(page, '[role=option]::-p-text(Playtags game)');
  await waitForPhase(page, 'ready', 'jigsaw-board');
  await (await page.waitForSelector(field('Game')))!.select('sliding-puzzle');
  await press(page, '.interface-complementary-area button::-p-text(Choose picture)');
  await (await page.waitForSelector('.media-modal input[type=file]'))!.uploadFile(
    join(folder, 'photo.png'),
  );
  await press(page, '.media-button-select:enabled');
  await page.type(field('Size'), 'huge');
  await see(page, '.wp-block .components-notice::-p-text(was refused)');
  await page.click(field('Size'), { count: 3 });
  await page.keyboard.type('2');
  await page.type(field('Reward'), '£5 off <b>"tea"</b> & cake');
  await waitForPhase(page, 'ready', 'sliding-puzzle[size="2"][src$="photo.png"]');
  await press(page, '.editor-post-publish-panel__toggle');
  await press(page, '.editor-post-publish-button');
  const link = (await page.waitForSelector('.post-publish-panel__postpublish-header a'))!;
  const address = await link.evaluate(({ href }) => href);

  await browser.deleteCookie(...(await browser.cookies()));
  await page.goto(address);
  assert.deepEqual(await scripts(), ['sliding-puzzle.js']);
  await pressPlay(page, 'sliding-puzzle[src$="photo.png"]');
  await slideHome(page);
  assert.equal(await textOf(page, 'div[slot=reward]'), '£5 off <b>"tea"</b> & cake');
});

it('loads nothing on a page with no game', async () => {
  await post('admin', 'Only words.');
  assert.deepEqual(await scripts(), []);
});

it('takes words that were pasted from a spreadsheet, and their direction', async () => {
  const words = '2\t4\t6\r\n3\t6\t9\n\n4\t8\t12\n';
  const block = JSON.stringify({ game: 'tile-puzzle', options: { words, dir: 'rtl' } });
  for (const content of [
    `[playtags game="tile-puzzle" dir="rtl" words="${words}"]`,
    `<!-- wp:shortcode -->\n[playtags game="tile-puzzle" dir="rtl" words="${words}"]\n<!-- /wp:shortcode -->`,
    `<!-- wp:playtags/game ${block} /-->`,
  ]) {
    await post('admin', content);
    await waitForPhase(page, 'ready', 'tile-puzzle');
    assert.deepEqual(
      await page.$eval('tile-puzzle', ({ words, dir }) => [words, dir]),
      ['2 | 4 | 6 || 3 | 6 | 9 || 4 | 8 | 12', 'rtl'],
      content,
    );
  }
});

it('takes a shortcode, and several as a series', async () => {
  await post(
    'guest',
    'Play:\n\n[playtags game="jigsaw-board" pieces="48" time-limit="5:00" rotate]',
  );
  await waitForPhase(page, 'ready');
  assert.deepEqual(
    await page.$eval('jigsaw-board', ({ pieces, timeLimit, rotate }) => [
      pieces,
      timeLimit,
      rotate,
    ]),
    [48, 300, true],
  );
  const game = '[playtags game="sliding-puzzle" size="2" headline="Zoë\'s"]';
  await post(
    'guest',
    `[playtags_series headline="Week 1"]\n${game}\n\n${game}\n[/playtags_series]`,
  );
  await pressPlay(page, 'sliding-puzzle');
  await slideHome(page);
  assert.deepEqual(
    await page.$eval('playtags-series', ({ state, children }) => [
      state.count,
      state.grade,
      children.length,
    ]),
    [2, 50, 2],
  );
});

it('gives a contributor no way to post a script', async () => {
  const breakout = '"><img id=made src=x onerror=window.ran=1><script>window.ran=1</script>';
  // A shortcode's values are unescaped as in C, so these get past the filter of a contributor's HTML.
  const hidden = breakout.replace(/["<>]/g, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`);
  const names = ['headline', 'reward', 'fact', 'accent', 'onfocus', 'style'];
  const options = {
    ...Object.fromEntries(names.map((name) => [name, breakout])),
    src: 'javascript:window.ran=1',
    [`seed="1" onclick="x`]: '1',
    size: ['2'],
  };
  const block = (attributes: object) =>
    `<!-- wp:playtags/game ${JSON.stringify(attributes).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')} /-->`;
  await post(
    'guest',
    [
      `[playtags game="tile-puzzle" ${names.map((name) => `${name}="${hidden}"`).join(' ')} onclick]`,
      `[playtags game="script" src="/x.js"] [playtags game="${hidden}"]`,
      block({ game: 'tile-puzzle', options }),
      block({ game: 'script', options }),
    ].join('\n\n'),
  );
  await waitForPhase(page, 'ready');
  const games = await page.$$eval('tile-puzzle', (games) =>
    games.map((game) => game.getAttributeNames().sort().join()),
  );
  assert.deepEqual(games, ['headline', 'headline,src']);
  assert.equal(
    await page.$eval('tile-puzzle', ({ headline }) => `"${headline}`.slice(-60)),
    breakout.slice(-60),
  );
  assert.equal(await page.$('#made, [src^=javascript], script[src$="x.js"]'), null);
  assert.equal(await page.evaluate('window.ran'), undefined);
});

it('has caused no complaint from PHP', () => {
  assert.deepEqual(
    wordpress
      .log()
      .split('\n')
      .filter((line) => /playtags\//.test(line)),
    [],
  );
});
