/** The site's Advent calendar and its escape room, as a visitor plays them. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Frame, Page } from 'puppeteer-core';
import {
  SCREENS,
  assertSound,
  followHints,
  press,
  pressPlay,
  see,
  useBrowser,
  useSite,
  waitForPhase,
} from './visit.js';

const visit = useBrowser();
const address = useSite();

const SERIES = 'playtags-series';
const IN_PLAY = `${SERIES} > :not([hidden], [slot])`;

const waitForOpenDoors = (page: Page | Frame, count: number) =>
  page.waitForFunction(
    (count) =>
      document.querySelector<any>('playtags-series')?.state?.doors.filter((door) => door === 'open')
        .length === count,
    { polling: 50 },
    count,
  );

describe('the calendar', () => {
  /** Opens the plain page on a day of its December, and lists the pictures that it asks for. */
  async function openOn(day: number) {
    const page = await visit(address('pictures/icon.svg'), SCREENS.desktop);
    await page.evaluateOnNewDocument(`{
      const now = Date.now, ahead = new Date(2027, 11, ${day}, 12) - now();
      Date.now = () => now() + ahead;
      window.refused = [];
      addEventListener('error', ({ detail }) => refused.push(detail?.message), true);
    }`);
    const fetched = new Set<string>();
    page.on('request', (request) => {
      const [, name] = /pictures\/calendar\/(\w+)/.exec(request.url()) ?? [];
      if (name) fetched.add(name);
    });
    await page.goto(address('recipes/calendar.html'));
    await waitForOpenDoors(page, day);
    return { page, fetched };
  }

  it('plays today’s door, and fetches nothing for those that are shut', async () => {
    const { page, fetched } = await openOn(3);
    await see(page, `${SERIES} >>> [part~=today]`);
    assert.equal((await page.$$(`${SERIES} >>> [part~=shut]`)).length, 21);
    await assertSound(page);
    await press(page, `${SERIES} >>> [part~=today]`);
    await pressPlay(page, IN_PLAY);
    await followHints(page, IN_PLAY);
    await see(page, '[slot=solved]::-p-text(Cocoa pods)');
    await press(page, `${SERIES} >>> .bar button`);
    await see(page, `${SERIES} >>> [part~=today] .tick`);
    assert.deepEqual([...fetched].sort(), ['cocoa', 'library', 'robin']);
  });

  it('has a picture and a caption for each day, and no game refuses an option', async () => {
    const { page } = await openOn(24);
    const days = await page.$eval(SERIES, async (series: any) => {
      const days = [];
      for (const game of series.querySelectorAll('[opens]')) {
        const image = new Image();
        image.src = (game.querySelector('img') ?? game).getAttribute('src');
        await image.decode();
        days.push([image.src, game.headline, game.querySelector('[slot=solved]').textContent]);
      }
      return days;
    });
    assert.equal(new Set(days.flat()).size, 24 * 3);

    // One game of each kind.
    for (const day of [2, 4, 6, 10, 17]) {
      await page.$eval(SERIES, (series: any, index) => series.go(index), day - 1);
      await waitForPhase(page, 'ready', `[opens="2027-12-${`${day}`.padStart(2, '0')}"]`);
    }
    assert.deepEqual(await page.evaluate('refused'), []);
  });

  it('can be tried on any of its days, beside its source', async () => {
    const page = await visit(address('recipe.html?name=calendar'), SCREENS.phone);
    const frame = await page.waitForFrame(address('recipes/calendar.html'));
    await see(page, '#days select');
    await waitForOpenDoors(frame, 7);
    await page.select(
      '#days select',
      await page.$eval('#days option:last-child', ({ value }) => value),
    );
    await waitForOpenDoors(frame, 24);
    await assertSound(page);
  });
});

describe('the escape room', () => {
  it('is played to its reward on a phone, with a wrong code and a reload', async () => {
    const page = await visit(address('recipes/escape.html'), SCREENS.phone);
    // Five celebrations would take most of the test's time.
    await page.emulateMediaFeatures([
      { name: 'prefers-reduced-motion', value: 'reduce' },
      { name: 'prefers-color-scheme', value: 'dark' },
    ]);
    assert.equal(await page.$('script:not([src])'), null);
    const solve = async (headline: string) => {
      const game = `[headline="${headline}"]`;
      await pressPlay(page, game);
      await followHints(page, game);
      await see(page, `${game} > [slot=solved]`);
      // The result screen takes no tap for a moment, in case it was meant for the board.
      const next = await see(page, `${game} >>> [part~=primary]`);
      await page.waitForFunction(
        (next) => getComputedStyle(next).pointerEvents !== 'none',
        { polling: 50 },
        next,
      );
      await press(page, `${game} >>> [part~=primary]`);
    };
    const type = async (code: string) => {
      await (await see(page, `${SERIES} >>> #code`)).type(code);
      await press(page, `${SERIES} >>> [part=lock] .primary`);
    };

    await solve('The reading room');
    await press(page, `${SERIES} >>> [part=clue] summary`);
    await see(page, `${SERIES} >>> [part=clue] details[open]::-p-text(points at 2)`);
    await assertSound(page);
    await type('8:02');
    await see(page, `${SERIES} >>> [role=alert]:not(:empty)`);
    await type('Ten past eight');
    await solve('The stacks');
    await type('PAGES');
    await waitForPhase(page, 'ready', '[headline="The catalogue"]');

    await page.reload();
    await solve('The catalogue');
    await solve('The map room');
    await see(page, `${SERIES} >>> [part=clue] ::-p-text(Count the mice)`);
    await type('five');
    await solve('The front desk');
    await see(page, `${SERIES} >>> [part=lock] ::-p-text(The street door wants)`);
    assert.equal((await page.$$(`${SERIES} >>> [part=clue]`)).length, 5);
    assert.equal(await page.$('div[slot=reward]'), null);
    await type('8 27');
    await see(page, 'div[slot=reward] ::-p-text(NIGHT OWL)');
    await assertSound(page);
  });
});
