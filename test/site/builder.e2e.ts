import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { readGames } from '../../scripts/docs/manifest.js';
import {
  address,
  choosePhoto,
  clipboard,
  download,
  folder,
  jpeg,
  open,
  openOffline,
} from './builder-kit.js';
import { slideHome } from './slide.js';
import { SCREENS, assertSound, press, pressPlay, see, textOf, waitForPhase } from './visit.js';

const MARKUP = `"'></template></title></script><img id=made src=x> &amp; $& <!--`;

describe('the builder', () => {
  it('takes words from a spreadsheet, and leaves them their direction in an Arabic game', async () => {
    const page = await open('game=tile-puzzle&lang=ar');
    await page.focus('[name=words]');
    await page.keyboard.sendCharacter('I\tlike\tbooks\nYou\tlike\tfilms\n');
    await page.waitForFunction(() => document.querySelector('tile-puzzle')!.state.cols === 3);
    assert.deepEqual(
      await page.$eval('tile-puzzle', (game) => [
        getComputedStyle(game).direction,
        game.rectOf({ cell: 0 })!.x < game.rectOf({ cell: 1 })!.x,
      ]),
      ['rtl', true],
    );
    assert.match(await textOf(page, '#embed-code code'), /words="I&#9;like&#9;books&#10;You/);
  });

  it('warns of words that are too small in its preview, and still gives the code', async () => {
    const words = Array.from({ length: 144 }, (_, index) => `${'word '.repeat(12)}${index}`);
    const page = await open(`game=tile-puzzle&words=${words.join('|')}`, SCREENS.phone);
    await page.$eval('tile-puzzle', (game) => game.scrollIntoView());
    await see(page, '#words-notes .warning::-p-text(too small to read)');
    assert.match(await textOf(page, '#embed-code code'), /<tile-puzzle words=/);
  });

  it("puts a jigsaw in a room, on the author's server", async () => {
    const page = await open('');
    await press(page, 'summary::-p-text(Play together)');
    await page.type('[name=room-server]', 'games.example');
    await page.waitForFunction(() =>
      /src="playtags.js".*src="playtags-room.js".*<playtags-room server="https:..games.example">\s+<jigsaw-board/s.test(
        document.querySelector('#embed-code')!.textContent,
      ),
    );
  });

  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`goes from a photo to a result copied offline, on a ${name}`, async () => {
      const page = await open('', screen);
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      await press(page, '[value=sliding-puzzle]');
      await choosePhoto(page, 'my café.jpg', await jpeg(page));
      await page.type('[name=size]', '2 X 2');
      await press(page, 'summary');
      await page.type('[name=title]', `Class ${name}`);
      await press(page, '[name=ask-name]');
      await page.waitForSelector('sliding-puzzle[src^="data:image/jpeg"][size="2 X 2"]');
      assert.match(
        await textOf(page, '#embed-code code'),
        /<sliding-puzzle src="my%20caf%C3%A9.jpg" size="2 X 2">/,
      );
      await pressPlay(page, 'sliding-puzzle');
      await see(page, '.events b::-p-text(start)');
      await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
      await assertSound(page);
      const file = await download(page);
      assert.deepEqual(
        requests.filter((url) => /^http/.test(url)),
        [address('dist/sliding-puzzle.js'), address('dist/playtags-series.js')],
      );
      assert.ok(file.endsWith(`class-${name}.html`));
      const [, picture] = /src="data:image\/jpeg;base64,([^"]+)/.exec(readFileSync(file, 'utf8'))!;
      assert.ok(!Buffer.from(picture, 'base64').includes('secret'));

      const game = await openOffline(file, screen);
      await (await see(game, 'playtags-series >>> input')).type('Zoë <b>\n');
      await pressPlay(game, 'sliding-puzzle');
      await slideHome(game);
      await game.waitForSelector('sliding-puzzle >>> [data-settling]', { hidden: true });
      assert.equal(await game.$eval('playtags-series', ({ state }) => state.index), 0);
      await press(game, 'sliding-puzzle >>> [part~=primary]');
      await press(game, 'playtags-series >>> button::-p-text(Hand in)');
      await press(game, 'playtags-series >>> button::-p-text(Copy)');
      await see(game, 'playtags-series >>> [role=status]::-p-text(Copied)');
      await assertSound(game);

      const copied = await clipboard(page);
      assert.match(copied, /^Zoë <b> – Class \w+ – 1 of 1 done, Grade 100%, .*\nPT1\(/);
      await page.goto(address('results.html'));
      await page.focus('textarea');
      await page.keyboard.sendCharacter(`${copied}\n${copied}\n${copied.replace('Zoë', 'Ali')}`);
      const rows = await page.$$eval('tr:has(td)', (rows) => rows.map((row) => row.innerText));
      assert.match(rows.join('|'), /^Zoë <b>\s+100%\s+100%\|Zoë <b>\s+The line .* changed/);
      await assertSound(page);
    });
  }

  it('previews a calendar on any day, and refuses a date that is none', async () => {
    const next = encodeURIComponent('game=tile-puzzle&opens=2131-12-02&code=owl');
    const page = await open(`game=sliding-puzzle&opens=2131-12-01&order=any&next=${next}`);
    const doorsOn = async (day: string) => {
      await page.$eval(
        '[name=preview-date]',
        (field: any, day) => {
          field.value = day;
          field.dispatchEvent(new Event('input'));
        },
        day,
      );
      return page.$eval('playtags-series', ({ state }) => state.doors);
    };
    assert.deepEqual(await doorsOn('2131-12-01'), ['open', 'early']);
    assert.deepEqual(await doorsOn('2131-12-02'), ['open', 'locked']);
    assert.match(
      await textOf(page, '#embed-code code'),
      /<tile-puzzle opens="2131-12-02" code="owl">/,
    );
    await press(page, 'summary::-p-text(A date or a lock)');
    await page.type('[name=opens]', 'x');
    await press(page, '#download');
    await see(page, '#download-status::-p-text(in game 1: opens=)');
    assert.equal(await page.$('#embed-code'), null);
  });

  it('reads a link as the game reads it', async () => {
    const page = await open('game=tile-puzzle&swap=Neighbours&theme=DARK&lock=No&rotate=yes');
    const chosen = await page.$$eval('select, :checked[type=checkbox]', (inputs) =>
      inputs.map((input) => `${input.name}=${input.value}`),
    );
    assert.deepEqual(chosen.filter((entry) => /^(swap|theme|lock|rotate)=/.test(entry)).sort(), [
      'rotate=on',
      'swap=neighbors',
      'theme=dark',
    ]);
  });

  it('has an input for every attribute in the manifest', async () => {
    // Some are only for a game in a series.
    const page = await open('game=jigsaw-board&next=game%3Djigsaw-board');
    for (const { tagName, attributes } of readGames()) {
      await press(page, `[value=${tagName}]`);
      await waitForPhase(page, 'ready', tagName);
      const inputs = await page.$$eval('.options [name]', (inputs) =>
        inputs.map((input) => input.getAttribute('name')),
      );
      assert.deepEqual(
        attributes.filter(({ name }) => !inputs.includes(name)),
        [],
      );
    }
  });

  it('shares the set-up as a link', async () => {
    const page = await open('game=snake-game');
    await press(page, '[name=mode][value=wrap]');
    await press(page, '[name=mode][value=zen]');
    await page.click('[name=size]', { count: 3 });
    await page.keyboard.type('12');
    await press(page, '#share');
    await see(page, '.status::-p-text(Copied)');
    await page.waitForFunction(() => location.hash.includes('size=12'));
    const other = await open(new URL(page.url()).hash.slice(1));
    const { mode, cols } = await other.$eval('snake-game', ({ state }) => state);
    assert.deepEqual([mode, cols], [['wrap', 'zen'], 12]);
    assert.equal(await other.$$eval('[name=mode]:checked', (boxes) => boxes.length), 2);
  });

  it('shows why a value or a link was refused', async () => {
    const page = await open('game=chess');
    assert.match(await textOf(page, '#problem'), /game="chess"/);
    await page.type('[name=pieces]', 'lots');
    await see(page, '#pieces-notes .problem::-p-text(lots)');
    await page.click('[name=pieces]', { count: 3 });
    await page.keyboard.type('6');
    await page.waitForSelector('[name=pieces][aria-invalid=false]');
  });

  it('keeps what the author types as text, in the preview, the code and the file', async () => {
    const typed = {
      title: MARKUP,
      reward: MARKUP,
      alt: MARKUP,
      seed: MARKUP,
      accent: MARKUP,
      lang: MARKUP,
      onfocus: 'x',
    };
    const page = await open(
      String(
        new URLSearchParams({ game: 'sliding-puzzle', board: '1 2/0 3', autostart: '', ...typed }),
      ),
    );
    const pasted = join(folder, 'pasted.html');
    for (const name of ['playtags.js', 'playtags.css'])
      writeFileSync(join(folder, name), await (await fetch(address(`dist/${name}`))).text());
    writeFileSync(pasted, await textOf(page, '#embed-code code'));
    const file = await download(page);
    const check = async (page: Page) => {
      await slideHome(page);
      assert.equal(await textOf(page, 'div[slot=reward]'), MARKUP);
      assert.equal(await page.$eval('sliding-puzzle', (game) => game.getAttribute('alt')), MARKUP);
      assert.equal(await page.$('#made, [onfocus]'), null);
    };
    await check(page);
    await check(await openOffline(pasted));
    const offline = await openOffline(file);
    await check(offline);
    assert.deepEqual([await offline.title(), await textOf(offline, 'h1')], [MARKUP, MARKUP]);
  });

  it('takes a dropped or a pasted photo', async () => {
    const page = await open('game=snake-game');
    writeFileSync(join(folder, 'dropped.jpg'), await jpeg(page));
    const session = await page.createCDPSession();
    const data = { items: [], files: [join(folder, 'dropped.jpg')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: 700, y: 100, data });
    }
    await page.waitForSelector('jigsaw-board[src^="data:image/jpeg"]');

    await press(page, 'h1');
    await page.evaluate(async () => {
      const canvas = new OffscreenCanvas(40, 30);
      canvas.getContext('2d')!.fillRect(5, 5, 20, 20);
      await navigator.clipboard.write([
        new ClipboardItem({ 'image/png': await canvas.convertToBlob() }),
      ]);
    });
    await page.keyboard.press('v', { commands: ['Paste'] });
    await page.waitForSelector('jigsaw-board[src^="data:image/png"]');
  });

  it('says why a photo cannot be read, and keeps the last good one', async () => {
    const page = await open();
    await choosePhoto(page, 'good.jpg', await jpeg(page));
    await see(page, '.drop::-p-text(good.jpg)');
    const unreadable = {
      'phone.heic': ['\0\0\0\x18ftypheic\0\0\0\0', 'HEIC photo'],
      'renamed.jpg': ['\0\0\0\x18ftypmif1\0\0\0\0', 'HEIC photo'],
      'scan.tif': ['II*\0\x08\0\0\0', 'is a TIFF'],
      'empty.png': ['', 'is empty'],
      'notes.png': ['hello', 'not a picture'],
    };
    for (const [name, [content, reason]] of Object.entries(unreadable)) {
      await choosePhoto(page, name, content);
      await see(page, `#problem::-p-text(${name})`);
      assert.ok((await textOf(page, '#problem')).includes(reason), name);
    }
    assert.equal(await textOf(page, '.drop strong'), 'good.jpg');
  });

  it('keeps the photo while an address stands in for it, and from game to game', async () => {
    const page = await open();
    await choosePhoto(page, 'kept.jpg', await jpeg(page));
    await page.waitForSelector('jigsaw-board[src^="data:"]');
    await press(page, 'details:last-child summary');
    await page.focus('[name=src]');
    await page.keyboard.sendCharacter('pictures/owl.svg');
    await press(page, '[value=tile-puzzle]');
    await page.waitForSelector('tile-puzzle[src="pictures/owl.svg"]');
    await page.click('[name=src]', { count: 3 });
    await page.keyboard.press('Backspace');
    await press(page, '[value=jigsaw-board]');
    await page.waitForSelector('jigsaw-board[src^="data:"]');
  });

  it('puts a picture from an address, and the language, inside the file', async () => {
    const page = await open('game=tile-puzzle&src=pictures/owl.svg&lang=de');
    await see(page, 'tile-puzzle >>> ::-p-text(Spielen)');
    const offline = await openOffline(await download(page));
    await waitForPhase(offline, 'ready', 'tile-puzzle[src^="data:image/svg"]');
    await see(offline, 'tile-puzzle >>> ::-p-text(Spielen)');
  });
});
