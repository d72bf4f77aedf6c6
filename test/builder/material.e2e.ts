/** Questions, sentences and photos go in as people have them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { TAGS } from '../../scripts/project.js';
import { SCREENS, press, see, textOf, waitForPhase } from '../site/visit.js';
import {
  assertUsable,
  choose,
  choosePhoto,
  download,
  drop,
  fill,
  jpeg,
  open,
  paste,
  saved,
  textsOf,
  writeFile,
} from './kit.js';

const rowsIn = (page: Page) =>
  page.$$eval('.questions li', (rows) =>
    rows
      .map((row) =>
        [...row.querySelectorAll('input')]
          .map(({ value }) => value)
          .filter(Boolean)
          .join('|'),
      )
      .filter(Boolean),
  );

/** The size of the project's photo, and the colour of its top left corner. */
const photoIn = (page: Page) =>
  page.$eval('.drop img', async (image: any) => {
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const [red, green] = context.getImageData(0, 0, 1, 1).data;
    return `${image.naturalWidth}x${image.naturalHeight} ${red > 128 ? 'red' : green > 128 ? 'green' : 'blue'}`;
  });

describe('questions', () => {
  it('come from a file with a title, a heading and numbers, and play in all five games', async () => {
    const page = await open('job=quiz', SCREENS.phone);
    const csv =
      '\ufeffWoche 1;;;\r\n\r\nNr;Frage;Antwort;Falsch\r\n1;½ + 1;1,5;2,5\r\n2;"Süß; klein";<b>Maus</b>;\r\n';
    await choose(page, 'table-file', writeFile('list.csv', Buffer.from(csv, 'utf16le')));
    await press(page, '.offer button::-p-text(drop that column)');
    await press(page, '.offer button::-p-text(what is above)');
    assert.deepEqual(await rowsIn(page), ['½ + 1|1,5|2,5', 'Süß; klein|<b>Maus</b>']);
    await assertUsable(page);
    await paste(page, '#cell-2-0-input', 'a\tb\nc\td');
    await press(page, '.offer button::-p-text(No)');
    await fill(page, 'cell-4-0', 'typed');
    await fill(page, 'cell-4-1', 'a | b');
    await see(page, '#table-count::-p-text(5 questions)');
    for (const tag of TAGS) {
      await press(page, `[name=game][value=${tag}]`);
      await waitForPhase(page, 'ready', `${tag}[questions$="typed | a \\\\| b"]`);
      assert.equal(await page.$('#mistakes'), null, tag);
    }
  });

  it('show no mistake in a row that is being typed, until the author goes on or takes it away', async () => {
    const page = await open('job=quiz');
    await waitForPhase(page, 'ready');
    await fill(page, 'cell-4-0', 'la souris');
    // A timer that is set later, and is longer than the preview's, runs after it.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
    assert.equal(await page.$('#mistakes, [aria-invalid=true], .waiting'), null);
    await fill(page, 'cell-5-0', 'le lapin');
    await see(page, '.waiting::-p-text(Row 5 needs its right answer)');
    assert.deepEqual(await textsOf(page, '#mistakes li'), ['Row 5 needs its right answer.']);
    await fill(page, 'cell-4-1', 'the mouse');
    await fill(page, 'cell-5-0', 'la poule');
    await press(page, '#download');
    await see(page, '#cell-5-1-input:focus[aria-invalid=true]');
  });

  it('stay as they were when a file is refused, which is named with its cause', async () => {
    const page = await open('job=quiz');
    await press(page, 'button::-p-text(Swap the columns)');
    const before = await rowsIn(page);
    assert.equal(before[0], 'the cat|le chat');
    const refused = {
      'book.xlsx': ['PK\x03\x04', 'is not a CSV file'],
      'old.csv': [Buffer.from('café;coffee\nthé;tea', 'latin1'), 'CSV UTF-8'],
      'long.csv': ['a,b\n'.repeat(500), '500 rows'],
      'empty.csv': [' \n', 'empty'],
    };
    for (const [name, [content, reason]] of Object.entries(refused)) {
      await drop(page, 'h1', writeFile(name, content));
      await see(page, `#notice .fault::-p-text(${reason})`);
    }
    assert.deepEqual(await rowsIn(page), before);
  });
});

