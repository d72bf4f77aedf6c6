/** A challenge from one player to the next, in every game, and on a bad day. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { hashText } from '../../src/engine/random.js';
import { press, see } from '../site/visit.js';
import { storageAtRest } from '../support/node/index.js';
import {
  OWL,
  PHONE,
  finish,
  linkFrom,
  open,
  rewritten,
  setPage,
  shownText,
  stateOf,
  waitForPhase,
} from './challenge-kit.js';

const button = (label: string) => `#game >>> .card [aria-label="${label}"]`;
const dealOf = ({ seed, options, setup, rules }: any) => ({ seed, options, setup, rules });
const hasFetchedIt = (page: Page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').some(({ name }) => /\/challenges-/.test(name)),
  );
const tile = (more = '', inside = '') =>
  `<tile-puzzle id="game" size="3" ${more}>${inside}</tile-puzzle>`;

const GAMES = {
  'jigsaw-board': `<jigsaw-board id="game" pieces="6">${OWL}</jigsaw-board>`,
  'tile-puzzle': '<tile-puzzle id="game"></tile-puzzle>',
  'sliding-puzzle': '<sliding-puzzle id="game" size="3"></sliding-puzzle>',
  'snake-game': '<snake-game id="game"></snake-game>',
  'angel-jumper': '<angel-jumper id="game" time-limit="1"></angel-jumper>',
};

for (const [tag, markup] of Object.entries(GAMES))
  it(`goes from a desktop to a phone, and back with both results: ${tag}`, async () => {
    const ann = await open(`${setPage(markup)}?fbclid=1&room=2`, { width: 1280, height: 800 });
    await ann
      .browserContext()
      .overridePermissions(ann.url(), ['clipboard-read', 'clipboard-sanitized-write']);
    await finish(ann);
    await see(ann, button('Challenge a friend'));
    assert.deepEqual([await hasFetchedIt(ann), (await stateOf(ann)).rivals], [false, []]);
    await press(ann, button('Challenge a friend'));
    await ann.waitForFunction(`game.shadowRoot.activeElement?.localName === 'input'`);
    await ann.keyboard.type('Pam <b>');
    await ann.keyboard.press('Enter');
    await see(ann, '#game >>> [part~=notice]');
    const link = await ann.evaluate(() => navigator.clipboard.readText());
    const [sent, record] = [await stateOf(ann), await ann.evaluate('game.save()')];
    assert.ok(link.startsWith(`${setPage(markup)}?room=2#playtags-challenge=${tag}-`), link);
    assert.equal(await hasFetchedIt(ann), true);

    const ben = await open(`${link}).`, PHONE);
    const { score, moves, timeMs, height } = sent;
    const first = {
      name: 'Pam <b>',
      score,
      moves,
      timeMs,
      ...(tag === 'angel-jumper' && { height }),
    };
    assert.deepEqual((await stateOf(ben)).rivals, [first]);
    assert.equal((await stateOf(ben)).phase, 'ready');
    assert.deepEqual(dealOf(await ben.evaluate('game.save()')), dealOf(record));
    assert.match(await shownText(ben, '.card'), /Pam <b> challenges you!/);
    await finish(ben);
    await see(ben, button('Send your answer'));
    assert.match(
      await shownText(ben, '.title'),
      /^(You beat Pam <b>!|Pam <b> wins|A draw with Pam <b>)$/,
    );
    assert.equal((await stateOf(ben)).best, null);

    // The answer is pasted into the tab that sent the challenge.
    await ann.bringToFront();
    await ann.goto((await ben.evaluate(`game.challenge('Ben')`)) as string);
    await waitForPhase(ann, 'ready');
    const names = (await stateOf(ann)).rivals.map(({ name }) => name);
    assert.deepEqual(names.sort(), ['Ben', 'Pam <b>']);
    assert.match(await shownText(ann, '.card'), /Ben challenges you!/);
    assert.deepEqual(dealOf(await ann.evaluate('game.save()')), dealOf(record));
  });

it('says who won: by score, and then by time', async () => {
  const { link } = await linkFrom(setPage(tile()));
  const against = async (score: number) => {
    const rivals = [{ name: 'Ann', score, moves: 5, timeMs: 61_000 }];
    const page = await open(rewritten(link, () => ({ rivals })));
    assert.match(await shownText(page, '.card'), /To beat: 1:01, 5 moves/);
    await page.evaluate('game.start()');
    assert.match(await shownText(page, '.hud'), /To beat\s+1:01 · 5/);
    await finish(page);
    return shownText(page, '.title');
  };
  assert.deepEqual([await against(1), await against(901)], ['You beat Ann!', 'Ann wins']);
});

describe('the button', () => {
  const CASES: [name: string, body: string, isShown: boolean, hash?: string][] = [
    ['on a bare tag', tile(), true],
    ['with a reward', tile('', '<template slot="reward">Code</template>'), false],
    ['when required', tile('required'), false],
    ['when required, by its word', tile('required hud="challenge"'), true],
    ['on a page with a hash', tile(), false, '#/route'],
    ['with another hud', tile('hud="timer"'), false],
    ['when taken away', tile('hud="-challenge"'), false],
    ['when another word is taken away', tile('hud="-timer"'), true],
    [
      'in a series',
      `<playtags-series>${tile()}${tile().replace('game', 'next')}</playtags-series>`,
      false,
    ],
  ];
  for (const [name, body, isShown, hash = ''] of CASES)
    it(`${isShown ? 'shows' : 'does not show'} ${name}`, async () => {
      const page = await open(setPage(body) + hash);
      await finish(page);
      await see(page, '#game >>> .result');
      assert.equal(!!(await page.$(button('Challenge a friend'))), isShown);
    });

  it('takes nothing else from the default with hud="-challenge"', async () => {
    const [plain, less] = [
      await open(setPage(tile())),
      await open(setPage(tile('hud="-challenge"'))),
    ];
    const bars = [];
    for (const page of [plain, less]) {
      await page.bringToFront();
      await page.evaluate('game.start(); game.pause(); game.updateComplete');
      bars.push(
        await page.$$eval('#game >>> .hud :is(button,dt)', (all) =>
          all.map((one) => one.ariaLabel ?? one.textContent),
        ),
      );
    }
    assert.ok(bars[0].length > 5);
    assert.deepEqual(bars[1], bars[0]);
  });

  it('does not show in a frame, nor after help, and `challenge()` says why it has no link', async () => {
    setPage(tile(), '/inner.html');
    const page = await open(
      setPage(`${tile()}<iframe src="inner.html" width="600" height="600"></iframe>`),
    );
    const failure = () => page.evaluate(`game.challenge().catch(({ message }) => message)`);
    assert.match((await failure()) as string, /not finished/);
    await page.evaluate('game.start(); game.solve()');
    await see(page, '#game >>> .result');
    assert.equal(await page.$(button('Challenge a friend')), null);
    assert.match((await failure()) as string, /with help/);
    const frame = page.frames()[1];
    await (await page.$('iframe'))!.scrollIntoView();
    await finish(frame as never);
    await see(frame, '#game >>> .result');
    assert.equal(await frame.$(button('Challenge a friend')), null);
  });

  it('opens the share sheet on a phone, and else gives the link to copy by hand', async () => {
    const page = await open(setPage(tile()), PHONE);
    await page.evaluate(`navigator.share = async ({ text }) => { window.shared = text }`);
    await finish(page);
    const send = async () => {
      await press(page, button('Challenge a friend'));
      await press(page, '#game >>> .confirm .primary');
    };
    await send();
    const shared = await (await page.waitForFunction('window.shared')).jsonValue();
    assert.match(shared as string, /moves\. Can you beat that\?\nhttp\S+#playtags-challenge=\S+$/);
    await page.evaluate(
      `navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error())`,
    );
    await send();
    const field = await see(page, '#game >>> .sending textarea');
    assert.equal(await field.evaluate((one: any) => one.value), (shared as string).split('\n')[1]);
  });
});

describe('a link that cannot be played', () => {
  async function assertRefused(link: string, words: RegExp, seed?: string) {
    const page = await open(link);
    await waitForPhase(page, 'ready');
    assert.match(await shownText(page, '.card'), words);
    const state = await stateOf(page);
    assert.deepEqual(state.rivals, []);
    assert.notEqual(state.seed, seed);
    return page;
  }

  it('is refused in words when it is cut, and the ordinary game earns its best', async () => {
    const { link, state } = await linkFrom(setPage(tile('storage="none"')));
    await assertRefused(link.slice(0, link.indexOf('-puzzle')), /cut short/);
    const page = await assertRefused(link.slice(0, -9), /cut short/, state.seed);
    await finish(page);
    assert.equal((await stateOf(page)).best.score, (await stateOf(page)).score);
  });

  it('is refused once the author has changed the rules or the seed, or removed the game', async () => {
    const { link, state } = await linkFrom(setPage(tile()));
    for (const changed of [tile('rotate'), tile('seed="set"'), tile().replace('3', '4')]) {
      setPage(changed);
      await assertRefused(link, /other rules/, state.seed);
    }
    setPage(GAMES['snake-game']);
    await assertRefused(link, /no longer on this page/);
  });

  it("is refused for another day's daily game, and today's earns no streak", async () => {
    const { link, page } = await linkFrom(setPage(tile('seed="daily" storage="none"')));
    const friend = await open(link);
    await finish(friend);
    assert.deepEqual(
      [(await stateOf(friend)).rivals.length, (await stateOf(friend)).streak],
      [1, 0],
    );
    await page.bringToFront();
    await assertRefused(
      rewritten(link, () => ({ seed: '2020-02-02' })),
      /another day/,
      '2020-02-02',
    );
  });

  it('sets nothing that a player could not have been dealt', async () => {
    const { link, record } = await linkFrom(setPage(GAMES['snake-game']));
    const forged = (picks: object, seed = record.seed) =>
      rewritten(link, (challenge) => ({
        seed,
        picks: { ...challenge.picks, ...picks },
        terms: hashText(JSON.stringify([seed, { ...record.options, ...picks }]), 1),
      }));
    const honest = await open(forged({ mode: ['wrap'], cols: 12, rows: 12 }));
    assert.equal((await stateOf(honest)).cols, 12);
    for (const picks of [{ goal: 10 }, { speed: 0.1 }, { cols: 200, rows: 200 }])
      await assertRefused(forged(picks), /other rules/, record.seed);
    await assertRefused(forged({}, '<img src=x>'), /other rules/);
    await assertRefused(
      rewritten(link, () => ({ rules: 99 })),
      /other rules/,
    );
  });

  it('cannot claim that all tiles look alike', async () => {
    const { link } = await linkFrom(setPage(tile()));
    const page = await open(
      rewritten(link, () => ({ setup: { alike: [[0, 1, 2, 3, 4, 5, 6, 7]] } })),
    );
    assert.deepEqual(await page.evaluate('[game.state.rivals.length, game.save().setup]'), [1, {}]);
  });
});

describe("the player's own", () => {
  const move = (page: Page, a: number) =>
    page.evaluate(`game.start(); game.act({ type: 'swap', a: ${a}, b: 15 })`);
  const big = (more = '') => `<tile-puzzle id="game" ${more}></tile-puzzle>`;

  for (const more of ['', 'storage-key="mine"'])
    it(`saved game is untouched, and the challenge is kept beside it: <${more}>`, async () => {
      const address = setPage(big(more));
      const { link, page, state } = await linkFrom(address);
      await page.evaluate('game.newGame()');
      await move(page, 0);
      const own = await stateOf(page);
      await page.waitForFunction(
        `performance.getEntriesByType('resource').some(({ name }) => /stored-features/.test(name))`,
      );
      await storageAtRest(page);
      await page.goto('about:blank');
      await page.goto(link);
      await waitForPhase(page, 'ready');
      await move(page, 1);
      await move(page, 2);
      await page.waitForFunction(
        `localStorage.length > ${more ? 0 : 1} && game.state.timeMs > 1000`,
      );
      await storageAtRest(page);
      await page.reload();
      await waitForPhase(page, 'paused');
      const resumed = await stateOf(page);
      assert.deepEqual([resumed.seed, resumed.moves, resumed.rivals.length], [state.seed, 2, 1]);

      await press(page, button('Leave the challenge'));
      await press(page, '#game >>> .confirm .primary');
      await page.waitForFunction(`game.state.seed === '${own.seed}' && game.state.best`);
      const back = await stateOf(page);
      assert.deepEqual([back.tiles, back.rivals, back.best.score], [own.tiles, [], state.score]);
      assert.equal(page.url(), address);
    });

  it('game waits in memory where nothing is stored, until Back', async () => {
    const { link, page } = await linkFrom(setPage(big('storage="none"')));
    await page.evaluate('game.newGame()');
    await move(page, 0);
    const { tiles } = await stateOf(page);
    await page.goto(link);
    await page.waitForFunction('game.state.rivals.length');
    await page.evaluate(
      `new Promise((done) => { onhashchange = done; location.hash = '#comments' })`,
    );
    assert.equal((await stateOf(page)).rivals.length, 1);
    await page.evaluate('history.go(-2)');
    await waitForPhase(page, 'paused');
    assert.deepEqual((await stateOf(page)).tiles, tiles);
  });

  it('reward is not earned by a link, however often it is played, but is after leaving it', async () => {
    const prize = '<template slot="reward"><p id="code">CODE</p></template>';
    const { link } = await linkFrom(setPage(`<form>${tile('required', prize)}</form>`));
    const page = await open(link);
    const earned = () => page.evaluate(`[!!document.getElementById('code'), game.checkValidity()]`);
    assert.match(await shownText(page, '.card'), /earns no reward/);
    for (const again of ['', 'game.restart()', 'game.newGame()', 'game.restore(game.save())']) {
      await page.evaluate(again);
      await finish(page);
      assert.deepEqual(await earned(), [false, false], again);
    }
    await press(page, button('Leave the challenge'));
    await waitForPhase(page, 'ready');
    assert.deepEqual(await earned(), [false, false]);
    await finish(page);
    assert.deepEqual(await earned(), [true, true]);
  });
});

it('finds its game among like tags, far down a page, and wakes no other', async () => {
  const lazy =
    '<div style="height: 3000px"></div><tile-puzzle size="2" loading="lazy"></tile-puzzle>';
  const alias = `<script>game = document.querySelectorAll('tile-puzzle')[2]</script>`;
  const address = setPage(
    `<tile-puzzle></tile-puzzle>${lazy}${lazy}${alias}<script>if (!location.hash) game.scrollIntoView()</script>`,
  );
  const sender = await open(address);
  await finish(sender);
  const page = await open((await sender.evaluate('game.challenge()')) as string);
  await page.waitForFunction('game.getBoundingClientRect().bottom <= innerHeight + 1');
  const games = await page.$$eval('tile-puzzle', (all) =>
    all.map(({ state }: any) => [state.phase, state.rivals.length]),
  );
  assert.deepEqual(games, [
    ['ready', 0],
    ['loading', 0],
    ['ready', 1],
  ]);
  assert.match(await shownText(page, '.card'), /A friend challenges you!/);
});

describe('a ghost', () => {
  const RACE = `game[Object.getOwnPropertySymbols(game).find((key) => /playtags.port/.test(key.description))].play.race`;

  for (const tag of ['snake-game', 'angel-jumper'] as const)
    it(`plays the rival's game tick for tick, changes nothing, and can be turned off: ${tag}`, async () => {
      const { link, state, record } = await linkFrom(setPage(GAMES[tag]));
      const page = await open(link);
      await press(page, button('Ghost'));
      assert.equal(await page.evaluate(`${RACE}.ghost`), undefined);
      await press(page, button('Ghost'));
      await finish(page);
      const ghost: any = await page.evaluate(`${RACE}.ghost.game.snapshot()`);
      for (const name of ['tick', 'score', 'snake', 'angel', 'phase'])
        assert.deepEqual(ghost[name], state[name], name);
      // The same steers as the rival's, beside their ghost, make the same game.
      assert.deepEqual(await page.evaluate('game.save()'), record);
    });

  it('is dropped at its first illegal input, and the game goes on', async () => {
    const { link } = await linkFrom(setPage(GAMES['snake-game']));
    const page = await open(
      rewritten(link, () => ({
        ghost: [
          [1, 's', 'sideways'],
          [9, 'C'],
        ],
      })),
    );
    await finish(page);
    assert.equal(await page.evaluate(`${RACE}.ghost`), undefined);
  });
});
