import assert from 'node:assert/strict';
import { it } from 'node:test';
import { resumeAttempt } from '../../src/wrappers/series/attempt.js';
import { readSuspendData } from '../../src/wrappers/series/suspend-data.js';

const entries = { here: { standing: 3, result: null } };
const here = { entries, place: 'here', suspendData: '2|old|5|here|here,3|{}', isMarked: true };
const unmarked = { ...here, isMarked: false, isUnreported: true };

const CASES: [string, string, object | undefined, [string, string | undefined, boolean]][] = [
  ['a first visit', '', undefined, ['', undefined, true]],
  ['a new computer', '2|old|9|there|there,3|', undefined, ['there', 'there', false]],
  ['a result that was lost', '2|old|1|||', here, ['here', 'here', false]],
  ['later play elsewhere', '2|old|9|there|there,3|', here, ['here,there', 'there', false]],
  ['a cleared attempt', '', { ...here, isUnreported: true }, ['', undefined, true]],
  ['one cleared and begun elsewhere', '2|new|9|there|there,3|', here, ['there', 'there', true]],
  ['a marker that never arrived', '', unmarked, ['here', 'here', false]],
  ['progress of 1.1.0', '1|there|there,3|', { entries }, ['there', 'there', false]],
  [
    'a result that 1.1.0 could not send',
    '',
    { entries, isUnreported: true },
    ['here', undefined, false],
  ],
  ['an attempt of 1.1.0 that was cleared', '', { entries }, ['', undefined, true]],
];

for (const [name, fromCourse, stored, expected] of CASES) {
  it(`resumes rightly after ${name}`, () => {
    const { progress, isCleared } = resumeAttempt(readSuspendData(fromCourse), stored as never);
    assert.deepEqual(
      [`${Object.keys(progress.entries).sort()}`, progress.place, isCleared],
      expected,
    );
  });
}
