/** What the builder hands out works where it is taken. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import type { Page } from 'puppeteer-core';
import { slideHome } from '../site/slide.js';
import { SCREENS, press, pressPlay, see, textOf, waitForPhase } from '../site/visit.js';
import { ROOT, serve, storageAtRest } from '../support/node/index.js';
import {
  address,
  choosePhoto,
  clipboard,
  download,
  fill,
  jpeg,
  open,
  openOffline,
  openPasted,
  unfold,
  unpack,
  visit,
} from './kit.js';

const ONE_MOVE = 'game=sliding-puzzle&board=1+2/0+3';
const MARKUP = `"'></template></title></script><img id=made src=x> &amp; $& <!--`;

it('copies one block, says its size, and keeps “£” on a page with no charset', async (test) => {
  const page = await open(`${ONE_MOVE}&reward=${encodeURIComponent('£5 off 🎉')}`);
  await choosePhoto(page, 'large.png', await page.screenshot({ fullPage: true }));
  await see(page, '.drop::-p-text(large)');
  await press(page, '#block');
  await see(page, '#block-status::-p-text(Copied)');
  const block = await clipboard(page);
  assert.ok((await textOf(page, '#block-status')).includes(block.length.toLocaleString('en')));
  // A site with a strict policy gives each of its author's scripts a nonce.
  const host = await serve({
    files: { '/': block.replace('<script>', '<script nonce="once">') },
    headers: {
      'content-type': 'text/html',
      'content-security-policy': "script-src 'nonce-once'",
    },
  });
  test.after(() => host.close());
  const pasted = await visit(host.url);
  await waitForPhase(pasted, 'ready');
  const pixels = await pasted.$eval('sliding-puzzle', async ({ src }) => {
    const { width, height } = await createImageBitmap(await (await fetch(src!)).blob());
    return width * height;
  });
  assert.ok(pixels < 810_000);
  await pressPlay(pasted, 'sliding-puzzle');
  await slideHome(pasted);
  assert.equal(await textOf(pasted, 'div[slot=reward]'), '£5 off 🎉');
});

it('gives a website its page, and code for another page that names only files of the zip', async () => {
  const page = await open('game=tile-puzzle&lang=de');
  await choosePhoto(page, 'my café.jpg', await jpeg(page));
  await see(page, '.drop::-p-text(my café)');
  await unfold(page);
  const site = unpack(await download(page, '#website'));
  const code = await textOf(page, '#website-code code');
  for (const taken of [
    await openOffline(join(site, 'index.html')),
    await openPasted(code, 'unpacked/own.html'),
  ]) {
    await taken.bringToFront();
    await see(taken, 'tile-puzzle:has(> img[src="my-caf-.jpg"]) >>> ::-p-text(Spielen)');
  }
});

it('does not let a website show a mystery picture while it loads', async () => {
  const page = await open('game=jigsaw-board&mystery&src=pictures/owl.svg');
  await unfold(page);
  await download(page, '#website');
  assert.doesNotMatch(await textOf(page, '#website-code code'), /<img/);
});

it("puts a jigsaw in a room, on the author's server", async () => {
  const page = await open('job=photo');
  await unfold(page);
  await fill(page, 'room-server', 'games.example');
  await download(page, '#website');
  assert.match(
    await textOf(page, '#website-code code'),
    /src="playtags-room.js".*src="jigsaw-board.js".*<playtags-room server="https:..games.example">\s+<jigsaw-board/s,
  );
});

it('shares a lesson as a link and as a frame, under its own key, and refuses to drop a photo from them', async () => {
  const page = await open('job=quiz');
  await unfold(page);
  await press(page, '#link');
  await see(page, '#link-status::-p-text(Copied)');
  const link = new URL(await clipboard(page)).hash.slice(1);
  await press(page, '#iframe');
  await see(page, '#iframe-code');
  const [, src] = /src="([^"]+)/.exec(await textOf(page, '#iframe-code code'))!;
  const framed = await visit(src.replaceAll('&amp;', '&'));
  await see(framed, 'playtags-series[hand-in] >>> input');
  assert.equal(
    await framed.$eval('playtags-series', ({ storageKey }) => storageKey),
    new URLSearchParams(link).get('project-key'),
  );

  const other = await open(link);
  await see(other, '#table-count::-p-text(4 questions)');
  await press(other, '[name=game][value=jigsaw-board]');
  await choosePhoto(other, 'cat.jpg', await jpeg(other));
  await see(other, '.drop::-p-text(cat.jpg)');
  await unfold(other);
  for (const way of ['link', 'iframe']) {
    await press(other, `#${way}`);
    await see(other, `#${way}-status::-p-text(cannot carry “cat.jpg”)`);
  }
});

it('keeps what the author types as text, in the preview, the code and the file', async () => {
  const typed = Object.fromEntries(
    ['title', 'reward', 'fact', 'alt', 'seed', 'accent', 'lang', 'id'].map((name) => [
      name,
      MARKUP,
    ]),
  );
  const query = {
    game: 'sliding-puzzle',
    board: '1 2/0 3',
    autostart: '',
    headline: 'A',
    onfocus: 'x',
    ...typed,
  };
  const page = await open(String(new URLSearchParams(query)));
  const check = async (page: Page) => {
    await slideHome(page);
    assert.equal(await textOf(page, 'div[slot=reward]'), MARKUP);
    assert.equal(await textOf(page, '[slot=solved]'), MARKUP);
    assert.equal(await page.$eval('sliding-puzzle', (game) => game.getAttribute('alt')), MARKUP);
    assert.equal(await page.$('#made, [onfocus]'), null);
  };
  await check(page);
  await unfold(page);
  unpack(await download(page, '#website'));
  await check(await openPasted(await textOf(page, '#website-code code'), 'unpacked/own.html'));
  const offline = await openOffline(await download(page));
  await check(offline);
  assert.deepEqual([await offline.title(), await textOf(offline, 'h1')], [MARKUP, MARKUP]);
});

it('puts a picture from an address, and the language, inside the file', async () => {
  const page = await open('game=tile-puzzle&src=pictures/owl.svg&lang=de');
  await see(page, 'tile-puzzle >>> ::-p-text(Spielen)');
  await see(
    await openOffline(await download(page)),
    'tile-puzzle[src^="data:image/svg"] >>> ::-p-text(Spielen)',
  );
});

it('saves a pupil’s result from the menu, in full screen too, and keeps it through a reload', async () => {
  const page = await open(
    `${ONE_MOVE}&ask-name=&title=Week+1&next=${encodeURIComponent(ONE_MOVE)}`,
  );
  const file = await openOffline(await download(page));
  await (await see(file, 'playtags-series >>> input')).type('Zoë\n');
  await pressPlay(file, 'sliding-puzzle');
  await slideHome(file);
  await storageAtRest(file);
  await file.reload();
  await press(file, 'playtags-series >>> button::-p-text(Yes, go on)');
  const second = 'sliding-puzzle:last-of-type';
  await pressPlay(file, second);
  await press(file, `${second} >>> [aria-label="Full screen"]`);
  await file.waitForFunction(() => document.fullscreenElement);
  await press(file, `${second} >>> [aria-label=Menu]`);
  await press(file, `${second} >>> [aria-label="Hand in"]`);
  const saved = await download(file, 'playtags-series >>> button::-p-text(Save)');
  assert.ok(saved.endsWith('Zoë-Week-1.txt'), saved);
  assert.match(readFileSync(saved, 'utf8'), /^Zoë – Week 1 – 1 of 2 done, Grade 50%/);
});

describe('a card', () => {
  it('says how to open it where no script runs, and keeps its message, also with no styles', async () => {
    const path = await download(await open('job=card'), '#send');
    const html = readFileSync(path, 'utf8');
    for (const shown of [html, html.replace(/<(script|style)>[^]*?<\/\1>| hidden/g, '')]) {
      const page = await visit('about:blank');
      await page.setJavaScriptEnabled(false);
      await page.setContent(shown);
      assert.match(
        await page.evaluate(() => document.body.innerText),
        /^Happy birthday!\s+There is a game in this file.*open it on a computer\.\s*$/,
      );
    }
  });

  it('goes to a phone’s share sheet as a file, and is downloaded where that fails', async () => {
    const page = await visit('about:blank', SCREENS.phone);
    await page.evaluateOnNewDocument(`
      navigator.canShare = ({ files }) => files[0].type === 'text/html';
      navigator.share = async ({ files }) => {
        if (window.sent || !navigator.userActivation.isActive) throw new DOMException('No', 'NotAllowedError');
        window.sent = files.map(({ name }) => name);
      }`);
    await page.goto(address('builder.html#job=card'));
    await press(page, '#send::-p-text(Send the card)');
    await see(page, '#send-status::-p-text(on its way)');
    assert.deepEqual(await page.evaluate('sent'), ['happy-birthday.html']);
    assert.match(await download(page, '#send'), /happy-birthday\.html$/);
  });
});

describe('the downloads', () => {
  const fetchDownload = async (name: string) =>
    Buffer.from(await (await fetch(address(`downloads/${name}`))).arrayBuffer());

  it('has a builder that makes a game with no network', async () => {
    const html = `${await fetchDownload('playtags-builder.html')}`;
    const page = await openPasted(html, 'builder.html');
    await press(page, '.jobs a');
    await press(page, '[value=tile-puzzle]');
    await choosePhoto(page, 'photo.jpg', await jpeg(page));
    await unfold(page);
    await page.select('[name=lang]', 'de');
    await see(page, 'tile-puzzle[src] >>> ::-p-text(Spielen)');
    await see(await openOffline(await download(page)), 'tile-puzzle[src] >>> ::-p-text(Spielen)');
  });

  it('has all of dist/ in a zip', async () => {
    const files = unzipSync(await fetchDownload('playtags.zip'));
    for (const path of ['playtags.js', 'playtags-series.js', 'locales/de.js', 'modules/engine.js'])
      assert.ok(readFileSync(join(ROOT, 'dist', path)).equals(files[`playtags/${path}`]), path);
  });
});
