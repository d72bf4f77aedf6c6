/** A series in a course that behaves as Moodle does, and whose line fails. */
import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import { until } from '../server/kit.js';
import { htmlPage } from '../support/node/index.js';
import { LOSS, WIN, changeComputer, next, play, stateOf } from './course-kit.js';
import { startCourse } from './moodle-like.js';
import { see, useBrowser } from './visit.js';

const visit = useBrowser();
const puzzle = (name: string) =>
  `<sliding-puzzle headline="${name}" board="1 2 3/0 4 5" move-limit="3"></sliding-puzzle>`;
const TWO = puzzle('A') + puzzle('B');

let course: Awaited<ReturnType<typeof startCourse>>;
afterEach(() => course.close());

async function create({ games = TWO, mark = '100', attributes = '', script = 'playtags' } = {}) {
  const series = `<playtags-series report="scorm" ${attributes}>${games}</playtags-series>`;
  course = await startCourse({
    'imsmanifest.xml': mark && `<adlcp:masteryscore>${mark}</adlcp:masteryscore>`,
    'index.html': htmlPage(`${series}<script type="module" src="/dist/${script}.js"></script>`),
  });
}

const resultIs = (...result: unknown[]) =>
  until(() => `${course.result}` === `${result}`, `the result ${result}`);

async function launch(query = '') {
  const page = await visit(`${course.url}/${query}`, { width: 900, height: 700 });
  const frame = await page.waitForFrame((frame) => frame.url().endsWith('index.html'));
  await see(frame, 'playtags-series >>> :is(.bar, .overview)');
  const alert = (words: string) => `playtags-series >>> [role=alert]::-p-text(${words})`;
  const entry = () =>
    frame.evaluate(async () => {
      const done = (request: IDBRequest) =>
        new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('playtags'));
      const range = IDBKeyRange.bound('["series"', '["seriet"');
      const entries = await done(
        database.transaction('entries').objectStore('entries').getAll(range),
      );
      database.close();
      // The head sorts after its games.
      return entries.at(-1);
    });
  return {
    page,
    frame,
    says: (words: string) => see(frame, alert(words)),
    alerts: () => frame.$$('playtags-series >>> [role=alert]'),
    /** Waits until this computer takes the last report to have arrived. */
    settled: () => until(async () => (await entry())?.isUnreported === false),
    async winBoth(beforeTheLast = () => {}) {
      await play(frame, WIN);
      await next(frame);
      await play(frame, [4]);
      await this.settled();
      beforeTheLast();
      await play(frame, [5]);
    },
    /** Leaves, and waits for whatever was sent on the way out. */
    async leave() {
      await entry();
      await page.$eval('iframe', async (frame) => {
        const { sendBeacon } = navigator;
        const sent: Promise<unknown>[] = [];
        navigator.sendBeacon = (url, body) => !!sent.push(fetch(url, { method: 'POST', body }));
        await new Promise((onload) => Object.assign(frame, { onload, src: 'about:blank' }));
        await Promise.allSettled(sent);
        navigator.sendBeacon = sendBeacon;
      });
      page.errors.length = 0;
    },
  };
}

describe('a grade on a bad day', () => {
  for (const line of ['refused', 'cut'] as const) {
    it(`says so when the winning commit is ${line}, and sends it once it can`, async () => {
      await create();
      const pupil = await launch();
      await pupil.winBoth(() => (course.line = line));
      await pupil.says('does not have your result yet');
      await see(pupil.frame, 'sliding-puzzle:not([hidden]) >>> .card ::-p-text(your result yet)');
      assert.deepEqual(course.result, ['incomplete', 50]);
      course.line = 'up';
      await resultIs('passed', 100);
      await until(async () => !(await pupil.alerts()).length);
      await pupil.leave();
      await changeComputer(pupil.page);
      assert.equal((await stateOf((await launch()).frame)).done, 2);
    });
  }

  for (const [line, script] of [
    ['refused', 'playtags'],
    ['cut', 'playtags'],
    ['lost', 'playtags'],
    ['lost', 'auto'],
  ] as const) {
    it(`offers a ${line} result again at the next visit, with ${script}.js`, async () => {
      await create({ script });
      const pupil = await launch();
      await pupil.winBoth(() => (course.line = line));
      await pupil.leave();
      assert.deepEqual(course.result, ['incomplete', 50]);
      course.line = 'up';
      await launch();
      await resultIs('passed', 100);
    });
  }

  it('sends the grade with a final status, though it has not changed since it was lost', async () => {
    await create();
    const { frame, settled } = await launch();
    await settled();
    course.line = 'lost';
    await play(frame, WIN);
    await next(frame);
    await play(frame, LOSS);
    await settled();
    course.line = 'up';
    await next(frame);
    await resultIs('failed', 50);
  });

  it('keeps the results of a visit of which nothing arrived, not even its marker', async () => {
    await create();
    course.line = 'refused';
    const pupil = await launch();
    await play(pupil.frame, WIN);
    await pupil.leave();
    course.line = 'up';
    await launch();
    await resultIs('incomplete', 50);
  });

  it('goes on with the moves that did not arrive', async () => {
    await create();
    const pupil = await launch();
    await play(pupil.frame, [0]);
    await until(() => course.stored['cmi.suspend_data'].includes('inputs'));
    course.line = 'lost';
    await play(pupil.frame, [3]);
    await pupil.leave();
    course.line = 'up';
    assert.equal(await play((await launch()).frame, []), 2);
  });

  it('keeps a game from another computer that is only looked at here', async () => {
    await create();
    let pupil = await launch();
    await play(pupil.frame, [0]);
    await pupil.leave();
    await changeComputer(pupil.page);
    for (const isResumed of [false, true, true]) {
      pupil = await launch();
      if (isResumed) assert.equal(await play(pupil.frame, []), 1);
      await pupil.settled();
      await pupil.leave();
    }
  });

  it('lets a teacher clear an attempt, with its unsent results and its saves', async () => {
    await create();
    const pupil = await launch();
    await play(pupil.frame, WIN);
    await next(pupil.frame);
    await pupil.settled();
    course.line = 'refused';
    await play(pupil.frame, [4]);
    await pupil.leave();
    Object.assign(course, { line: 'up', stored: {} });
    const { frame } = await launch();
    await resultIs('incomplete', undefined);
    assert.equal((await stateOf(frame)).done, 0);
    await play(frame, WIN);
    await next(frame);
    assert.equal(await play(frame, []), 0);
  });

  it('is not lowered by a tab that was left open', async () => {
    await create({ games: TWO + puzzle('C') });
    const first = await launch();
    await first.settled();
    const second = await launch();
    await second.winBoth();
    await second.leave();
    await first.page.bringToFront();
    await play(first.frame, WIN);
    await until(async () => (await stateOf(first.frame)).done === 2);
    await resultIs('incomplete', 67);
  });
});

