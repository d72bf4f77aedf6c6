import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, it } from 'node:test';
import { cleanUp, startTestServer, atCleanUp } from '../server/kit.js';
import { ROOT, freePort, htmlPage, serve } from '../support/node/index.js';
import { open } from './builder-kit.js';
import { followHints, press, pressPlay, see, textOf, waitForPhase } from './visit.js';

afterEach(cleanUp);

it('writes a tag and settings that a server accepts, and that win a prize', async () => {
  const [site, PORT] = [await serve({}), `${await freePort()}`];
  atCleanUp(() => site.close());
  const page = await open('game=jigsaw-board&pieces=6&hints=9');
  await waitForPhase(page, 'ready');
  await page.type('#contest-server', ` http://127.0.0.1:${PORT}/ `);
  await page.type('#contest-site', `${site.url}/spring.html`);
  await page.type('#contest-contest', 'Été 2027');
  await page.type('#contest-prize', '£5 off\n');
  await see(page, '#contest-tag');
  const tag = await textOf(page, '#contest-tag code');
  assert.match(tag, /contest="ete-2027"/);
  assert.doesNotMatch(tag, /off|pieces/);
  const { app } = await startTestServer(JSON.parse(await textOf(page, '#contest-settings code')), {
    PORT,
  });
  atCleanUp(() => app.server.closeAllConnections());

  const offered = await page.$$eval('#contest ~ .files button', (all) =>
    all.map(({ textContent }) => textContent!),
  );
  assert.deepEqual(offered, tag.match(/(?<=(?:src|href)=")[^"]+/g));
  for (const name of offered) site.files[`/${name}`] = readFileSync(join(ROOT, 'dist', name));
  site.files['/'] = htmlPage(tag);
  await page.goto(site.url);
  await pressPlay(page, 'jigsaw-board');
  await waitForPhase(page, 'playing');
  await followHints(page);
  await press(page, 'jigsaw-board >>> .entry input');
  await page.keyboard.type('Pam\n');
  await see(page, 'jigsaw-board >>> bdi::-p-text(£5 off)');
});
