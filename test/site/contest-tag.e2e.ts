import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createGame } from '../../src/engine.js';
import { SLIDING, codesFile } from '../server/contests/kit.js';
import { ADMIN_TOKEN, until } from '../server/kit.js';
import { open, visit } from './contest-kit.js';
import { leaveAtTheEnd } from './leave.js';
import { slideHome } from './slide.js';
import { SCREENS, assertSound, press, see, waitForPhase, wakeSnake } from './visit.js';

it('asks for a name once on a phone, and enters every game, Play again too', async () => {
  const prize = { codes: codesFile('SPRING-1', 'SPRING-2') };
  const { page, says, start, play, leaders, slide } = await open(
    { ...SLIDING, prize },
    'sliding-puzzle size="5" seed="mine"',
    '',
    SCREENS.phone,
  );
  await play('Rival', 1);
  await waitForPhase(page, 'ready');
  assert.equal(await page.$('#game >>> .slider'), null);
  await start();
  const first = await page.evaluate('game.state');
  assert.deepEqual([first.cols, first.seed === 'mine'], [3, false]);
  await slideHome(page);
  await press(page, '#game >>> .entry input');
  await page.keyboard.type('<b>Pam</b> m?');
  await press(page, '#game >>> .entry button');
  await says('in place 1');
  await see(page, '#game >>> .ranks [aria-current]');
  assert.match(
    await page.$eval('#game >>> .entry', (entry) => entry.textContent),
    /SPRING-2[^]*<b>Pam<\/b> m\?[^]*Rival/,
  );
  await press(page, '#game >>> .prize button');
  await assertSound(page);

  await start();
  assert.notEqual(await page.evaluate('game.state.seed'), first.seed);
  await slide();
  await page.waitForFunction('entries.length === 2');
  assert.deepEqual(await page.evaluate('entries[1]'), { place: 1, prize: 'SPRING-2' });
  assert.equal((await leaders()).length, 2);
});

