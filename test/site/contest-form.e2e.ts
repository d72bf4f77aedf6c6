/** The entry form and the prize's score, as a player meets them. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { SLIDING, codesFile } from '../server/contests/kit.js';
import { until } from '../server/kit.js';
import { open } from './contest-kit.js';
import { assertSound, press, see, waitForPhase, wakeSnake } from './visit.js';

const PHONE = { width: 360, height: 640, touch: true };
const form = {
  fields: [
    { name: 'email', label: 'Your <b>email</b>', type: 'email', required: true },
    { name: 'phone', type: 'tel' },
  ],
  consent: { text: 'I accept the terms.', link: 'https://shop.example/terms' },
};
const SPRING = { ...SLIDING, prize: 'Tea', form: { ...form, fields: form.fields.slice(0, 1) } };
const FLOOR = '.'.repeat(14);
const CORRIDOR = [FLOOR, FLOOR, '....>.*.*....#', FLOOR, FLOOR].join('\n');

const inCard = (selector: string) => `#game >>> .entry ${selector}`;

/** By the keys alone, from the first field on. */
async function fillIn(page: Page, scope: string, ...values: string[]): Promise<void> {
  await (await see(page, `${scope} >>> .form input`)).focus();
  for (const value of values) {
    await page.keyboard.type(value);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
}

const storedIn = (page: Page) =>
  page.evaluate(`new Promise((resolve) => (indexedDB.open('playtags').onsuccess = ({ target }) => {
    const all = target.result.transaction('entries').objectStore('entries').getAll();
    all.onsuccess = () => resolve(JSON.stringify([all.result, localStorage]));
  }))`) as Promise<string>;

/** Whether a finger would meet it at its top and at its foot. */
const isUncovered = (page: Page, selector: string) =>
  page.$eval(selector, (element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const root = element.getRootNode() as ShadowRoot;
    return [top + 2, bottom - 2].every((y) =>
      element.contains(root.elementFromPoint(left + width / 2, y)),
    );
  });

it('asks once, fits a phone, forgets the values, and erases them on request', async () => {
  const { page, says, text, start, slide, leaders } = await open(
    SPRING,
    'sliding-puzzle',
    '',
    PHONE,
  );
  const setHeight = async (height: number) => {
    await page.setViewport({ ...page.viewport()!, height });
    await page.evaluate(`game.style.height = '${Math.min(576, height - 16)}px'`);
    await page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
  };
  const scrolls = () =>
    page.$eval('#game >>> .card', (card) => card.scrollHeight > card.clientHeight + 1);
  await setHeight(640);
  await start();
  await slide();
  await says('Your <b>email</b>');
  assert.equal(await scrolls(), false);
  await press(page, inCard('[name=name]'));
  await setHeight(300);
  for (const value of ['Pam', ' ｐａｍ.private＠example.com']) {
    assert.ok(await isUncovered(page, inCard(':focus')));
    await page.keyboard.type(value);
    await page.keyboard.press('Tab');
  }
  await press(page, inCard('.choice button'));
  await see(page, inCard('[name=consent]:focus:invalid'));
  assert.deepEqual(await leaders(), []);

  await page.keyboard.press('Space');
  await page.keyboard.press('Tab');
  await page.evaluate(`addEventListener('click', (event) => {
    window.followed ??= event.composedPath()[0].href;
    event.preventDefault();
  }, { once: true })`);
  await page.keyboard.press('Enter');
  assert.equal(await page.evaluate('followed'), form.consent.link);
  await press(page, inCard('.choice button'));
  await see(page, inCard('[aria-current]'));
  assert.ok(await isUncovered(page, inCard('[aria-current]')));
  await setHeight(640);
  assert.equal(await scrolls(), false);
  await until(async () => /"accepted"/.test(await storedIn(page)));
  assert.doesNotMatch((await storedIn(page)) + (await text()), /private/);

  await start();
  await slide();
  await page.waitForFunction('entries.length === 2');
  await press(page, 'playtags-contest >>> summary');
  await see(page, 'playtags-contest >>> li::-p-text(Your <b>email</b>)');
  await assertSound(page);
  await press(page, 'playtags-contest >>> details button');
  await says('Your details are erased');
  await page.waitForSelector('playtags-contest >>> details li', { hidden: true });
  await start();
  await slide();
  assert.equal(
    await (await see(page, inCard('[name=email]'))).evaluate(({ value }: any) => value),
    '',
  );
});

it('keeps a result through a reload, a cut line and a refused value, with its clock stopped', async () => {
  const { page, proxy, says, start, slide, leaders, database } = await open(
    { ...SPRING, form },
    'sliding-puzzle',
  );
  const rounds = database.db.withTables<any>().selectFrom('contest_rounds').selectAll();
  await start();
  await slide();
  const round = await until(() => rounds.where('arrived_at', '>', 0).executeTakeFirst());
  proxy.paths = /contests/;
  proxy.fault = 'down';
  await page.reload();
  await fillIn(page, '#game', 'Pam', 'pam.private@example.com', '12345 or 67890');
  await says('Your result is kept');
  await page.reload();
  await says('Your result is kept');
  proxy.fault = '';
  await says('Please check this: phone');
  // Whoever has opened the page since is shown nothing that was typed before.
  assert.deepEqual(
    await page.$$eval(inCard('.field input'), (all) => all.map(({ value }: any) => value)),
    ['', ''],
  );
  await fillIn(page, '#game', 'pam.private@example.com', '12345 or 67890');
  await see(page, inCard('[name=phone][aria-invalid]'));
  await page.$eval(inCard('[name=phone]'), (input: any) => (input.value = ''));
  await fillIn(page, '#game', '', '');
  await says('in place 1');
  assert.equal((await leaders())[0].timeMs, round.arrived_at - round.dealt_at);
  page.errors.length = 0;
});

it('lets a player decline, play on unasked, and enter the last game after all', async () => {
  const { page, says, start, slide, leaders } = await open(
    SPRING,
    'sliding-puzzle',
    'player="Pam"',
  );
  await start();
  await slide();
  await press(page, inCard('button::-p-text(No thanks)'));
  await says('no place and no prize');
  await start();
  await slide();
  await waitForPhase(page, 'solved');
  assert.deepEqual([await page.$('>>> .form'), await leaders()], [null, []]);
  await press(page, inCard('button::-p-text(Enter after all)'));
  await fillIn(page, '#game', 'pam@example.com');
  await see(page, inCard('[aria-current]'));
  assert.deepEqual(await page.evaluate('entries'), [{ place: 1, prize: 'Tea' }]);
});

it('keeps a namesake’s details, and the next person’s, from another player’s entry', async () => {
  const { page, says, start, slide, leaders, database } = await open(SPRING, 'sliding-puzzle');
  const details = database.db.withTables<any>().selectFrom('contest_details').select('fields');
  await start();
  await slide();
  await fillIn(page, '#game', 'Anna', 'first@example.com');
  await see(page, inCard('[aria-current]'));
  await press(page, inCard('button::-p-text(Not you?)'));
  await start();
  await slide();
  await fillIn(page, '#game', 'anna', 'second@example.com');
  await says('anna has entered here before');
  await press(page, inCard('button::-p-text(Go on as anna)'));
  await page.waitForFunction('entries.length === 2');
  assert.equal((await leaders()).length, 1);
  assert.doesNotMatch(JSON.stringify(await details.execute()), /second/);

  await press(page, 'playtags-contest >>> summary');
  await press(page, 'playtags-contest >>> details button');
  await says('Your details are erased');
  await start();
  await slide();
  await see(page, inCard('[name=email]'));
  await see(page, inCard('button::-p-text(Not you?)'));
});

/** A snake that meets two rats and then a wall. It pauses at each rat. */
async function openCorridor(more: object, attributes = '') {
  const prize = { codes: codesFile('C1'), score: 20 };
  const spring = { game: 'snake-game', options: { map: CORRIDOR }, rank: 'score', prize, ...more };
  const tools = await open(spring, 'snake-game', attributes, PHONE);
  const { page, says, start } = tools;
  await says('Score 20 to win the prize');
  await page.evaluate(`game.addEventListener('score', () => game.pause())`);
  await start();
  await wakeSnake(page);
  await waitForPhase(page, 'paused');
  assert.match(
    await page.$eval('#game >>> [data-word=goal]', (item) => item.textContent),
    /To prize\s*10/,
  );
  return tools;
}

it('gives the prize as its score is reached, and enters the game when it ends', async () => {
  const { page, says, leaders } = await openCorridor({}, 'player="Pam"');
  await page.evaluate('game.start()');
  await says('You have won the prize! Keep going.');
  await says('C1');
  assert.deepEqual(await page.evaluate('[game.state.phase, entries]'), ['paused', []]);
  assert.equal((await leaders())[0].score, 20);
  await page.evaluate(`game.pause = () => {}; game.start()`);
  await page.waitForFunction('entries.length');
  await says('You won the prize!');
  assert.deepEqual(await page.evaluate('entries'), [{ place: 1, prize: 'C1' }]);
});

it('keeps the prize of a game that was given up, with the line cut and the form still to come', async () => {
  const { page, proxy, says } = await openCorridor({ form: SPRING.form });
  proxy.paths = /finishes|entries/;
  proxy.fault = 'down';
  await page.evaluate('game.start()');
  await says('You have won the prize!');
  await page.evaluate('game.newGame()');
  await until(async () => /isUnfinished/.test(await storedIn(page)));
  await page.reload();
  await page.evaluate('game.newGame()');
  await waitForPhase(page, 'ready');
  proxy.fault = '';
  await press(page, inCard('button::-p-text(Enter your last result)'));
  await see(page, 'playtags-contest >>> [name=name]:focus');
  // To decline gives up no prize.
  await press(page, 'playtags-contest >>> button::-p-text(No thanks)');
  await press(page, 'playtags-contest >>> button::-p-text(Enter after all)');
  await fillIn(page, 'playtags-contest', 'Pam', 'pam@example.com');
  await says('C1');
  page.errors.length = 0;
});
