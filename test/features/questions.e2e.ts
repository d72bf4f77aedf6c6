/** The panel, the grade and the practice that all games share, played on cards. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { press, see, waitForPhase } from '../site/visit.js';
import { storageAtRest } from '../support/node/index.js';
import { PHONE, open, setPage, shownText } from './challenge-kit.js';
import {
  answer,
  choiceFor,
  finish,
  jigsaw,
  listOf,
  loaded,
  place,
  stateOf,
} from './question-kit.js';

const CARD = '#game >>> .asking';
const PRIZE = '<template slot="reward"><p id="code">CODE</p></template>';
const button = (label: string) => `#game >>> .card [aria-label="${label}"]`;
const fetched = (page: Page) =>
  page.evaluate(
    () =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /\/(asker|questions)-/.test(name)).length,
  );
const isAsking = (page: Page) =>
  page.waitForFunction(`game.shadowRoot.querySelector('.choices button:not([data-mark])')`);
const saved = async (page: Page) => {
  await page.waitForFunction(
    `performance.getEntriesByType('resource').some(({ name }) => /stored-features/.test(name))`,
  );
  await page.waitForFunction(`[...Object.values(localStorage)].some((flag) => flag.includes(' '))`);
  await storageAtRest(page);
};

it('fetches nothing for a game without questions', async () => {
  const tags = [
    'jigsaw-board id="game"',
    'tile-puzzle',
    'sliding-puzzle',
    'snake-game',
    'angel-jumper',
  ];
  const plain = await open(setPage(tags.map((tag) => `<${tag}></${tag.split(' ')[0]}>`).join('')));
  await plain.waitForFunction(
    `[...document.querySelectorAll('body > :not(script)')].every((game) => game.state?.phase === 'ready')`,
  );
  assert.equal(await fetched(plain), 0);
  assert.equal(await fetched(await open(setPage(jigsaw(3)))), 2);
});

it('takes answers by keys, shows the right one after a miss, and says it all', async () => {
  const page = await open(setPage(jigsaw(3)));
  await page.evaluate(
    `heard = []; game.addEventListener('answer', ({ detail }) => heard.push(detail)); game.focus()`,
  );
  await place(page);
  await isAsking(page);
  const { index, text, choices } = (await stateOf(page)).question;
  assert.match(await shownText(page, '[role=status]'), new RegExp(`${text} 1: ${choices[0]}; 2: `));
  assert.equal(await page.evaluate('game.shadowRoot.activeElement.part.value'), 'question');
  // Nothing but its text and its place tells one choice from another.
  const looks = await page.$$eval(`${CARD} button`, (all) =>
    all.map((one) => one.outerHTML.replace(/<!--.*?-->|a\d|\b[1-4A-D]\b/g, '')),
  );
  assert.equal(new Set(looks).size, 1);

  const wrong = await choiceFor(page, false);
  await page.keyboard.press(`Digit${wrong + 1}` as 'Digit1');
  await see(page, `${CARD} [data-mark=right]::-p-text(a${index})`);
  assert.match(await shownText(page, '[role=status]'), new RegExp(`The answer is: a${index}`));
  // A second press must not answer a question that is not yet in sight.
  await page.keyboard.press('Digit1');
  assert.deepEqual(await page.evaluate('heard'), [
    { index, given: choices[wrong], isRight: false },
  ]);
  await page.keyboard.press('Enter');
  while ((await stateOf(page)).question) {
    await isAsking(page);
    const code = `Digit${(await choiceFor(page, true)) + 1}`;
    // As a French keyboard sends it.
    await page.evaluate(
      `game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: '&', code: '${code}', bubbles: true }))`,
    );
  }
  await waitForPhase(page, 'solved');
  assert.match(
    await shownText(page, '.card'),
    new RegExp(`2 of 3 right at the first try\\s+66%\\s+To learn\\s+q${index}\\s+a${index}`),
  );
});

it('takes an answer by touch, but not a tap that was meant for the board', async () => {
  const page = await open(setPage(jigsaw(3, 'theme="classic"')), PHONE);
  await loaded(page);
  await page.evaluate(`game.start();
    game.act({ type: 'drop', piece: 0, x: 0.5, y: 0.5 });
    game.updateComplete.then(() => game.shadowRoot.querySelector('.choices button').dispatchEvent(new MouseEvent('click', { detail: 1 })))`);
  assert.deepEqual((await stateOf(page)).answers, []);
  const right = `${CARD} .choices button:nth-of-type(${(await choiceFor(page, true)) + 1})`;
  while (!(await stateOf(page)).answers.length) await press(page, right);
  await page.waitForSelector(CARD, { hidden: true });
  assert.equal((await stateOf(page)).grade, 33);
});

it('waits with its card until a drag has ended, and hides it in a pause', async () => {
  const page = await open(setPage(jigsaw(3)));
  await place(page, 0);
  await page.evaluate('game.updateComplete');
  const [x, y] = (await page.evaluate(
    `(({ x, y, width }) => [x + width / 2, y + width / 3])(game.rectOf({ piece: 3 }))`,
  )) as number[];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 12, y + 12);
  await place(page, 1);
  assert.ok((await stateOf(page)).question);
  assert.equal(await shownText(page, '.asking'), '');
  await page.mouse.up();
  await see(page, CARD);
  await page.evaluate('game.pause()');
  await page.waitForSelector(CARD, { hidden: true });
});

it("shows the author's picture in place of its question, and other text as text", async () => {
  const picture = '<img slot="question" alt=" An  owl" src="/demo/pictures/owl.svg">';
  const page = await open(
    setPage(
      `<jigsaw-board id="game" size="2" questions="An owl | &lt;b>owl | $&amp;">${picture}</jigsaw-board>`,
    ),
  );
  await place(page);
  await see(page, `${CARD} img[alt="An owl"][src$="owl.svg"]`);
  assert.deepEqual(
    (await page.$$eval(`${CARD} button bdi`, (all) => all.map((one) => one.textContent))).sort(),
    ['$&', '<b>owl'],
  );
});

describe('a first answer', () => {
  it('outlasts a reload, a restart with a reload after it, and a new deal, but not reset()', async () => {
    const page = await open(setPage(jigsaw(4)));
    await place(page, 1);
    await answer(page, false);
    const { answers } = await stateOf(page);
    for (const step of ['', 'game.restart()', 'game.newGame()']) {
      await page.evaluate(step);
      if (!step) await saved(page);
      await storageAtRest(page);
      await page.reload();
      await waitForPhase(page, 'paused');
      assert.deepEqual((await stateOf(page)).answers, answers, step);
    }
    await finish(page);
    assert.equal((await stateOf(page)).grade, 75);
    await page.evaluate('game.start()');
    assert.deepEqual((await stateOf(page)).answers, []);
    await place(page, 1);
    await answer(page, false);
    await page.evaluate('game.reset()');
    assert.deepEqual((await stateOf(page)).answers, []);
  });

  it('comes back from a record that is restored before the code is there', async () => {
    const first = await open(setPage(jigsaw(4, 'storage="none"')));
    await place(first, 1);
    await answer(first, false);
    const page = await open(setPage('<jigsaw-board id="game"></jigsaw-board>'));
    assert.equal(
      await page.evaluate(`game.restore(${await first.evaluate('JSON.stringify(game.save())')})`),
      true,
    );
    await waitForPhase(page, 'paused');
    await place(page, 2);
    await see(page, CARD);
    assert.deepEqual((await stateOf(page)).answers, (await stateOf(first)).answers);
  });
});

it('practises only what was missed, and leaves the grade, the form and the save as they were', async () => {
  const page = await open(
    setPage(`<form>${jigsaw(4, 'name="work" required storage-key="k"', PRIZE)}</form>`),
  );
  await place(page);
  const { index } = await answer(page, false);
  await finish(page);
  const handedIn = () =>
    page.evaluate(`[game.checkValidity(), new FormData(game.form).get('work')]`);
  const before = (await handedIn()) as [boolean, string];
  assert.match(`${before}`, /^true,Solved 2×2, .*3 of 4 right at the first try$/);
  await press(page, button('Practise what you missed'));
  await waitForPhase(page, 'playing');
  assert.equal((await answer(page, true)).index, index);
  await see(page, '#game >>> .title::-p-text(Well practised)');
  assert.deepEqual([(await stateOf(page)).grade, await handedIn()], [75, before]);
  await press(page, '#game >>> .result .primary');
  await see(page, '#code');

  await press(page, button('Practise what you missed'));
  await waitForPhase(page, 'playing');
  await answer(page, false);
  await storageAtRest(page);
  await page.reload();
  await see(page, '#code');
  assert.deepEqual([(await stateOf(page)).grade, await handedIn()], [75, before]);
});

it('gives no reward for the practice of a game that was lost', async () => {
  const page = await open(setPage(jigsaw(4, 'move-limit="2"', PRIZE)));
  await place(page, 1);
  await answer(page, false);
  await page.evaluate('game.undo()');
  await press(page, button('Practise what you missed'));
  await waitForPhase(page, 'playing');
  await answer(page, true);
  assert.deepEqual([(await stateOf(page)).phase, await page.$('#code')], ['solved', null]);
});

it('names the line of a bad list on the start screen, and earns nothing without it', async () => {
  const listen = `<script>errors = []; addEventListener('error', ({ detail }) => errors.push(detail), true)</script>`;
  const page = await open(setPage(listen + jigsaw(2, '', PRIZE).replace('q1 | a1', 'q1')));
  assert.match(await shownText(page, '.card'), /does not count: line 2, "q1", has no answer\./);
  const errors: any = await page.evaluate('errors');
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['attribute'],
  );
  await place(page);
  assert.deepEqual([(await stateOf(page)).phase, await page.$('#code')], ['solved', null]);
  await page.evaluate(`game.questions = ${JSON.stringify(listOf(2))}`);
  await finish(page);
  await see(page, '#code');
});

it('shows the grade again after a reload, and charges no hint behind a card', async () => {
  const page = await open(setPage(jigsaw(4, 'upload')));
  assert.equal(await page.$(button('Use your own photo')), null);
  await page.evaluate('game.focus()');
  await place(page, 1);
  await see(page, '#game >>> .hud [aria-label^=Hint][aria-disabled]');
  await answer(page, false);
  await saved(page);
  await finish(page);
  await storageAtRest(page);
  await page.reload();
  await see(page, '#game >>> .grade::-p-text(75%)');
});

it('keeps first answers through a restart or a new game in a challenge', async () => {
  const sender = await open(setPage(jigsaw(4, 'storage="none"')));
  await finish(sender);
  const page = await open((await sender.evaluate('game.challenge()')) as string);
  await place(page, 1);
  await answer(page, false);
  const { answers } = await stateOf(page);
  assert.equal(answers.length, 1);
  for (const step of ['game.restart()', 'game.newGame()'])
    assert.deepEqual(await page.evaluate(`${step}, game.state.answers`), answers, step);
});

const lesson = (game: string) =>
  setPage(`<playtags-series id="lesson" pass="75">${game}${PRIZE}</playtags-series>`);

it("goes on with a series' first try after a loss", async () => {
  const page = await open(lesson(jigsaw(4, 'move-limit="4"')));
  await place(page, 1);
  await answer(page, false);
  await page.evaluate('game.undo(); game.redo(); game.undo()');
  await waitForPhase(page, 'over');
  await finish(page);
  assert.deepEqual(await page.evaluate('[game.state.grade, lesson.state.grade]'), [75, 75]);
});

it("lets no second tab mend a series' first answers", async () => {
  const [second, first] = [await open(lesson(jigsaw(4))), await open(lesson(jigsaw(4)))];
  await place(first);
  for (let count = 0; count < 2; count++) await answer(first, false);
  await storageAtRest(first);
  await second.bringToFront();
  await finish(second);
  await second.waitForFunction('lesson.state.grade === 50');
  assert.equal(await second.$('#code'), null);
});

it('counts the first try in a series, with help or without', async () => {
  const page = await open(lesson(jigsaw(4)));
  await place(page, 1);
  await answer(page, false);
  await page.evaluate('game.solve()');
  await finish(page);
  assert.deepEqual(await page.evaluate('[game.state.assisted, lesson.state.grade]'), [true, 75]);
  await page.evaluate('game.newGame()');
  await finish(page);
  assert.deepEqual(await page.evaluate('[game.state.grade, lesson.state.grade]'), [100, 75]);
  assert.match(await shownText(page, '.card'), /Your first grade counts: 75%/);
  await page.evaluate('lesson.next()');
  await see(page, '#code');
  await page.evaluate('lesson.reset()');
  await finish(page);
  assert.equal(await page.evaluate('lesson.state.grade'), 100);
});