describe('a sentence', () => {
  it('is split for the author, who joins and parts its tiles, and goes on typing', async () => {
    const page = await open('job=quiz', SCREENS.phone);
    await press(page, '#add button::-p-text(A sentence)');
    await page.keyboard.type('The cat is unhappy');
    await press(page, '[aria-label="Join “The” and “cat”"]');
    await press(page, '[aria-label="Part “unhappy”"]');
    await assertUsable(page);
    await press(page, '[aria-label="Part before “h”"]');
    await page.focus('#sentence-input');
    await page.keyboard.press('End');
    await page.keyboard.type(' {today}.');
    assert.deepEqual(await textsOf(page, '.tile'), ['The cat', 'is', 'un', 'happy', '{today}.']);
    await page.waitForFunction(
      () => document.querySelector('tile-puzzle')?.state.tiles?.length === 5,
    );
    await press(page, '[aria-label="Part “The cat”"]');
    assert.equal((await page.$$('.tile')).length, 6);
  });

  it('keeps its direction in an Arabic game, and is said to be too small where it is', async () => {
    const page = await open('game=tile-puzzle&lang=ar&words=I|like|books');
    await waitForPhase(page, 'ready');
    assert.deepEqual(
      await page.$eval('tile-puzzle', (game) => [
        getComputedStyle(game).direction,
        game.rectOf({ cell: 0 })!.x < game.rectOf({ cell: 1 })!.x,
      ]),
      ['rtl', true],
    );
    const words = Array.from({ length: 144 }, (_, index) => `${'word '.repeat(12)}${index}`);
    const phone = await open(`game=tile-puzzle&words=${words.join('|')}`, SCREENS.phone);
    await press(phone, '#try');
    await see(phone, '#remark::-p-text(too small to read)');
    assert.equal(await phone.$('#mistakes'), null);
  });
});

describe('a photo', () => {
  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`is turned and cropped on a ${name}, and what is cut off stays in the browser`, async () => {
      const page = await open('job=card', screen);
      const data = await page.evaluate(() => {
        const context = Object.assign(document.createElement('canvas'), {
          width: 200,
          height: 100,
        }).getContext('2d')!;
        const fills = { blue: [0, 0, 200, 100], red: [0, 0, 40, 40], lime: [0, 60, 40, 40] };
        for (const [color, [x, y, width, height]] of Object.entries(fills))
          Object.assign(context, { fillStyle: color }).fillRect(x, y, width, height);
        return context.canvas.toDataURL();
      });
      await choosePhoto(page, 'us.png', Buffer.from(data.split(',')[1], 'base64'));
      const after = async (change: () => Promise<unknown>) => {
        const src = await page.$eval('.drop img', (image: any) => image.src);
        await change();
        await page.waitForSelector(`.drop img:not([src="${src}"])`);
        return photoIn(page);
      };
      await see(page, '.drop::-p-text(us.png)');
      assert.equal(await after(() => press(page, 'button::-p-text(Turn)')), '100x200 green');
      await press(page, 'button::-p-text(Crop)');
      const { x, y, height } = (await (await see(page, '.crop canvas')).boundingBox())!;
      await assertUsable(page);
      const [from, to] = [
        [x, y],
        [x, y + height / 2],
      ] as [number, number][];
      if (screen.touch) {
        await page.touchscreen.touchStart(...from);
        await page.touchscreen.touchMove(...to);
        await page.touchscreen.touchEnd();
      } else {
        await page.mouse.move(...from);
        await page.mouse.down();
        await page.mouse.move(...to);
        await page.mouse.up();
      }
      await page.focus('.crop .se');
      for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft');
      assert.equal(await after(() => press(page, '.crop .primary')), '90x100 blue');
      const file = readFileSync(await download(page, '#send'), 'utf8');
      assert.equal(file.match(/"data:image\/png;base64,/g)!.length, 1);

      await saved(page);
      await page.reload();
      await press(page, 'button::-p-text(Crop)');
      await press(page, '.crop .link');
      assert.equal(await after(() => press(page, '.crop .primary')), '100x200 green');
    });
  }

  it('starts a puzzle when it is dropped on the first screen, and is replaced by a pasted one', async () => {
    const page = await open();
    await drop(page, 'h1', writeFile('dropped.jpg', await jpeg(page)));
    await see(page, '.drop::-p-text(dropped.jpg)');
    await press(page, 'h1');
    await page.evaluate(async () => {
      const canvas = new OffscreenCanvas(40, 30);
      canvas.getContext('2d')!.fillRect(5, 5, 20, 20);
      await navigator.clipboard.write([
        new ClipboardItem({ 'image/png': await canvas.convertToBlob() }),
      ]);
    });
    await page.keyboard.press('v', { commands: ['Paste'] });
    await see(page, '#notice::-p-text(The photo is now “image.png”)');
  });

  it('is refused with its cause, and the last good one stays', async () => {
    const page = await open('job=photo');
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
      await see(page, `#notice::-p-text(${name})`);
      assert.ok((await textOf(page, '#notice')).includes(reason), name);
    }
    assert.equal(await textOf(page, '.drop strong'), 'good.jpg');
  });
});
