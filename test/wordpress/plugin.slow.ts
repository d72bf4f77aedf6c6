/** The plugin's zip on a real WordPress. It needs Debian, its package server, and `dist/`. */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT } from '../../scripts/root.js';
import { wordpressPlugin } from '../../scripts/site/downloads.js';
import { slideHome } from '../site/slide.js';
import { press, pressPlay, see, textOf, waitForPhase } from '../site/visit.js';
import { follow, go, logIn, logOut, page, post, wordpress } from './kit.js';
import { testMinifier } from './minifier.js';
import { testOneBlock } from './one-block.js';
import { testSecrecy } from './secrecy.js';
import { testValues } from './values.js';

const TYPED = '£5 off <b>"tea"</b> & cake--2x1 &amp; \\';
const THEMES = { classic: 'twentytwentyone', block: 'twentytwentythree' };

const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
after(() => rmSync(folder, { recursive: true, force: true }));

const field = (label: string) => `::-p-xpath(//*[@id=//label[.="${label}"]/@for])`;

const scripts = () =>
  page.$$eval('script[src*="plugins/playtags/dist"]', (all) =>
    all.map(({ src }) => new URL(src).pathname.split('/').at(-1)),
  );

it('has what the directory of plugins asks for', () => {
  const files = unzipSync(wordpressPlugin());
  const [readme, main] = ['readme.txt', 'playtags.php'].map((name) =>
    strFromU8(files[`playtags/${name}`]),
  );
  const header = (text: string, name: string) => RegExp(`^[ *]*${name}: (.*)`, 'm').exec(text)?.[1];
  assert.match(header(main, 'Version')!, /^\d+\.\d+\.\d+$/);
  assert.equal(header(readme, 'Stable tag'), header(main, 'Version'));
  for (const name of ['Requires at least', 'Requires PHP', 'License'])
    assert.equal(header(readme, name) ?? 'missing', header(main, name));
  assert.equal(header(main, 'Text Domain'), 'playtags');
  assert.equal(header(main, 'Update URI'), undefined);
  assert.ok(readme.split('\n\n')[1].length <= 150, 'The short description is too long.');
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['rollup.config.mjs'],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const sources = ['src/index.ts', ...Object.keys(metafile.inputs)].map((path) => `source/${path}`);
  for (const name of ['LICENSE', 'LICENSE-lit', ...sources])
    assert.ok(files[`playtags/${name}`], name);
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
  await press(page, '.interface-complementary-area button::-p-text(More options)');
  await page.waitForSelector(field('Seed'));
  for (const label of ['Opens', 'Code', 'Code prompt'])
    assert.equal(await page.$(field(label)), null, label);
  await page.type(field('Size'), 'huge');
  await see(page, '.wp-block .components-notice::-p-text(was refused)');
  await page.click(field('Size'), { count: 3 });
  await page.keyboard.type('2');
  await page.type(field('Reward'), TYPED);
  await waitForPhase(page, 'ready', 'sliding-puzzle[size="2"][src$="photo.png"]');
  await press(page, '.editor-post-publish-panel__toggle');
  await press(page, '.editor-post-publish-button');
  const link = (await page.waitForSelector('.post-publish-panel__postpublish-header a'))!;
  const address = await link.evaluate(({ href }) => href);

  await logOut();
  await page.goto(address);
  assert.deepEqual(await scripts(), ['sliding-puzzle.min.js']);
  await pressPlay(page, 'sliding-puzzle[src$="photo.png"]');
  await slideHome(page);
  assert.equal(await textOf(page, 'div[slot=reward]'), TYPED);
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

it('plays questions that were pasted from a spreadsheet', async () => {
  const questions = "l'été <b>\tsummer -- 2x1\r\n\n7 × 8\t56\t54\t\n";
  const html = questions.replace('<', '&lt;').replace('>', '&gt;');
  const block = JSON.stringify({ game: 'sliding-puzzle', options: { questions: html } });
  for (const content of [
    `[playtags game="sliding-puzzle" questions="${html}"]`,
    `<!-- wp:playtags/game ${block} /-->`,
  ]) {
    await post('admin', content);
    await waitForPhase(page, 'ready', 'sliding-puzzle');
    assert.equal(
      await page.$eval('sliding-puzzle', (game) => game.save()!.options.questions),
      "l'été <b> | summer -- 2x1 || 7 × 8 | 56 | 54",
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

  await post(
    'guest',
    `[playtags_series order=latest hand-in pass=80 grading=“best” code=“Zoë|it's 8” code-prompt="Who’s “there”?"]
    [playtags game="sliding-puzzle" opens=“2020-12-01 18:00” code=8:10|2x4 code-prompt=‘When -- exactly?’ fact="It’s <late>"]
    [playtags game="sliding-puzzle" opens=2999-12-01T18:00+01:00]
    [/playtags_series]`,
  );
  await see(page, 'playtags-series >>> [part~=name]');
  assert.deepEqual(
    await page.$eval('playtags-series', (series: any) => {
      const { order, handIn, pass, grading, code, codePrompt, state } = series;
      const read = (game: Element) =>
        ['opens', 'code', 'code-prompt'].map((name) => game.getAttribute(name));
      return [
        [order, handIn, pass, grading, code, codePrompt],
        ...[...series.children].map(read),
        state.doors,
        series.querySelector('span[slot=solved]').textContent,
      ];
    }),
    [
      ['latest', true, 80, 'best', "Zoë|it's 8", 'Who’s “there”?'],
      ['2020-12-01 18:00', '8:10|2x4', 'When -- exactly?'],
      ['2999-12-01T18:00+01:00', null, null],
      ['locked', 'early'],
      'It’s <late>',
    ],
  );
});

it('gives a contributor no way to post a script', async () => {
  const breakout = '"><img id=made src=x onerror=window.ran=1><script>window.ran=1</script>';
  // These get past the filter of a contributor's HTML, and the plugin decodes them.
  const hidden = breakout.replace(/["<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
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
      `[playtags sealed=${Buffer.from(JSON.stringify([{ ...options, game: 'tile-puzzle' }, breakout])).toString('hex')}]`,
      // Were this read as a shortcode, the link's tag would lose its end.
      `<a title="[playtags alt='">a link</a>'] " id="made" <b>bold</b>`,
    ].join('\n\n'),
  );
  await waitForPhase(page, 'ready');
  const games = await page.$$eval('tile-puzzle', (games) =>
    games.map((game) => game.getAttributeNames().sort().join()),
  );
  assert.deepEqual(games, ['headline', 'headline,src', 'headline,src']);
  assert.equal(
    await page.$eval('tile-puzzle', ({ headline }) => `"${headline}`.slice(-60)),
    breakout.slice(-60),
  );
  assert.equal(await page.$('#made, [src^=javascript], script[src$="x.js"]'), null);
  assert.equal(await page.evaluate('window.ran'), undefined);
});

for (const [kind, theme] of Object.entries(THEMES)) {
  describe(`in a ${kind} theme`, () => {
    before(() => void wordpress.php(`switch_theme('${theme}');`));
    testValues(kind);
    testSecrecy();
    testOneBlock();
  });
}

testMinifier();

it('has caused no complaint from PHP', () => {
  assert.deepEqual(
    wordpress
      .log()
      .split('\n')
      .filter((line) => /playtags\//.test(line)),
    [],
  );
});
