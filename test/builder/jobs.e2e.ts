/** Each job, from an empty start to the hands of a player, on a phone and a desktop. No fold is opened. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  SCREENS,
  followHints,
  press,
  pressPlay,
  see,
  textOf,
  waitForPhase,
} from '../site/visit.js';
import {
  address,
  assertUsable,
  choose,
  choosePhoto,
  clipboard,
  download,
  fill,
  jpeg,
  open,
  openOffline,
  openPasted,
  paste,
  setDay,
  textsOf,
  writeFile,
} from './kit.js';

const SHOWN = ':is(jigsaw-board, tile-puzzle, snake-game):not([hidden])';
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M0 0h4v2z"/></svg>';

/** Before it is taken away, it must be the author's own, and pleasant to look at. */
async function assertReady(page: Page): Promise<void> {
  await page.waitForSelector('#doubts, #mistakes', { hidden: true });
  await assertUsable(page);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  const start = async (job: string) => {
    const page = await open('', screen);
    await press(page, `.jobs a::-p-text(${job})`);
    await page.waitForSelector('.stage > :not(style)');
    return page;
  };

  describe(`on a ${name}`, () => {
    it('makes a puzzle from a photo, which leaves neither the browser nor its place in the file', async () => {
      const page = await open('', screen);
      await assertUsable(page);
      await press(page, '.jobs a::-p-text(from a photo)');
      await see(page, '#doubts::-p-text(no photo of yours)');
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      await choosePhoto(page, 'my café.jpg', await jpeg(page));
      await see(page, '.drop::-p-text(my café)');
      await press(page, '[value=tile-puzzle]');
      await press(page, '[name=level][value="0"]');
      await fill(page, 'title', 'Our café');
      await page.waitForSelector('tile-puzzle[headline="Our café"][size="3"][src^="blob:"]');
      await assertReady(page);
      if (screen.touch) await press(page, '#try');
      await pressPlay(page, 'tile-puzzle');
      if (screen.touch) await press(page, '#try');
      const path = await download(page);
      assert.equal(basename(path), 'our-café.html');
      assert.deepEqual(
        requests.filter((url) => /^http/.test(url)),
        [address('dist/tile-puzzle.js')],
      );
      const [, picture] = /src="data:image\/jpeg;base64,([^"]+)/.exec(readFileSync(path, 'utf8'))!;
      assert.ok(!Buffer.from(picture, 'base64').includes('secret'));
      await pressPlay(await openOffline(path, screen), 'tile-puzzle');
    });

    it('makes a card, whose message keeps its paragraphs and stands alone', async () => {
      const page = await start('A card');
      await fill(page, 'title', 'For Ali');
      await choosePhoto(page, 'us.jpg', await jpeg(page));
      await see(page, '.drop::-p-text(us.jpg)');
      await fill(page, 'fact', 'Dear Ali,\n\nWell done.\nZoë');
      await assertReady(page);
      const card = await openOffline(await download(page, '#send'), screen);
      await pressPlay(card, 'jigsaw-board');
      // A hint costs a star, which a game would remark on.
      await card.$eval('jigsaw-board', (game) => game.hint());
      await followHints(card);
      const message = await see(card, '[slot=solved]');
      assert.equal(
        await message.evaluate((span: any) => span.innerText),
        'Dear Ali,\n\nWell done.\nZoë',
      );
      assert.doesNotMatch(
        (await textsOf(card, 'jigsaw-board >>> :is(.card, .hud)')).join(),
        /\d|Score|Moves|stars/,
      );
      for (const hidden of ['.stars', '[aria-live]'])
        assert.equal(
          await card.$eval(`jigsaw-board >>> ${hidden}`, (one) => one.checkVisibility()),
          false,
        );
    });

    it('makes a lesson, which a pupil hands in, and which its teacher marks', async () => {
      const page = await start('A quiz');
      await fill(page, 'title', 'Week 1');
      await paste(
        page,
        '#paste-input',
        'Deutsch\tEnglish\r\nder Hund\tthe dog\r\ndie Kuh\tthe cow\r\n',
      );
      await press(page, '.offer button::-p-text(Yes)');
      await press(page, '#add button::-p-text(A sentence)');
      await page.keyboard.type('Die Kuh frisst.');
      await assertReady(page);

      const lesson = await openOffline(await download(page), screen);
      await (await see(lesson, 'playtags-series >>> input')).type('Zoë <b>\n');
      await pressPlay(lesson, 'snake-game');
      await lesson.$eval('snake-game', (game) => {
        for (let isFirstDog = true; game.state.question;) {
          const { text, choices } = game.state.question;
          const isDog = text === 'der Hund';
          const given = isDog && !isFirstDog ? 'the dog' : 'the cow';
          isFirstDog &&= !isDog;
          game.act({ type: 'answer', choice: choices.indexOf(given) });
        }
      });
      await waitForPhase(lesson, 'solved');
      await lesson.$eval('playtags-series', (series) => series.next());
      await pressPlay(lesson, SHOWN);
      await followHints(lesson, SHOWN);
      await lesson.waitForSelector('tile-puzzle >>> [data-settling]', { hidden: true });
      await press(lesson, 'tile-puzzle >>> [part~=primary]');
      await press(lesson, 'playtags-series >>> button::-p-text(Hand in)');
      await press(lesson, 'playtags-series >>> button::-p-text(Copy)');
      await see(lesson, 'playtags-series >>> [role=status]::-p-text(Copied)');

      const copied = await clipboard(page);
      await press(page, '.take a::-p-text(Class results)');
      await paste(page, '#handed-in', `Hello Miss,\n\n${copied}\n\nSent from my phone`);
      await see(page, 'h2::-p-text(Week 1)');
      assert.deepEqual(await textsOf(page, 'tbody tr'), ['Zoë <b> 75% 50% 50% 100% 100%']);
      assert.deepEqual(await textsOf(page, '#missed li'), [
        'der Hund – the dog 2 questions 1 of 1',
      ]);
      await assertUsable(page);
    });

    it('makes 24 days of 24 photos, in the order of their names', async () => {
      const page = await start('A calendar');
      await fill(page, 'title', 'Advent');
      const photo = await jpeg(page);
      const paths = Array.from({ length: 24 }, (_, at) =>
        writeFile(`${24 - at}_snow-${24 - at}.jpg`, photo),
      );
      await choose(page, 'photos', ...paths);
      await see(page, '#notice::-p-text(Added 24 photos)');
      await setDay(page, 'first-day', '2131-12-01');
      await press(page, '[name=levels][value="1"]');
      await press(page, '[aria-label="Move day 2 up"]');
      const days = await textsOf(page, '.games .pick:has(img)');
      assert.deepEqual(
        [days.length, days[0], days[1], days[23]],
        [24, 'Snow 2 Day 1 · 1 Dec', 'Snow 1 Day 2 · 2 Dec', 'Snow 24 Day 24 · 24 Dec'],
      );
      await setDay(page, 'preview-day', '2131-12-03');
      await page.waitForFunction(
        () => document.querySelector('playtags-series')!.state.doors.lastIndexOf('open') === 2,
      );
      await assertReady(page);
      const calendar = await openOffline(await download(page), screen);
      await see(calendar, 'playtags-series >>> [part~=shut]');
      assert.equal((await calendar.$$('jigsaw-board[pieces="48"][opens^="2131-12"]')).length, 24);
    });

    it('makes an escape room, which is played to its end', async () => {
      const page = await start('An escape room');
      await fill(page, 'title', 'The attic');
      await choose(
        page,
        'photos',
        writeFile('a.jpg', await jpeg(page)),
        writeFile('b.jpg', await jpeg(page)),
      );
      await see(page, '#notice::-p-text(Added 2 photos)');
      await press(page, '.games li:first-child .pick');
      await fill(page, 'headline', 'The stairs');
      await fill(page, 'fact', 'There are 12 steps.');
      await press(page, '.games li:last-child .pick');
      const texts = {
        headline: 'The chest',
        'code-prompt': 'How many steps?',
        code: '12',
        fact: 'A red key.',
        'last-prompt': 'Which colour?',
        'last-code': 'red',
        reward: 'Free!',
      };
      for (const [field, text] of Object.entries(texts)) await fill(page, field, text);
      await assertReady(page);
      const rooms = await openOffline(await download(page), screen);
      for (const [clue, code] of [
        ['12 steps', '12'],
        ['red key', 'RED'],
      ]) {
        await pressPlay(rooms, SHOWN);
        await followHints(rooms, SHOWN);
        await rooms.$eval('playtags-series', (series) => series.next());
        await see(rooms, `playtags-series >>> [part~=clue] ::-p-text(${clue})`);
        await (await see(rooms, 'playtags-series >>> input')).type(`${code}\n`);
      }
      await see(rooms, 'div[slot=reward]::-p-text(Free!)');
    });

    it('makes a branded game, with nothing left of the example’s brand', async () => {
      const page = await start('A branded game');
      await fill(page, 'title', 'Volt Jump');
      await press(page, '[value=angel-jumper]');
      await choose(page, 'slot-logo', writeFile('volt.svg', LOGO));
      await see(page, '.slotted img');
      await fill(page, 'reward', 'Code VOLT5');
      await assertReady(page);
      await press(page, '#block');
      await see(page, '#block-status::-p-text(Copied)');
      const site = await openPasted(await clipboard(page));
      await see(site, 'angel-jumper >>> ::-p-text(Volt Jump)');
      assert.deepEqual(
        await site.$$eval('angel-jumper[goal="200"] > *', (all) => all.map(({ slot }) => slot)),
        ['logo', 'reward'],
      );
      assert.doesNotMatch(await textOf(site, 'div'), /VOLT5/);
    });
  });
}
