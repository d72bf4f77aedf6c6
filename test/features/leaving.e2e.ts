/** A page may send the player elsewhere from its `solved` or `gameover` listener. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { leaveAtTheEnd } from '../site/leave.js';
import { followHints, see, useBrowser } from '../site/visit.js';
import { ROOT, htmlPage, serve } from '../support/node/index.js';

const visit = useBrowser();
const server = await serve({ root: ROOT });
after(() => server.close());

const SCRIPTS = {
  classic:
    '<script src="dist/playtags.js"></script><script src="dist/playtags-series.js"></script>',
  auto: '<script type="module" src="dist/auto.js"></script>',
};
const GAMES = {
  'jigsaw-board': 'size="2"',
  'tile-puzzle': 'size="2"',
  'sliding-puzzle': 'size="2"',
  'snake-game': 'time-limit="1"',
  'angel-jumper': 'time-limit="1"',
};

function open(body: string) {
  server.files['/'] = htmlPage(body);
  return visit(server.url);
}

for (const [loader, scripts] of Object.entries(SCRIPTS)) {
  for (const [tag, attributes] of Object.entries(GAMES)) {
    it(`${tag} keeps its best and its streak when the page leaves at the end: ${loader}`, async () => {
      const page = await open(
        `${scripts}<${tag} id="game" ${attributes} seed="daily" storage-key="${loader}"></${tag}>`,
      );
      await leaveAtTheEnd(
        page,
        attributes.startsWith('size') ? () => followHints(page) : undefined,
      );
      await page.waitForFunction('game.state?.best && game.state.streak === 1', { polling: 50 });
    });
  }

  it(`a series keeps its last win, and says \`complete\` once: ${loader}`, async () => {
    const page = await open(`${scripts}
      <playtags-series id="series" storage-key="${loader}"><sliding-puzzle id="game" size="2"></sliding-puzzle></playtags-series>
      <script>addEventListener('complete', () => (sessionStorage.told = +(sessionStorage.told ?? 0) + 1))</script>`);
    await leaveAtTheEnd(page, () => followHints(page));
    await see(page, '#series >>> [part~=final]');
    assert.deepEqual(await page.evaluate('[series.state.grade, sessionStorage.told]'), [100, '1']);
  });
}
