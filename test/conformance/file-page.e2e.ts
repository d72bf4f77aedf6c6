/** The two-line embed, opened from the disk with no doctype or charset, and played by mouse. */
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { ROOT, bundleSource, launchBrowser, openPage } from '../support/node/index.js';
import { DRIVERS } from './kit/drivers.js';
import { dragNext, startByMouse } from './kit/puppet.js';

const folder = mkdtempSync(join(tmpdir(), 'playtags été '));
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h3v2z" fill="teal"/></svg>`;
let browser: Browser;

before(async () => {
  const tags = DRIVERS.map(
    ({ tag, brief, isPuzzle }) =>
      `<${tag} ${brief} seed="a" ${isPuzzle ? 'src="my picture.svg"' : ''}></${tag}>`,
  );
  copyFileSync(join(ROOT, 'dist/playtags.js'), join(folder, 'playtags.js'));
  writeFileSync(join(folder, 'my picture.svg'), PICTURE);
  writeFileSync(join(folder, 'page.html'), `<script src="playtags.js"></script>${tags.join('')}`);
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test('a file:// page plays each of the five tags to its event', async () => {
  const page = await openPage(browser, { width: 640, height: 640 });
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await page.evaluate(await bundleSource('test/conformance/kit/drivers.ts', 'kit'));
  await page.evaluate(`var heard = [];
    for (const type of ['solved', 'gameover']) document.addEventListener(type, ({ detail }) => heard.push(detail.game + ' ' + type))`);
  for (const { tag } of DRIVERS) {
    await startByMouse(page, tag);
    for (let moves = 0; await dragNext(page, tag); moves++)
      assert.ok(moves < 500, `${tag} does not end`);
  }
  const expected = DRIVERS.map(({ tag, isPuzzle }) => `${tag} ${isPuzzle ? 'solved' : 'gameover'}`);
  assert.deepEqual(await page.evaluate('heard'), expected);
  assert.deepEqual(page.errors, []);
});
