/** Scripts of two releases on one page work, or say what is wrong. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { RELEASE } from '../../src/locales/registry.js';
import { followHints, see, useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve } from '../support/node/index.js';
import { LISTEN, OTHER, TODAY, under } from './other-release.js';

const visit = useBrowser();
const site = await serve({ files: { ...under('/today/', TODAY), ...under('/other/', OTHER) } });
after(() => site.close());

const JIGSAW = '<jigsaw-board id="game" size="2" muted></jigsaw-board>';
const SERIES = `<playtags-series id="series">${JIGSAW}</playtags-series>`;
const WARNING = 'mixes two versions';

/** Gives the page once its game is ready. `warnings` are the console's. */
async function open(scripts: string[], body: string) {
  const tags = scripts.map(
    (name) => `<script ${/auto/.test(name) ? 'type="module"' : ''} src="/${name}.js"></script>`,
  );
  const spy = `<script>warnings = []; console.warn = (text) => warnings.push(text)</script>`;
  site.files['/'] = htmlPage(spy + tags.join('') + body + LISTEN);
  const page = await visit(site.url);
  await waitForPhase(page, 'ready', '#game');
  return page;
}

it("takes its release from the package's version", () => {
  assert.equal(RELEASE, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
});

it('says nothing of one release, however often it comes', async () => {
  const names = ['jigsaw-board', 'playtags', 'playtags-series', 'locales/de', 'playtags', 'auto'];
  const page = await open(
    names.map((name) => `today/${name}`),
    `<div lang="de">${SERIES}</div>`,
  );
  await followHints(page, '#game');
  assert.deepEqual(await page.evaluate('[series.state.done, errors, warnings]'), [1, [], []]);
});

for (const scripts of [
  ['other/jigsaw-board', 'today/jigsaw-board'],
  ['other/playtags', 'today/auto'],
  ['today/playtags', 'other/jigsaw-board'],
]) {
  it(`tells each element that ${scripts[1]} is not used after ${scripts[0]}`, async () => {
    const page = await open(scripts, JIGSAW);
    await page.evaluate(`document.body.append(document.createElement('jigsaw-board'))`);
    assert.deepEqual(await page.evaluate('errors'), Array(2).fill('jigsaw-board script'));
    assert.match(await page.evaluate<[], () => string>('warnings.join()'), /another Playtags/);
    await followHints(page, '#game');
  });
}

for (const [wrapper, attributes] of [
  ['playtags-series', ''],
  ['playtags-room', 'server="/"'],
  ['playtags-contest', 'contest="spring"'],
]) {
  for (const scripts of [
    ['other/jigsaw-board', `today/${wrapper}`],
    [`other/${wrapper}`, 'today/jigsaw-board'],
  ]) {
    it(`tells the player and the author, after ${scripts.join(' and ')}`, async () => {
      const page = await open(scripts, `<${wrapper} ${attributes}>${JIGSAW}</${wrapper}>`);
      // Each says it, since the other may be of a release that does not.
      await see(page, `${wrapper} >>> [role=alert]::-p-text(${WARNING})`);
      await see(page, `#game >>> .note::-p-text(${WARNING})`);
      const errors = await page.evaluate('errors.sort()');
      assert.deepEqual(errors, ['jigsaw-board script', `${wrapper} script`]);
      await page.evaluate(`document.querySelector('${wrapper}').replaceWith(game)`);
      await page.waitForFunction(`!game.shadowRoot.textContent.includes('${WARNING}')`);
    });
  }
}

it('tells the author of a translation of another release', async () => {
  const page = await open(['today/playtags', 'other/locales/de'], `<p lang="de">${JIGSAW}</p>`);
  await see(page, '#game >>> .primary::-p-text(Spielen)');
  assert.deepEqual(await page.evaluate('errors'), ['jigsaw-board script']);
});

it('keeps the strings that a later script for the same language lacks', async () => {
  site.files['/few.js'] = `{
    const { locales, localeListeners } = globalThis[Symbol.for('playtags')];
    locales.de = { pause: 'Pause' };
    for (const listener of localeListeners) listener();
  }`;
  const page = await open(
    ['today/playtags', 'today/locales/de', 'few'],
    `<p lang="de">${JIGSAW}</p>`,
  );
  await see(page, '#game >>> .primary::-p-text(Spielen)');
  assert.deepEqual(await page.evaluate('errors'), []);
});