it('resumes a round after a reload, and keeps its result through every failure', async () => {
  const { page, proxy, says, start, slide, leaders } = await open(
    SLIDING,
    'sliding-puzzle',
    'player="Pam"',
  );
  await start();
  await slide(2);
  const { seed } = await page.evaluate('game.state');
  const stored = (text) =>
    page.waitForFunction(
      `new Promise((resolve) => (indexedDB.open('playtags').onsuccess = ({ target }) => {
    const all = target.result.transaction('entries').objectStore('entries').getAll();
    all.onsuccess = () => resolve(${text}.test(JSON.stringify(all.result)));
  }))`,
      { polling: 50 },
    );
  await stored(/"segments":\[\["[^"]+",3\]/);
  await page.reload();
  await waitForPhase(page, 'paused');
  assert.deepEqual(await page.evaluate('[game.state.seed, game.state.moves]'), [seed, 2]);
  await start();
  proxy.fault = '500';
  await slide();
  await says('Your result is kept');
  for (const fault of ['502', 'hang']) {
    Object.assign(proxy, { fault, faults: 0 });
    await until(() => proxy.faults);
  }
  await until(async () => (await leaders()).length);
  proxy.fault = '';
  await page.reload();
  await page.waitForFunction('entries.length');
  await says('in place 1');
  assert.deepEqual(
    (await leaders()).map(({ name, moves }) => [name, moves]),
    [['Pam', 6]],
  );
  page.errors.length = 0;
});

for (const spring of [SLIDING, { game: 'snake-game', options: { timeLimit: 1 }, rank: 'score' }]) {
  it(`enters a ${spring.game} on the next visit, when the page left at its end`, async () => {
    const { page, slide, leaders } = await open(spring, spring.game, 'player="Pam"');
    // The entry's request does not get out either.
    await page.evaluate(`{
      const send = fetch;
      fetch = (url, ...rest) => (/entries/.test(url) ? new Promise(() => {}) : send(url, ...rest));
    }`);
    await leaveAtTheEnd(page, spring === SLIDING ? slide : undefined);
    await page.waitForFunction('entries.length');
    assert.equal((await leaders()).length, 1);
  });
}

for (const [change, script] of Object.entries({
  'takes its game away': 'game.remove()',
  'moves the contest': 'document.body.append(game.parentElement)',
})) {
  it(`goes on sending a result when the page ${change} at the end`, async () => {
    const { page, proxy, start, slide, leaders } = await open(
      SLIDING,
      'sliding-puzzle',
      'player="Pam"',
    );
    await start();
    await page.evaluate(`addEventListener('solved', () => ${script})`);
    proxy.fault = '500';
    await slide();
    await until(() => proxy.faults > 1);
    proxy.fault = '';
    await page.waitForFunction('entries.length');
    assert.equal((await leaders()).length, 1);
    page.errors.length = 0;
  });
}

it('deals no game of its own between one contest and another', async () => {
  const { page } = await open(SLIDING, 'sliding-puzzle seed="mine"');
  await waitForPhase(page, 'ready');
  await page.evaluate(`seeds = [];
    game.addEventListener('ready', ({ detail }) => seeds.push(detail.seed));
    game.parentElement.server = game.parentElement.server.replace('127.0.0.1', 'localhost')`);
  await page.waitForFunction('seeds.length && game.state.seed !== "mine"');
  assert.deepEqual(await page.evaluate('seeds'), [await page.evaluate('game.state.seed')]);
});

it('plays without a server, says that it does not count, and counts again once it is back', async () => {
  const { page, proxy, says, start, slide, leaders } = await open(
    SLIDING,
    'sliding-puzzle size="2"',
    'player="Pam"',
  );
  await waitForPhase(page, 'ready');
  proxy.fault = 'hang';
  // The page waits four seconds for a round.
  await page.evaluateOnNewDocument(`{
    const { timeout } = AbortSignal;
    AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms === 4000 && !window.isMended ? 200 : ms);
  }`);
  await page.reload();
  await says('does not count');
  await start();
  await slide();
  await waitForPhase(page, 'solved');
  proxy.fault = '';
  await page.evaluate('isMended = true');
  assert.deepEqual(await leaders(), []);
  await start();
  await slide();
  await says('in place 1');
  page.errors.length = 0;
});

for (const [dates, words] of [
  [{ opens: '2099-04-02T12:00:00Z' }, 'opens on April 2, 2099'],
  [{ closes: '2020-04-02T12:00:00Z' }, 'closed on April 2, 2020'],
] as const) {
  it(`says that it ${words}`, async () => {
    const { page, says, start } = await open({ ...SLIDING, ...dates }, 'sliding-puzzle');
    await says(words);
    await start();
    page.errors.length = 0;
  });
}

for (const [game, options] of [
  ['snake-game', { size: 8, speed: 3 }],
  ['angel-jumper', { timeLimit: 1 }],
] as const) {
  it(`enters a lost ${game}, but none that a pilot played`, async () => {
    const spring = { game, options: { timeLimit: 1, ...options }, rank: 'score' };
    const { page, says, leaders } = await open(spring, game, 'player="Pam"');
    // One second of play may be over before a busy machine sees it begin.
    await press(page, '#game >>> .primary');
    if (game === 'snake-game') await see(page, '#game >>> .prompt');
    await wakeSnake(page);
    await says('in place 1');
    await page.evaluate('game.autopilot = true');
    await press(page, '#game >>> .primary');
    await says('with help does not count');
    assert.deepEqual([(await leaders()).length, await page.evaluate('entries.length')], [1, 1]);
  });
}

for (const [game, options] of [
  ['tile-puzzle', { size: 3, hints: 99 }],
  ['jigsaw-board', { size: 3, cut: 'blocks', hints: 99 }],
] as const) {
  it(`numbers the look-alikes of a ${game}, whose win then verifies`, async () => {
    const logo = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0' fill='white'/><circle cx='4.5' cy='4.5' r='1'/></svg>`;
    const picture = `src="data:image/svg+xml,${encodeURIComponent(logo)}"`;
    const { page, says, start } = await open(
      { game, options, rank: 'moves' },
      `${game} ${picture}`,
      'player="Pam"',
    );
    await start();
    const record = await page.evaluate('game.save()');
    assert.deepEqual(
      record.setup,
      createGame(game, record.options, { ...record.setup, alike: null }).save().setup,
    );
    // The first corner's number, where the picture is plain white.
    const corner =
      'game.image.getContext("2d").getImageData(game.image.width / 22, game.image.height / 10, 1, 1).data[0]';
    assert.ok((await page.evaluate(corner)) < 99);
    await page.evaluate(
      `(async () => { while (game.state.phase === 'playing') game.act(await game.hint()); })()`,
    );
    await says('in place 1');
  });
}

it('keeps the leaders current, and lets the owner hide a name from their page', async () => {
  const { page, says, play, url } = await open(
    { ...SLIDING, prize: { codes: codesFile('C1') } },
    'sliding-puzzle',
  );
  await says('No entries yet');
  // The leaders are read every ten seconds.
  await page.evaluate(`{
    const set = setTimeout;
    setTimeout = (run, ms) => set(run, ms === 10000 ? 300 : ms);
    dispatchEvent(new Event('online'));
  }`);
  await play('<i>Rude</i>');
  await says('<i>Rude</i>');
  const owner = await visit(`${url}/admin`);
  await owner.type('#token', `${ADMIN_TOKEN}\n`);
  await see(owner, '::-p-text(codes have run out)');
  await owner.locator('::-p-text(Hide name)').click();
  await see(owner, '::-p-text(Show name)');
  assert.equal(await owner.$eval('.name', (cell) => cell.textContent), '<i>Rude</i>');
  await page.bringToFront();
  await press(page, 'playtags-contest >>> .periods button');
  await says('•••');
});
