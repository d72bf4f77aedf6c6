/** A picture finds its save however it is served, and no other picture does. */
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import {
  ROOT,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
  type Server,
} from '../support/node/index.js';

const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
let browser: Browser;
let site: Server;
/** Other origins: one that lets its pixels be read, and one that does not. */
let open: Server;
let closed: Server;
let keys = 0;

/** Runs in a page: two paintings of one shape, and a copy of the first with one more figure in it. */
function paint(kind: string, width: number, height: number, type: string): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  let state = kind === 'dog' ? 7 : 3;
  const next = () => (state = (state * 16807) % 2147483647) / 2147483647;
  pen.scale(width / 100, height / 100);
  pen.fillRect(0, 0, 100, 100);
  for (let dab = 0; dab < 3000; dab++) {
    pen.fillStyle = `hsl(${next() * 360} 60% ${30 + next() * 50}%)`;
    pen.fillRect(next() * 100, next() * 100, 300 / (dab + 10), 300 / (dab + 10));
  }
  pen.fillStyle = 'white';
  if (kind === 'hat') pen.fillRect(40, 10, 10, 10);
  return canvas.toDataURL(type, 0.7).split(',')[1];
}

before(async () => {
  browser = await launchBrowser('chromium');
  const page = await browser.newPage();
  const files: Record<string, Uint8Array> = {};
  for (const [name, kind, width, height] of [
    ['cat.png', 'cat', 1200, 800],
    ['cat,small.jpg', 'cat', 450, 300],
    ['square.jpg', 'cat', 400, 400],
    ['dog.png', 'dog', 1200, 800],
    ['hat.png', 'hat', 1200, 800],
  ] as const) {
    const type = name.endsWith('png') ? 'image/png' : 'image/jpeg';
    files[`/${name}`] = Buffer.from(
      (await page.evaluate(
        `globalThis.__name = (f) => f; (${paint})('${kind}', ${width}, ${height}, '${type}')`,
      )) as string,
      'base64',
    );
  }
  await page.close();
  site = await serve({ root: ROOT, files });
  open = await serve({ files, headers: { 'access-control-allow-origin': '*' } });
  closed = await serve({ files });
});

after(async () => {
  await browser?.close();
  await Promise.all([site, open, closed].map((server) => server?.close()));
  rmSync(folder, { recursive: true });
});

async function visit(page: Page, markup: string): Promise<number> {
  site.files['/'] = htmlPage(`<script src="dist/playtags.js"></script>${markup}`);
  await page.goto(site.url);
  await page.waitForFunction(
    `(window.game = document.querySelector('[seed]')).state.phase !== 'loading'`,
  );
  return page.evaluate('game.state.moves') as Promise<number>;
}

const makeMove = (page: Page) => page.evaluate('game.hint().then((move) => game.act(move))');

/** The moves that come back in the second markup, after one was made in the first. */
async function movesBack(
  tag: string,
  first: string,
  second: string,
  between?: (page: Page) => unknown,
) {
  const page = await openPage(browser, { width: 400, height: 700 });
  const key = ++keys;
  const markup = (picture: string) =>
    `<${tag} seed="a" size="3" storage-key="${key}" ${picture}</${tag}>`;
  await visit(page, markup(first));
  await makeMove(page);
  await page.waitForFunction(
    `new Promise((resolve) => (indexedDB.open('playtags').onsuccess = ({ target }) => {
      const keys = target.result.transaction('entries').objectStore('entries').getAllKeys();
      keys.onsuccess = () => resolve(keys.result.some((key) => key.startsWith('["save","${key}"')));
    }))`,
    { polling: 50 },
  );
  await between?.(page);
  const moves = await visit(page, markup(second));
  await page.close();
  return moves;
}

const turn = (page: Page) => page.setViewport({ width: 900, height: 400 });
const tamper = (change: string) => (page: Page) =>
  page.evaluateOnNewDocument(`{
    const { getImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.getImageData = function (...box) {
      const image = getImageData.apply(this, box);
      image.data.set(image.data.map((level) => ${change}));
      return image;
    };
  }`);

