/** Every option is there, in the author's words, and a mistake in any stops every way out. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { readGames } from '../../scripts/docs/manifest.js';
import { SCREENS, press, see, textOf, waitForPhase } from '../site/visit.js';
import { ROOT } from '../support/node/index.js';
import {
  assertUsable,
  choosePhoto,
  download,
  drop,
  fill,
  jpeg,
  open,
  openOffline,
  textsOf,
  unfold,
  writeFile,
} from './kit.js';

const JARGON =
  /`|\b(attribute|property|element|tag|slot|iframe|json|seed|hud|sprite|storage|viewport|series|null|api|url|wins over)\b/i;

it('has an input for every attribute and file slot, and no word of the reference', async () => {
  // Some are only for a game in a series.
  const page = await open('game=jigsaw-board&next=game%3Djigsaw-board');
  await press(page, '.pick');
  for (const { tagName, attributes, slots } of readGames()) {
    await press(page, `[value=${tagName}]`);
    await unfold(page);
    const names = await page.$$eval('.panel [id$=-input]', (all) =>
      all.map(({ id }) => id.replace(/-input$/, '')),
    );
    const wanted = [
      ...attributes.map(({ name }) => name),
      ...slots
        .filter(({ description }) => /^A picture|<audio>/.test(description))
        .map(({ name }) => `slot-${name}`),
    ];
    // Questions have a table of their own.
    assert.deepEqual(
      wanted.filter((name) => !names.includes(name)),
      ['questions'],
    );
    assert.equal(new Set(names).size, names.length);
    assert.doesNotMatch((await textsOf(page, '.form'))[0], JARGON);
  }
  await assertUsable(page);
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

it('sets an option for every game at once, and keeps each game’s own through a look at another', async () => {
  const page = await open('job=calendar');
  await press(page, '.pick');
  await unfold(page);
  await fill(page, 'time-limit', '3:00');
  await press(page, '#time-limit-notes + .for-all');
  await see(page, '#notice::-p-text(Changed 5 more)');
  await page.select('#cut-input', 'wavy');
  await press(page, '[value=snake-game]');
  await unfold(page);
  await press(page, '[name=mode][value=wrap]');
  await press(page, '[name=mode][value=zen]');
  await page.waitForSelector('snake-game[mode="wrap zen"][size=fit]');
  await press(page, '[value=jigsaw-board]');
  const file = readFileSync(await download(page), 'utf8');
  assert.equal(file.match(/<jigsaw-board src[^>]* time-limit="3:00"/g)!.length, 6);
  assert.equal(file.match(/<jigsaw-board src[^>]* cut="wavy"/g)!.length, 1);
});

it('stops every way out for a mistake in any game, and leads to its folded field', async () => {
  const page = await open(
    'game=tile-puzzle&next=game%3Djigsaw-board%26time-limit%3Dsoon%26opens%3Dx',
    SCREENS.phone,
  );
  await see(page, '#mistakes::-p-text(Day 2: “soon” does not work here)');
  for (const way of ['download', 'course', 'block', 'website', 'link', 'iframe']) {
    await page.$eval('.take details', (fold) => (fold.open = true));
    await press(page, `#${way}`);
    await see(page, '#time-limit-input:focus[aria-invalid=true]');
    assert.equal(await textOf(page, `#${way}-status`), '');
    await press(page, '.open .pick');
  }
  await press(page, '#mistakes li + li button');
  await see(page, '#opens-input:focus');
  await fill(page, 'time-limit', '');
  await fill(page, 'opens', '2131-12-01');
  await page.waitForSelector('#mistakes', { hidden: true });
  await download(page, '#website');
  await see(page, '#website-code');
  await fill(page, 'time-limit', 'later');
  assert.equal(await page.$('#website-code'), null);
});

it('leads to the field of every kind of mistake', async () => {
  const two = '&next=game%3Djigsaw-board';
  const mistakes = {
    'game=snake-game&reward=Prize': 'goal',
    'game=snake-game&questions=a|b||c|d&goal=5': 'goal',
    'game=snake-game&questions=a|b||c|d&mode=duel': 'mode',
    'game=snake-game&questions=a|b||c': 'cell-1-1',
    'game=snake-game&map=%23': 'map',
    'game=tile-puzzle&words=a|b|c&size=2': 'size',
    'game=tile-puzzle&words=a|a': 'words',
    'game=tile-puzzle&words=a|b&rotate': 'rotate',
    'game=sliding-puzzle&board=2+1/3+0': 'board',
    'game=jigsaw-board&room-server=a+b': 'room-server',
    [`game=jigsaw-board&code-prompt=Why${two}`]: 'code',
    [`game=jigsaw-board&last-prompt=Why${two}`]: 'last-code',
  };
  const page = await open();
  for (const [query, field] of Object.entries(mistakes)) {
    await page.goto(page.url().replace(/#.*/, '#'));
    await see(page, '.jobs');
    await page.goto(page.url() + query);
    await press(page, '#mistakes button');
    assert.equal(await page.evaluate(() => document.activeElement!.id), `${field}-input`, query);
    assert.doesNotMatch(await textOf(page, '#mistakes'), /="|refused/, query);
    if (!/code|server/.test(field)) await see(page, '.waiting');
  }
});

it('takes away the size of the preview’s slider', async () => {
  const page = await open('game=jigsaw-board');
  await (await see(page, 'jigsaw-board >>> [type=range]')).focus();
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  const pieces = await page.$eval('jigsaw-board', (game) => game.save()!.options.pieces);
  assert.notEqual(pieces, 24);
  assert.match(
    readFileSync(await download(page), 'utf8'),
    RegExp(`<jigsaw-board [^>]*pieces="${pieces}"`),
  );
});

it('keeps the photo while an address stands in for it', async () => {
  const page = await open('job=photo');
  await choosePhoto(page, 'kept.jpg', await jpeg(page));
  await page.waitForSelector('jigsaw-board[src^="blob:"]');
  await unfold(page);
  await fill(page, 'src', 'pictures/owl.svg');
  await press(page, '[value=tile-puzzle]');
  await page.waitForSelector('tile-puzzle[src="pictures/owl.svg"]');
  await fill(page, 'src', '');
  await press(page, '[value=jigsaw-board]');
  await page.waitForSelector('jigsaw-board[src^="blob:"]');
});

it('takes a file for each slot, and puts them in the one file', async () => {
  const page = await open('game=snake-game');
  await unfold(page);
  const [bean, bolt] = ['bean', 'volt'].map((brand) =>
    join(ROOT, `demo/pictures/${brand}-food.svg`),
  );
  await drop(page, '#slot-food-input', bean, bolt);
  await (await see(page, '[aria-label^="What “bean-food.svg” is"]')).type('bean');
  await drop(page, '#slot-music-input', bean);
  await see(page, '#notice::-p-text(is not a sound)');
  // A tenth of a second of silence, in 8 bits at 8 kHz.
  const header =
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000';
  await drop(
    page,
    '#slot-music-input',
    writeFile('hum.wav', Buffer.from(header + '80'.repeat(800), 'hex')),
  );
  await page.waitForSelector('snake-game audio[slot=music]');

  const file = await openOffline(await download(page));
  await waitForPhase(file, 'ready');
  const children = await file.$$eval('snake-game > *', (all: any[]) =>
    all.map(({ slot, alt, src }) => [slot, alt ?? '', src.slice(0, 10)].join()),
  );
  assert.deepEqual(children, ['food,bean,data:image', 'food,,data:image', 'music,,data:audio']);
});
