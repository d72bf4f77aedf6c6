/** The owner's page, by touch on a phone and by keys on a desktop. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { SLIDING, client, owner } from '../server/contests/kit.js';
import { ADMIN_TOKEN, atCleanUp, scratchFolder, startTestServer, until } from '../server/kit.js';
import { open, visit } from './contest-kit.js';
import { SCREENS, assertSound, press, see, textOf, waitForPhase } from './visit.js';

async function start(spring: object) {
  const server = await startTestServer({ contests: { spring, summer: SLIDING } }, { ADMIN_TOKEN });
  atCleanUp(() => server.app.server.closeAllConnections());
  return { url: server.url, ...client(server.url) };
}

const hears = (page: Page, words: string) => see(page, `.notices ::-p-text(${words})`);

/** Takes the failed requests that a test has caused out of the page's errors. */
function excuse({ errors }: { errors: string[] }, expected: RegExp): void {
  errors.push(...errors.splice(0).filter((error) => !expected.test(error)));
}

async function tabTo(page: Page, label: string): Promise<void> {
  const labelOf = () => {
    const focused = document.activeElement as HTMLInputElement;
    return (focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent).trim();
  };
  for (let presses = 0; (await page.evaluate(labelOf)) !== label; presses++) {
    assert.ok(presses < 80, `Tab never reaches ${label}`);
    await page.keyboard.press('Tab');
  }
}

it('takes codes on a phone, through a wrong token, a reload and a cut line', async () => {
  const { url, play, standing } = await start({ ...SLIDING, prize: { codes: true } });
  const { token } = await play('<img src=x>');
  const page = await visit(`${url}/admin/`, SCREENS.phone);
  await page.type('#token', 'a wrong one\n');
  await hears(page, 'not the admin token');
  await page.type('#token', ADMIN_TOKEN);
  await page.click('.primary', { count: 2 });
  await see(page, '.player');
  assert.equal((await page.$$('h1')).length, 1);
  await page.reload();
  await see(page, '::-p-text(no prize codes yet)');
  assert.equal(await textOf(page, '.name'), '<img src=x>');

  const file = join(scratchFolder(), 'discounts.csv');
  writeFileSync(file, '\ufeffValue\tName\r\n7,50\tÉTÉ-1\r\n7,50\tÉTÉ-2\r\n', 'utf16le');
  await (await page.$('input[type=file]'))!.uploadFile(file);
  await (await see(page, 'select')).select('1');
  await see(page, '.codes ::-p-text(ÉTÉ-2)');
  await assertSound(page);
  assert.equal((await standing(token)).prize, null);

  await page.setOfflineMode(true);
  await press(page, 'button::-p-text(Add 2 new codes)');
  assert.ok(await (await hears(page, 'cannot be reached')).isIntersectingViewport());
  await page.setOfflineMode(false);
  await press(page, '[aria-label=Dismiss]');
  await press(page, 'button::-p-text(Add 2 new codes)');
  await hears(page, 'Added 2 codes. 1 winner who waited got one.');
  assert.equal((await standing(token)).prize, 'ÉTÉ-1');

  await press(page, 'nav a:last-child');
  await see(page, 'h1::-p-text(summer)');
  await press(page, 'button::-p-text(Sign out)');
  await page.reload();
  await see(page, '#token');
  excuse(page, /401|DISCONNECTED/);
});

it('runs a contest by keys alone, beside a second owner', async () => {
  const { url, play, leaders, ask } = await start(SLIDING);
  for (const [detours, name] of ['Ann', 'Bö', 'Cy'].entries()) await play(name, detours);
  const page = await visit(`${url}/admin`, SCREENS.desktop);
  const use = async (label: string, typed = '\n') => {
    await tabTo(page, label);
    await page.keyboard.type(typed);
  };
  await page.emulateTimezone('Asia/Tokyo');
  await see(page, '#token');
  await use('Admin token', `${ADMIN_TOKEN}\n`);
  await see(page, '[role=img][aria-label^="Entries by day. Most: "]');
  // The order of a date's parts is the browser's own.
  await page.$eval('input[name=closes]', (field) => (field.value = '2999-04-01T09:00'));
  await use('Save dates');
  await hears(page, 'dates are saved');
  assert.equal((await ask('')).body.closes, Date.parse('2999-04-01T00:00Z'));

  await use('Erase: Cy');
  await assertSound(page);
  await use('Erase for good');
  await hears(page, 'is erased');
  await use('Find a name', 'bÖ');
  await see(page, '::-p-text(1 player found)');
  await use('Rename: Bö');
  await page.keyboard.press('End');
  await page.keyboard.type('rje\n');
  await hears(page, 'name is corrected');
  assert.deepEqual(
    (await leaders()).map(({ name }) => name),
    ['Ann', 'Börje'],
  );

  await use('Close now');
  await use('Close it');
  await hears(page, 'is closed');
  await use('Draw winners');
  await owner(url)('/spring/draw', 'POST', { count: 2 });
  await use('Draw now');
  await see(page, 'dialog ::-p-text(drawn already)');
  await page.keyboard.press('Escape');
  await see(page, '::-p-text(Drawn at random among 2 players)');
  await assertSound(page);

  const downloadPath = scratchFolder();
  const session = await page.createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  await use('Download all entries');
  await until(() => readdirSync(downloadPath).includes('spring-entries.csv'));
  assert.match(readFileSync(join(downloadPath, 'spring-entries.csv'), 'utf8'), /"Börje"/);
  excuse(page, /409/);
});

it("has a player's open page follow the owner's dates", async () => {
  const spring = { ...SLIDING, closes: '2998-06-15T12:00Z' };
  const { page, url, says, text, start } = await open(spring, 'sliding-puzzle', 'player="Pam"');
  const admin = owner(url);
  await says('June 15, 2998');
  await waitForPhase(page, 'ready');
  await admin('/spring/dates', 'PUT', { closes: Date.parse('2999-06-15T12:00Z') });
  await press(page, 'playtags-contest >>> .periods button');
  await says('Open until June 15, 2999');
  const { closes } = await admin('/spring/close', 'POST');
  const closed = `closed on ${await page.evaluate(`new Date(${closes}).toLocaleDateString('en', { dateStyle: 'long' })`)}`;
  await press(page, 'playtags-contest >>> .periods button:last-child');
  await says(closed);
  await start();
  await says(closed);
  assert.doesNotMatch(await text(), /2999/);
  excuse(page, /403/);
});
