/** What the builder and the recipes hand out works where it is taken. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import type { Page } from 'puppeteer-core';
import { ROOT, serve, storageAtRest } from '../support/node/index.js';
import {
  address,
  choosePhoto,
  clipboard,
  download,
  folder,
  jpeg,
  open,
  openOffline,
  openPasted,
  visit,
} from './builder-kit.js';
import { slideHome } from './slide.js';
import { GAMES, assertSound, press, pressPlay, see, textOf, waitForPhase } from './visit.js';

const ONE_MOVE = 'game=sliding-puzzle&board=1+2/0+3';

const unfold = (page: Page) =>
  page.$$eval('details', (all) => all.forEach((one) => (one.open = true)));

describe('a recipe', () => {
  for (const file of readdirSync(join(ROOT, 'demo/recipes'))) {
    it(`works outside the site, copied or downloaded: ${file}`, async () => {
      const page = await visit(address(`recipe.html?name=${file.replace('.html', '')}`));
      const path = await download(page, '#download:enabled');
      await press(page, '.code button');
      await see(page, '.code button::-p-text(Copied)');
      assert.equal(await clipboard(page), readFileSync(path, 'utf8'));
      const alone = await openOffline(path);
      // A gallery's games sleep until one is picked.
      if (await alone.$('playtags-series[order=any]'))
        return void (await see(alone, 'playtags-series >>> [part~=card]'));
      await alone.waitForFunction(
        (games) => /ready|playing/.test(document.querySelector<any>(games).state?.phase),
        {},
        GAMES,
      );
    });
  }
});

describe('the builder', () => {
  it('makes a series from several photos, which plays as one file', async () => {
    const page = await open('game=sliding-puzzle&size=2&reward=Prize');
    const paths = ['first.jpg', 'second.jpg'].map((name) => join(folder, name));
    for (const path of paths) writeFileSync(path, await jpeg(page));
    await (await page.$('.drop input'))!.uploadFile(...paths);
    await see(page, '#options::-p-text(for game 2)');
    await page.type('[name=headline]', 'Moved');
    await page.type('[name=fact]', 'A fact');
    await press(page, '[aria-label="Move game 2 up"]');
    await press(page, '#add');
    await press(page, '[aria-label="Remove game 3"]');
    assert.match(await textOf(page, '#embed-code code'), /second\.jpg[^]*first\.jpg/);
    await press(page, '#whole');
    await see(page, '.stage playtags-series >>> ::-p-text(1 of 2)');
    await assertSound(page);
    await page.reload();
    await see(page, '.drop::-p-text(second.jpg)');

    const file = await openOffline(await download(page));
    await pressPlay(file, 'sliding-puzzle[headline=Moved][src^="data:"]');
    await slideHome(file);
    await see(file, '[slot=solved]::-p-text(A fact)');
    await storageAtRest(file);
    await file.reload();
    await see(file, 'playtags-series >>> ::-p-text(2 of 2)');
  });

  it('copies one block, says its size, and keeps “£” on a page with no charset', async (test) => {
    const page = await open(`${ONE_MOVE}&reward=${encodeURIComponent('£5 off 🎉')}`);
    await choosePhoto(page, 'large.png', await page.screenshot({ fullPage: true }));
    await see(page, '#no-iframe::-p-text(large)');
    assert.equal(await page.$('#iframe-code'), null);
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

  it('offers every file that the embed code names, and keeps the photo through Back', async () => {
    const page = await open('game=tile-puzzle');
    await choosePhoto(page, 'image.png', await page.screenshot());
    await see(page, '.drop::-p-text(image.png)');
    await storageAtRest(page);
    await page.goto(address('embed.html?game=snake-game'));
    await page.goBack();
    await page.reload();
    await see(page, '.drop::-p-text(image.png)');
    await download(page, '.file::-p-text(playtags.js)');
    await download(page, '.file::-p-text(playtags.css)');
    await download(page, '.file::-p-text(image.jpg)');
    await waitForPhase(await openPasted(await textOf(page, '#embed-code code')), 'ready');

    await page.bringToFront();
    const session = await page.createCDPSession();
    const { origin } = new URL(page.url());
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    await page.reload();
    await see(page, '#problem::-p-text(did not keep “image.png”)');
  });

  it('takes away the size of the preview’s slider, and nothing while a field is wrong', async () => {
    const page = await open();
    await (await see(page, 'jigsaw-board >>> [type=range]')).focus();
    for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
    await page.waitForFunction(() => /pieces=\d+/.test(location.hash));
    const pieces = await page.$eval('jigsaw-board', (game) => game.save()!.options.pieces);
    assert.notEqual(pieces, 24);
    assert.match(
      readFileSync(await download(page), 'utf8'),
      RegExp(`<jigsaw-board pieces="${pieces}">`),
    );

    await unfold(page);
    await page.type('[name=time-limit]', 'soon');
    await press(page, '#add');
    await page.$eval('input[name=time-limit]', (input) => (input.focus(), input.select()));
    await page.keyboard.press('Backspace');
    for (const way of ['download', 'course', 'block']) {
      await press(page, `#${way}`);
      await see(page, `#${way}-status::-p-text(in game 1: time-limit)`);
    }
    await press(page, '.pick');
    await page.waitForSelector('#embed-code', { hidden: true });
  });

  it('covers none of its buttons with the preview, at 1280 × 800', async () => {
    const page = await open();
    const covered = await page.$$eval('.take button', (buttons) =>
      buttons.flatMap((button) => {
        button.scrollIntoView({ block: 'center', behavior: 'instant' });
        const { x, y, width, height } = button.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return top === button ? [] : button.textContent;
      }),
    );
    assert.deepEqual(covered, []);
  });

  it('forgets a bad link, starts from the best settings, and warns of a reward with no goal', async () => {
    const page = await open('game=chess');
    await press(page, '[value=angel-jumper]');
    assert.equal(await textOf(page, '#problem'), '');
    await page.waitForSelector('angel-jumper[mode=adventure][course=rising]');
    await press(page, '[value=snake-game]');
    await page.waitForSelector('snake-game[size=fit]');
    await unfold(page);
    await page.type('[name=reward]', 'Prize');
    await see(page, '#reward-notes .warning::-p-text(Set a goal)');
    await page.type('[name=goal]', '50');
    await page.waitForSelector('.warning', { hidden: true });
  });

  it('takes a file for each slot, and puts them in the one file', async () => {
    const page = await open('game=snake-game');
    await unfold(page);
    const slots = await page.$$eval('[data-slot]', (all) =>
      all.map((one) => one.getAttribute('data-slot')),
    );
    assert.deepEqual(
      slots.sort().join(' '),
      'backdrop bonus food head logo music obstacle poison sound-lose sound-move sound-score sound-win',
    );
    const session = await page.createCDPSession();
    const drop = async (slot: string, ...files: string[]) => {
      const { x, y } = await page.$eval(`#slot-${slot}-input`, (input) => {
        input.scrollIntoView({ block: 'center', behavior: 'instant' });
        const { left, top } = input.getBoundingClientRect();
        return { x: left + 20, y: top + 20 };
      });
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
        await session.send('Input.dispatchDragEvent', { type, x, y, data });
    };
    const [bean, bolt] = ['bean', 'volt'].map((brand) =>
      join(ROOT, `demo/pictures/${brand}-food.svg`),
    );
    await drop('food', bean, bolt);
    await (await page.waitForSelector('[aria-label="What “bean-food.svg” is called"]'))!.type(
      'bean',
    );
    await drop('music', bean);
    await see(page, '#slot-music-notes .problem::-p-text(is not a sound)');
    // A tenth of a second of silence, in 8 bits at 8 kHz.
    const header =
      '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000';
    writeFileSync(join(folder, 'hum.wav'), Buffer.from(header + '80'.repeat(800), 'hex'));
    await drop('music', join(folder, 'hum.wav'));
    await page.waitForSelector('snake-game audio[slot=music]');

    const file = await openOffline(await download(page));
    await waitForPhase(file, 'ready');
    const children = await file.$$eval('snake-game > *', (all: any[]) =>
      all.map(({ slot, alt, src }) => [slot, alt ?? '', src.slice(0, 10)].join()),
    );
    assert.deepEqual(children, ['food,bean,data:image', 'food,,data:image', 'music,,data:audio']);
  });

  it('puts words, and the player’s own photo, in the file', async () => {
    const page = await open('game=tile-puzzle');
    await page.type('textarea[name=words]', 'Zoë | sat\non | it');
    const words = await openOffline(await download(page));
    await pressPlay(words, 'tile-puzzle');
    await see(words, 'tile-puzzle >>> .word::-p-text(Zoë)');
    await page.bringToFront();
    await press(page, '[value=jigsaw-board]');
    await press(page, '[name=upload]');
    await waitForPhase(await openOffline(await download(page)), 'ready', 'jigsaw-board[upload]');
  });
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

describe('the downloads', () => {
  const fetchDownload = async (name: string) =>
    Buffer.from(await (await fetch(address(`downloads/${name}`))).arrayBuffer());

  it('has a builder that makes a game with no network', async () => {
    const html = `${await fetchDownload('playtags-builder.html')}`;
    const page = await openPasted(html, 'builder.html');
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
