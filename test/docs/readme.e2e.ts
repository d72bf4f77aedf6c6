/** The README's snippet, as a newcomer pastes it. */
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Browser, HTTPRequest } from 'puppeteer-core';
import { ROOT, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { readExamples } from './examples.js';

const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
const IS_READY = `document.querySelector('jigsaw-board').state?.phase === 'ready'`;
let browser: Browser;

before(async () => {
  browser = await launchBrowser('chromium');
  const blank = await openPage(browser);
  writeFileSync(join(folder, 'cat.jpg'), await blank.screenshot({ type: 'jpeg' }));
  writeFileSync(join(folder, 'index.html'), htmlPage(readExamples('README.md')[0].source));
  for (const name of ['jigsaw-board.js', 'playtags.css'])
    writeFileSync(join(folder, name), readFileSync(join(ROOT, 'dist', name)));
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

it('plays from the disk', async () => {
  const page = await openPage(browser);
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await page.locator('jigsaw-board >>> .primary').click();
  await page.waitForFunction(`document.querySelector('jigsaw-board').state.phase === 'playing'`);
  assert.deepEqual(page.errors, []);
});

for (const late of ['script', 'image']) {
  it(`asks for the photo at once and only once, and keeps it in place, with a late ${late}`, async (test) => {
    const server = await serve({ root: folder });
    test.after(server.close);
    const page = await openPage(browser);
    const requests: HTTPRequest[] = [];
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      requests.push(request);
      if (request.resourceType() !== late) void request.continue();
    });
    const asked = (type: string) => requests.filter((each) => each.resourceType() === type);
    const loading = page.goto(server.url);
    const photo = (await page.waitForSelector('img', { visible: true }))!;
    await page.waitForFunction(
      late === 'script' ? 'document.images[0].naturalWidth' : `customElements.get('jigsaw-board')`,
    );
    const game = (await page.$('jigsaw-board'))!;
    assert.deepEqual(await photo.boundingBox(), await game.boundingBox());
    await asked(late)[0].continue();
    await loading;
    await page.waitForFunction(IS_READY);
    assert.equal(await photo.boundingBox(), null);
    assert.equal(asked('image').length, 1);
  });
}