for (const tag of ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle']) {
  it(`<${tag}> finds its save in a srcset that cannot be read, and under another version`, async () => {
    const image = `><img srcset="${closed.url}/cat,small.jpg 450w,${closed.url}/cat.png 1200w">`;
    assert.equal(await movesBack(tag, image, image, turn), 1);
    assert.equal(
      await movesBack(tag, `src="${open.url}/cat.png?v=1">`, `src="${open.url}/cat.png?v=2">`),
      1,
    );
  });
}

describe('a jigsaw', () => {
  const back = (first: string, second: string, between?: (page: Page) => unknown) =>
    movesBack('jigsaw-board', `src="${first}">`, `src="${second}">`, between);

  it('finds its save under another crop of its <picture>', async () => {
    const image =
      '><picture><source media="(min-width: 600px)" srcset="cat.png"><img src="square.jpg"></picture>';
    assert.equal(await movesBack('jigsaw-board', image, image, turn), 1);
  });

  it('finds its save in a smaller JPEG, through a privacy mode’s noise', async () => {
    assert.equal(
      await back('cat.png', 'cat,small.jpg', tamper('level + Math.round(Math.random() * 6 - 3)')),
      1,
    );
  });

  it('finds its save by its address where a privacy mode gives no true pixel', async () => {
    assert.equal(await back('cat.png', 'cat.png', tamper('Math.random() * 256')), 1);
  });

  it('takes no save of another picture, a nearly equal one, or one that cannot be compared', async () => {
    assert.equal(await back('cat.png', 'dog.png'), 0);
    assert.equal(await back('cat.png', 'hat.png'), 0);
    assert.equal(await back(`${closed.url}/cat.png?id=1`, `${closed.url}/cat.png?id=2`), 0);
  });

  it('takes no save of the picture that was at its address before', async () => {
    site.files['/today.png'] = site.files['/cat.png'];
    assert.equal(
      await back(
        'today.png',
        'today.png',
        () => (site.files['/today.png'] = site.files['/dog.png']),
      ),
      0,
    );
  });
});

it('a file is named after its puzzle, and opens on its own picture alone', async () => {
  const page = await openPage(browser);
  const markup = (src: string) =>
    `<jigsaw-board seed="a" size="3" storage="none" hud="save open" autostart alt="Our cat" src="${src}"></jigsaw-board>`;
  const click = async (label: string) =>
    (await page.waitForSelector(`[seed] >>> ::-p-aria(${label}[role="button"])`))!.click();
  const openFile = async (src: string, path: string) => {
    await visit(page, markup(src));
    const [chooser] = await Promise.all([page.waitForFileChooser(), click('Open a saved game')]);
    await chooser.accept([path]);
  };
  const shows = (text: string) =>
    page.waitForFunction(`game.shadowRoot.textContent.includes('${text}')`);
  await (
    await page.createCDPSession()
  ).send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
  await visit(page, markup('cat.png'));
  await makeMove(page);
  await click('Save to a file');
  let name: string | undefined;
  while (!(name = readdirSync(folder).find((file) => file.endsWith('.json')))) await setImmediate();
  assert.match(name, /^Jigsaw.*-Our-cat-\d{4}-\d\d-\d\d\.json$/);

  await openFile('cat,small.jpg', join(folder, name));
  await page.waitForFunction('game.state.moves === 1');
  await openFile('dog.png', join(folder, name));
  await shows('saved from another picture');
  assert.equal(await page.evaluate('game.state.moves'), 0);

  const { picture, ...unmarked } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
  writeFileSync(join(folder, 'old.json'), JSON.stringify(unmarked));
  await openFile('dog.png', join(folder, 'old.json'));
  await shows('Is it this picture?');
  assert.equal(await page.evaluate('game.state.moves'), 0);
  await page.evaluate(`game.shadowRoot.querySelector('[part~=primary]').click()`);
  assert.equal(await page.evaluate('game.state.moves'), 1);
  await page.close();
});
