// What released rules get from the kit. A change that fails here would change players' saved games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as kit from '../../src/kit/rules.js';

const grid = { cols: 4, rows: 3 };
const read = (field, ...inputs) =>
  inputs.map((input) => kit.readField('x', field, input, () => {}));
const readAll = (fields, ...inputs) => Object.values(fields).map((field) => read(field, ...inputs));
const limits = { timeLimit: 1, moveLimit: 2, hints: 3, goal: 4, speed: 5 };

const PINS: Record<string, [actual: unknown, released: unknown]> = {
  DIRECTIONS: [kit.DIRECTIONS, ['up', 'right', 'down', 'left']],
  STEPS: [kit.STEPS, { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }],
  cellAt: [
    [kit.cellAt(grid, 3, 2), kit.cellAt(grid, 4, 0)],
    [11, -1],
  ],
  colOf: [kit.colOf(grid, 6), 2],
  rowOf: [kit.rowOf(grid, 6), 1],
  neighbor: [kit.DIRECTIONS.map((way) => kit.neighbor(grid, 7, way)), [3, -1, 11, 6]],
  stepsApart: [kit.stepsApart(grid, 3, 8), 5],
  clamp: [
    [kit.clamp(0, 1, 2), kit.clamp(3, 1, 2), kit.clamp(0, 2, 1)],
    [1, 2, 2],
  ],
  easeOut: [[-1, 0.5, 2].map(kit.easeOut), [0, 0.875, 1]],
  lerp: [kit.lerp(2, 4, 0.25), 2.5],
  range: [kit.range(3.5), [0, 1, 2]],
  isIndex: [[-1, 0, 0.5, '1', 2, 3].filter((value) => kit.isIndex(value, 3)), [0, 2]],
  createRandom: [kit.createRandom('playtags', 'deal').below(1_000_000), 280596],
  shuffle: [
    kit.shuffle(kit.range(8), kit.createRandom('playtags', 'deal')),
    [0, 7, 3, 4, 5, 6, 1, 2],
  ],
  readAlike: [
    [[], [[1, 2.25]]].map((alike) => kit.readAlike(alike, 3)),
    [{}, { alike: [[1, 2.25]] }],
  ],
  looksOf: [[0, 1].map((turn) => kit.looksOf(3, [[1, 2.25]])(2, turn)), [8, 4]],
  questionsField: [
    read(kit.questionsField, null, ' a|b', [['a', 1]], 7),
    [null, ' a|b', [['a', 1]], null],
  ],
  plain: [kit.plain(' “Ａb” '), 'ab'],
  countField: [read(kit.countField(1, 5000, 7), null, '1,000', 9999), [7, 1000, 5000]],
  keywordField: [read(kit.keywordField(['a', 'b'], { c: 'b' }), null, 'C'), ['a', 'b']],
  switchField: [read(kit.switchField('x'), null, '', 'x', false), [false, true, true, false]],
  textField: [read(kit.textField, null, ' A '), [null, 'A']],
  timeField: [read(kit.timeField(600), 0, 1.5, '1:30'), [null, 1.5, 90]],
  wordsField: [read(kit.wordsField(['b', 'a'], null), ['b', 'a'], []), [['a', 'b'], []]],
  gridFields: [read(kit.gridFields(2, 9).size, '4x4', '5 by 3'), [4, '5x3']],
  chosenSides: [kit.chosenSides({ size: '5x3', rows: 4, cols: null }), { cols: 5, rows: 4 }],
  arcadeFields: [
    readAll(kit.arcadeFields, null, 1e9),
    [
      [null, 86_400],
      [null, 1e8],
      [1, 10],
    ],
  ],
  puzzleFields: [
    readAll(kit.puzzleFields, null, 1e9),
    [
      [null, 86_400],
      [null, 1e6],
      [null, 1e6],
    ],
  ],
  arcadeLimits: [kit.arcadeLimits(limits), { timeLimit: 1, goal: 4, speed: 5 }],
  puzzleLimits: [kit.puzzleLimits(limits), { timeLimit: 1, moveLimit: 2, hints: 3 }],
};

for (const [name, [actual, released]] of Object.entries(PINS)) {
  test(`${name} gives what it gave when released`, () => assert.deepEqual(actual, released));
}

test('nothing reaches the rules unpinned', () => {
  // The stored records pin the two runners, and the questions. The rest only report bad input.
  const others = [
    'Refusal',
    'arcadeEngine',
    'askOnCards',
    'asking',
    'dealQuiz',
    'puzzleEngine',
    'quote',
    'readField',
    'throwRangeError',
  ];
  assert.deepEqual(
    Object.keys(kit)
      .filter((name) => !(name in PINS))
      .sort(),
    others,
  );
});