describe('a pass mark', () => {
  it('lets a pupil who left half-way go on for credit, and counts the time of both visits', async () => {
    await create({ mark: '50' });
    const first = await launch();
    await first.frame.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 3_600_000;
    });
    await play(first.frame, WIN);
    await first.leave();
    assert.deepEqual(course.result, ['incomplete', 50]);
    await changeComputer(first.page);
    const second = await launch();
    await play(second.frame, WIN);
    await next(second.frame);
    await see(second.frame, 'playtags-series >>> p::-p-text(You have passed)');
    await second.leave();
    assert.deepEqual(course.result, ['passed', 100]);
    assert.match(course.stored.countedTime, /^01:0\d:\d\d$/);
  });

  for (const [mark, attributes, status] of [
    ['', '', 'completed'],
    ['', 'pass="50"', 'passed'],
    ['', 'pass="51"', 'failed'],
    ['80', 'pass="50"', 'failed'],
  ]) {
    it(`makes half the games ${status}, with a mastery score of "${mark}" and ${attributes || 'no pass'}`, async () => {
      await create({ mark, attributes });
      const { frame } = await launch();
      await play(frame, LOSS);
      await next(frame);
      await play(frame, WIN);
      assert.deepEqual(course.result, [status, 50]);
    });
  }
});

describe('practice', () => {
  async function failTheOnlyGame() {
    await create({ games: puzzle('A') });
    const pupil = await launch();
    await play(pupil.frame, LOSS);
    await next(pupil.frame);
    return pupil;
  }

  it('writes nothing in a preview, and leaves nothing to be handed in', async () => {
    await create();
    const preview = await launch('?preview');
    await preview.says('This is practice');
    await play(preview.frame, WIN);
    await next(preview.frame);
    await play(preview.frame, [4]);
    await preview.page.goto('about:blank');
    const { frame, settled } = await launch();
    await settled();
    assert.deepEqual(course.result, ['incomplete', undefined]);
    await play(frame, WIN);
    await next(frame);
    assert.equal(await play(frame, []), 0);
  });

  it('leaves a grade of 0 as it is in a review', async () => {
    const pupil = await failTheOnlyGame();
    await pupil.leave();
    const stored = { ...course.stored };
    assert.deepEqual(course.result, ['failed', 0]);
    const review = await launch();
    await review.frame.$eval('playtags-series', (series) => series.go(0));
    await play(review.frame, WIN);
    assert.equal((await stateOf(review.frame)).grade, 100);
    assert.equal((await review.alerts()).length, 1);
    await next(review.frame);
    const final = await see(review.frame, 'playtags-series >>> .final');
    assert.doesNotMatch(await final.evaluate((final) => final.textContent), /passed|To pass/);
    await review.leave();
    assert.deepEqual([course.stored, await review.page.evaluate('commits')], [stored, []]);
  });

  it('tells of a better grade that was lost before the attempt closed', async () => {
    const pupil = await failTheOnlyGame();
    await pupil.settled();
    course.line = 'lost';
    await pupil.frame.$eval('playtags-series', (series) => series.go(0));
    await pupil.frame.$eval('sliding-puzzle', async (game) => {
      while (game.state.phase === 'loading') await new Promise(requestAnimationFrame);
      game.restart();
    });
    await play(pupil.frame, WIN);
    await pupil.leave();
    course.line = 'up';
    await (await launch()).says('your earlier grade of 100%');
  });
});

it('never commits while an arcade game runs, but when it stops', async () => {
  await create({ games: `${puzzle('A')}<snake-game mode="wrap"></snake-game>` });
  const { page, frame, says, leave } = await launch();
  course.line = 'refused';
  await play(frame, WIN);
  await says('does not have your result yet');
  await next(frame);
  await frame.$eval('snake-game', async (game) => {
    game.start();
    while (!(game.state.timeMs > 6000) && game.state.phase !== 'over')
      await new Promise(requestAnimationFrame);
  });
  course.line = 'up';
  await frame.$eval('snake-game', (game) => game.pause());
  // The snake is a break, so the puzzle is the whole grade.
  assert.deepEqual(course.result, ['incomplete', 100]);
  assert.match(course.stored['cmi.suspend_data'], /"snake-game"/);
  const phases = (await page.evaluate('commits')) as string[];
  assert.deepEqual([phases.includes('playing'), phases.at(-1)], [false, 'paused']);
  await leave();
});
