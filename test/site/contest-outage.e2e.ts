/** A contest's page through outages: what counts, and what time the player is shown. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { SLIDING } from '../server/contests/kit.js';
import { until } from '../server/kit.js';
import { open } from './contest-kit.js';
import { press, see, waitForPhase, wakeSnake } from './visit.js';

const BY_TIME = { ...SLIDING, rank: 'time' };

/** As the card and the leaderboard write a time under a minute. */
const shown = (ms: number) => `0:${(Math.floor(ms / 100) / 10).toFixed(1).padStart(4, '0')}`;
const cardTime = (page: Page) =>
  page.$eval(
    '#game >>> .card',
    (card) => /Time\s*(\d:\d\d\.\d)/.exec(card.querySelector('dl')!.textContent)![1],
  );

/** The time itself is what these tests are about. */
async function letPass(ms: number): Promise<void> {
  const end = Date.now() + ms;
  await until(() => Date.now() > end);
}

it("starts the clock at Play, and shows the leaderboard's time on the card", async () => {
  const { page, says, text, start, slide, leaders } = await open(
    BY_TIME,
    'sliding-puzzle',
    'player="Pam"',
  );
  await waitForPhase(page, 'ready');
  await letPass(1200);
  const pressedAt = Date.now();
  await start();
  await slide();
  await says('in place 1');
  const [{ timeMs }] = await leaders();
  assert.ok(timeMs <= Date.now() - pressedAt);
  // On a very slow machine the card says why the two differ.
  const agrees = async () =>
    (await text()).includes(`leaderboard has ${shown(timeMs)}`) ||
    (await cardTime(page)) === shown(timeMs);
  assert.ok(await agrees());
  await page.reload();
  await says('in place 1');
  await see(page, '#game >>> .card dl');
  assert.ok(await agrees());
});

for (const fault of ['down', '429']) {
  it(`says why the leaderboard's time is longer, after the server was ${fault}`, async () => {
    const { page, proxy, says, start, slide, leaders } = await open(
      BY_TIME,
      'sliding-puzzle',
      'player="Pam"',
    );
    await start();
    Object.assign(proxy, { fault, paths: /./ });
    await slide();
    await says('Your result is kept');
    const own = await cardTime(page);
    await letPass(2000);
    proxy.fault = '';
    await says('until your result got through');
    await says(`The leaderboard has ${shown((await leaders())[0].timeMs)}.`);
    assert.equal(await cardTime(page), own);
    page.errors.length = 0;
  });
}

it('says so where a pause has made it longer', async () => {
  const { page, says, start, slide } = await open(BY_TIME, 'sliding-puzzle', 'player="Pam"');
  await start();
  await page.evaluate('game.pause()');
  await letPass(2500);
  await start();
  await slide();
  await says('while the game was paused');
});

it('stops the clock while a name is typed, though the first try fails', async () => {
  const { page, proxy, says, start, slide, leaders } = await open(BY_TIME, 'sliding-puzzle');
  await waitForPhase(page, 'ready');
  const pressedAt = Date.now();
  await start();
  Object.assign(proxy, { fault: '500', paths: /finishes/ });
  await slide();
  await until(() => proxy.faults);
  const stamped = page.waitForResponse(
    (answer) => /finishes/.test(answer.url()) && answer.status() === 200,
  );
  proxy.fault = '';
  await stamped;
  const stoppedBy = Date.now();
  await press(page, '#game >>> .entry input');
  await page.keyboard.type('Pam\n', { delay: 100 });
  await says('in place 1');
  assert.ok((await leaders())[0].timeMs <= stoppedBy - pressedAt);
  page.errors.length = 0;
});

for (const moment of ['Play', 'the next look at the leaders']) {
  it(`counts the game that waited for Play, once ${moment} finds the server back`, async () => {
    const { page, proxy, says, text, start, slide } = await open(
      SLIDING,
      'sliding-puzzle',
      'player="Pam"',
    );
    await waitForPhase(page, 'ready');
    Object.assign(proxy, { fault: 'down', paths: /./ });
    await page.reload();
    await says('cannot be reached');
    proxy.fault = '';
    if (moment !== 'Play')
      await until(async () => !/cannot be reached|not count/.test(await text()));
    await start();
    await slide();
    await says('in place 1');
    assert.doesNotMatch(await text(), /cannot be reached/);
    page.errors.length = 0;
  });
}

it('leaves a game under way alone when the server comes back, and says that the next will count', async () => {
  const { page, proxy, says, start, slide } = await open(
    SLIDING,
    'sliding-puzzle size="3"',
    'player="Pam"',
  );
  await waitForPhase(page, 'ready');
  Object.assign(proxy, { fault: 'down', paths: /./ });
  await page.reload();
  await start();
  await slide(1);
  proxy.fault = '';
  await page.evaluate(`dispatchEvent(new Event('online'))`);
  await says('the next one will');
  assert.equal(await page.evaluate('game.state.moves'), 1);
  page.errors.length = 0;
});

it("enters no earlier round's save for a new round of the day's deal", async () => {
  const daily = { ...SLIDING, seeds: 'daily' };
  const { page, says, start, slide } = await open(daily, 'sliding-puzzle', 'player="Pam"');
  await start();
  await slide();
  await says('in place 1');
  await page.evaluate('game.newGame()');
  await waitForPhase(page, 'ready');
  // A result that is still stored as unsent would be sent again. This read waits for the writes.
  await page.evaluate(`new Promise((resolve) => (indexedDB.open('playtags').onsuccess = ({ target }) => {
    target.result.transaction('entries').objectStore('entries').count().onsuccess = () => resolve();
  }))`);
  await page.reload();
  await start();
  assert.deepEqual(await page.evaluate('[game.state.moves, entries.length]'), [0, 0]);
});

it("shows an arcade game's own time on the leaderboard, and marks the slow pace", async () => {
  const spring = { game: 'snake-game', options: { timeLimit: 1.5 }, rank: 'score' };
  const { page, proxy, says, text, start } = await open(spring, 'snake-game', 'player="Pam"');
  await start();
  await page.evaluate('game.pause()');
  await press(page, '#game >>> ::-p-aria(Slow pace)');
  Object.assign(proxy, { fault: 'down', paths: /./ });
  await press(page, '#game >>> .primary');
  await wakeSnake(page);
  await says('Your result is kept');
  proxy.fault = '';
  const row = await see(page, 'playtags-contest >>> [part=leaders] tbody tr');
  assert.match(
    await row!.evaluate(({ textContent }) => textContent!),
    /Pam\s*slow pace[^]*0:01\.5/,
  );
  assert.doesNotMatch(await text(), /leaderboard has/);
  page.errors.length = 0;
});
