/** The series and its games as separate scripts, which arrive in any order. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { slideHome } from '../site/slide.js';
import { press, pressPlay, useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve } from '../support/node/index.js';

const visit = useBrowser();
const markup = `<playtags-series><sliding-puzzle size="2"></sliding-puzzle><snake-game></snake-game></playtags-series>`;
const server = await serve({ root: ROOT, files: { '/': htmlPage(markup) } });
after(() => server.close());

for (const scripts of [
  ['playtags-series', 'snake-game', 'sliding-puzzle'],
  ['snake-game', 'sliding-puzzle', 'playtags-series'],
]) {
  it(`plays after ${scripts.join(', then ')}`, async () => {
    const page = await visit(server.url);
    for (const name of scripts) {
      await page.addScriptTag({ url: `/dist/${name}.js` });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await pressPlay(page, 'sliding-puzzle');
    assert.equal(await page.$eval('snake-game', ({ state }) => state.phase), 'loading');
    await slideHome(page);
    await page.waitForSelector('sliding-puzzle >>> [data-settling]', { hidden: true });
    await press(page, 'sliding-puzzle >>> [part~=primary]');
    await waitForPhase(page, 'ready', 'snake-game:not([hidden])');
  });
}

for (const wrapper of ['playtags-series', 'playtags-room']) {
  it(`moves no game in a ${wrapper} whose scripts block the page`, async () => {
    server.files[`/${wrapper}.html`] = htmlPage(`<script src="dist/${wrapper}.js"></script>
      <script src="dist/jigsaw-board.js"></script>
      <${wrapper} server="/"><jigsaw-board id="game" size="2"></jigsaw-board></${wrapper}>
      <script>early = getComputedStyle(game).visibility === 'visible' && game.offsetTop</script>`);
    const page = await visit(`${server.url}/${wrapper}.html`);
    await waitForPhase(page, 'ready');
    assert.ok(await page.evaluate('early === false || early === game.offsetTop'));
  });
}
