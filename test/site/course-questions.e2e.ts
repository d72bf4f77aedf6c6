/** Questions in a course that behaves as Moodle does. */
import assert from 'node:assert/strict';
import { afterEach, it } from 'node:test';
import { answer, finish, jigsaw, loaded, place, stateOf } from '../features/question-kit.js';
import { until } from '../server/kit.js';
import { htmlPage } from '../support/node/index.js';
import { changeComputer } from './course-kit.js';
import { startCourse } from './moodle-like.js';
import { see, useBrowser } from './visit.js';

const visit = useBrowser();
let course: Awaited<ReturnType<typeof startCourse>>;
afterEach(() => course.close());

async function create(games: string, script = 'playtags') {
  const series = `<playtags-series report="scorm" order="any">${games}</playtags-series>`;
  course = await startCourse({
    'imsmanifest.xml': '<adlcp:masteryscore>60</adlcp:masteryscore>',
    'index.html': htmlPage(`${series}<script type="module" src="/dist/${script}.js"></script>`),
  });
}

async function launch(index = 0) {
  const page = await visit(course.url, { width: 900, height: 700 });
  const frame = await page.waitForFrame((frame) => frame.url().endsWith('index.html'));
  await see(frame, 'playtags-series >>> :is(.bar, .overview)');
  await frame.$eval('playtags-series', (series, index) => series.go(index), index);
  await loaded(frame);
  return { page, frame };
}

const NAMES = ['id', 'student_response', 'correct_responses.0.pattern', 'result'];
const interaction = (at: number) =>
  NAMES.map((name) => course.stored[`cmi.interactions.${at}.${name}`]);
const resultIs = (...result: unknown[]) =>
  until(() => `${course.result}` === `${result}`, `the result ${result}`);

for (const script of ['playtags', 'auto'])
  it(`reports each first answer under its question's own number, and resumes elsewhere: ${script}.js`, async () => {
    await create(
      `<sliding-puzzle questions="l’été 7 × 8 | a || قطة | b"></sliding-puzzle>${jigsaw(5)}`,
      script,
    );
    const first = await launch(1);
    await place(first.frame);
    const [miss, hit] = [await answer(first.frame, false), await answer(first.frame, true)];
    await until(() => interaction(2 + hit.index)[3], 'the second answer');
    const missed = [`G2_Q${miss.index + 1}_q${miss.index}`, miss.given, `a${miss.index}`, 'wrong'];
    assert.deepEqual(interaction(2 + miss.index), missed);
    assert.deepEqual(interaction(2 + hit.index).slice(1), [hit.given, hit.given, 'correct']);
    assert.deepEqual(
      [interaction(0)[0], interaction(1)],
      ['G1_Q1_l_ete_7_x_8', ['G1_Q2', undefined, undefined, undefined]],
    );
    const { answers } = await stateOf(first.frame);
    await first.page.goto(`${course.url}/dist/playtags.css`);
    await changeComputer(first.page);

    const { frame } = await launch(1);
    assert.deepEqual((await stateOf(frame)).answers, answers);
    await finish(frame);
    const after = await stateOf(frame);
    assert.deepEqual([after.grade, after.answers[hit.index].tries], [80, 1]);
    await resultIs('incomplete', 40);
    assert.deepEqual(interaction(2 + miss.index), missed);
  });

it('keeps 200 questions within what a commit and the progress may hold', async () => {
  await create(jigsaw(200));
  const { page, frame } = await launch();
  course.line = 'refused';
  await place(frame);
  await frame.evaluate(`for (let count = 0; count < 50; count++) {
    const { index, choices } = game.state.question;
    game.act({ type: 'answer', choice: choices.findIndex((text) => text !== 'a' + index) });
  }`);
  await finish(frame);
  const { grade, answers } = await stateOf(frame);
  await see(frame, 'playtags-series >>> [role=alert]');
  course.line = 'up';
  await resultIs('passed', grade);
  const told = () => answers.map(({ index }) => interaction(index));
  await until(
    () => told().every((values) => values.every((value) => value && !/^(-|neutral)$/.test(value))),
    'all answers',
  );
  assert.deepEqual(
    told().map(([, given, , result]) => [given, result === 'correct']),
    answers.map(({ first, isRight }) => [first, isRight]),
  );
  assert.ok(course.stored['cmi.suspend_data'].length < 400);
  assert.ok(page.errors.splice(0).every((error) => error.includes('status of 500')));
});

it('gives the grade to a course that has no interactions, with no warning', async () => {
  await create(jigsaw(4));
  course.takesInteractions = false;
  const { frame } = await launch();
  await place(frame);
  await answer(frame, false);
  await finish(frame);
  await resultIs('passed', 75);
  assert.deepEqual(
    [interaction(0)[0], await frame.$('playtags-series >>> [role=alert]')],
    [undefined, null],
  );
});
