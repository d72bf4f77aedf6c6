/** Several people in one browser, and winners who must wait for their code. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { SLIDING, codesFile, owner, slidingWin } from '../server/contests/kit.js';
import { ADMIN_TOKEN, until } from '../server/kit.js';
import { open, visit } from './contest-kit.js';
import { SCREENS, assertSound, press, see, waitForPhase } from './visit.js';

const withCodes = (...codes: string[]) => ({ ...SLIDING, prize: { codes: codesFile(...codes) } });
const namesOf = (leaders: { name: string }[]) => leaders.map(({ name }) => name).sort();
const onCard = (label: string) => `#game >>> .entry button::-p-text(${label})`;

async function type(page: Page, name: string): Promise<void> {
  await see(page, '>>> .entry input:focus');
  await page.keyboard.type(`${name}\n`);
}

/** Puts in what 1.1.0 would have stored. */
function storeAsReleased(page: Page, address: string, kept: object): Promise<unknown> {
  const key = JSON.stringify(['contest', `http://${address}/contests/spring`]);
  return page.evaluate(`new Promise((resolve) => (indexedDB.open('playtags').onsuccess = ({ target }) => {
    const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
    store.put(${JSON.stringify(kept)}, ${JSON.stringify(key)});
    store.transaction.oncomplete = () => resolve(target.result.close());
  }))`);
}

for (const way of ['on a later load', 'by a script']) {
  it(`keeps Ann's result and prize from a Bob whom the page names ${way}`, async () => {
    const contest = await open(withCodes('ANNS', 'BOBS'), 'sliding-puzzle', 'player="Ann"');
    const { page, proxy, says, text, start, slide, leaders } = contest;
    const name = (player: string) =>
      way === 'by a script'
        ? page.evaluate(`game.parentElement.player = '${player}'`)
        : contest.reloadWith(`player="${player}"`);
    await start();
    Object.assign(proxy, { fault: '500', paths: /entries/ });
    await slide();
    await says('Your result is kept');
    await name('Bob');
    await waitForPhase(page, 'ready');
    proxy.fault = '';
    await until(async () => (await leaders()).length);
    await start();
    await slide();
    await says('BOBS');
    assert.doesNotMatch(await text(), /ANNS/);
    assert.deepEqual(await page.evaluate('entries.map(({ prize }) => prize)'), ['BOBS']);
    assert.deepEqual(namesOf(await leaders()), ['Ann', 'Bob']);
    await name('ann');
    await says('ANNS');
    assert.doesNotMatch(await text(), /BOBS/);
    page.errors.length = 0;
  });
}

it('goes on with a game while the page is told the name, a letter at a time', async () => {
  const { page, says, start, slide, leaders } = await open(SLIDING, 'sliding-puzzle');
  await start();
  await slide(2);
  for (const name of ['A', 'An', 'Ann'])
    await page.evaluate(`game.parentElement.player = '${name}'`);
  assert.equal(await page.evaluate('game.state.moves'), 2);
  await slide();
  await says('in place 1');
  assert.deepEqual(namesOf(await leaders()), ['Ann']);
});

for (const [name, screen] of Object.entries(SCREENS)) {
  it(`lets a name be corrected, another person play, and the first come back, on a ${name}`, async () => {
    const contest = await open(withCodes('ANNS', 'BOBS', 'SPARE'), 'sliding-puzzle', '', screen);
    const { page, proxy, says, text, start, slide, leaders } = contest;
    const win = async (player: string) => {
      await start();
      await slide();
      await press(page, '#game >>> .entry input');
      await type(page, player);
    };
    await win('An');
    await says('ANNS');
    Object.assign(proxy, { fault: 'down', paths: /name/ });
    await press(page, onCard('Change name'));
    await see(page, '#game >>> .entry input:focus');
    await page.keyboard.press('End');
    await type(page, 'n');
    await says('your name is unchanged');
    proxy.fault = '';
    await page.keyboard.press('Enter');
    await says('Playing as Ann');
    await assertSound(page);

    await press(page, onCard('Not you?'));
    await waitForPhase(page, 'ready');
    assert.doesNotMatch(await text(), /ANNS/);
    await win('Bob');
    await says('BOBS');
    // Ann says who she is only after her game.
    await press(page, onCard('Not you?'));
    await win('ann');
    await says('ANNS');
    await page.reload();
    await says('Playing as Ann');
    // Bob says so at once.
    await press(page, onCard('Not you?'));
    await press(page, '#game >>> .entry input');
    await type(page, 'Bob');
    await says('BOBS');
    assert.deepEqual(namesOf(await leaders()), ['Ann', 'Bob']);
    page.errors.length = 0;
  });
}

it('gives what 1.1.0 kept for a page-named Ann to her, and to no Bob', async () => {
  const contest = await open(withCodes('ANNS', 'BOBS'), 'sliding-puzzle', 'player="Bob"');
  const { page, address, says, text, start, slide, leaders } = contest;
  const { token } = await contest.play('Ann', 1);
  const round = await contest.deal(token);
  const unsent = [{ round: round.round, record: JSON.stringify(slidingWin(round)) }];
  await waitForPhase(page, 'ready');
  await storeAsReleased(page, address, { token, round: { ...round, end: 'solved' }, unsent });
  await page.reload();
  await until(async () => (await leaders())[0].moves === 6);
  await start();
  await slide();
  await says('BOBS');
  assert.doesNotMatch(await text(), /ANNS/);
  assert.deepEqual(namesOf(await leaders()), ['Ann', 'Bob']);
  await contest.reloadWith('player="Ann"');
  await says('ANNS');
});

it('knows a player whose name 1.1.0 kept', async () => {
  const { page, address, says, play } = await open(withCodes('ANNS'), 'sliding-puzzle');
  const { token } = await play('Ann');
  await waitForPhase(page, 'ready');
  await storeAsReleased(page, address, { token, name: 'Ann', unsent: [] });
  await page.reload();
  await says('Playing as Ann');
  await says('ANNS');
});

it('tells a winner that a code is owed, shows it once the owner releases it, and says when they are erased', async () => {
  const spring = { ...SLIDING, prize: { codes: codesFile('FIRST', 'SECOND'), perAddress: 1 } };
  const { page, url, says, text, start, slide, play } = await open(
    spring,
    'sliding-puzzle',
    'player="Pam"',
  );
  await play('Rival', 1);
  await start();
  await slide();
  await says('You are owed one');
  const ownersPage = await visit(`${url}/admin`, SCREENS.phone);
  await ownersPage.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.1' });
  await ownersPage.type('#token', `${ADMIN_TOKEN}\n`);
  await see(ownersPage, '[role=alert]::-p-text(TRUST_PROXY=127.0.0.1)');
  await see(ownersPage, 'dd ::-p-text(Owed a code)');
  await ownersPage.locator('::-p-aria(Release a code to Pam)').click();
  await see(ownersPage, 'dd ::-p-text(SECOND)');
  await page.bringToFront();
  await page.reload();
  await says('SECOND');
  assert.doesNotMatch(await text(), /owed/);

  await start();
  await slide();
  await page.waitForFunction('entries.length');
  const [{ player }] = await owner(url)('/spring/players?search=Pam');
  await owner(url)(`/spring/players/${player}`, 'DELETE');
  await press(page, 'playtags-contest >>> .periods button');
  await says('has removed your entries');
  assert.doesNotMatch(await text(), /best 1,000|SECOND/);
  await start();
  await slide();
  await says('in place 1');
  await says('had your prize already');
});
