import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, verify } from '../../../src/engine.js';
import { dealWith, readOptions } from '../../../src/engine/deal.js';
import { TilePlanner } from '../../../src/games/tile-puzzle/assist/planner.js';
import { tileEngine } from '../../../src/games/tile-puzzle/rules/index.js';
import {
  equalWords,
  readWords,
  tileWordsField,
} from '../../../src/games/tile-puzzle/rules/words.js';
import { fc } from '../../support/property.js';

const { rules } = tileEngine;
const deal = (seed, options, setup = {}) =>
  tileEngine.create(dealWith(rules, `${seed}`, readOptions(rules, options), setup));
const gridOf = (options) => {
  const { cols, rows } = readOptions(rules, options);
  return `${cols}x${rows}`;
};
const numbered = (count) => Array.from({ length: count }, (_, index) => index).join('|');

test('words as people type them are the same words', () => {
  for (const typed of [
    'café|b||c|d {1}',
    '\n  café | b\r\n  c | d{ 1 }\n',
    '| café | b |\n\n| c | d {1} |',
    '“cafe\u0301\u00a0| b || c | d {1}”',
    '\ufeffcafé｜b｜｜c｜d｛1｝',
    [
      ['café', 'b'],
      ['c', 'd {1}'],
    ],
  ])
    assert.equal(tileWordsField.parse(typed), 'café | b || c | d {1}', JSON.stringify(typed));
});

test('tabs part words, as a spreadsheet gives them', () => {
  for (const typed of [
    '2\t4\t6\n3\t6\t9',
    '2\t4\t6\r\n3\t6\t9\r\n',
    '2\t4\t6\r3\t6\t9',
    '2\t4\t6\t\t\n3\t6\t9\t\t\n\t\t\t\t\n',
    '\n\t\t2\t4\t6\n\t\t3\t6\t9\n\t',
    '2\t\t4 \t 6\n3\t\u200b\t6\t9',
    '\t|\t2\t|\t4\t|\t6\t|\t\n3\t| 6 |\t9',
    '2\t4 | 6\t||\t3 | 6\t9',
    '“2\t4\t6\n3\t6\t9”',
  ]) {
    assert.equal(tileWordsField.parse(typed), '2 | 4 | 6 || 3 | 6 | 9', JSON.stringify(typed));
    assert.equal(gridOf({ words: typed }), '3x2');
  }
});

test('a tab parts neither a word from its key, nor an item of a list', () => {
  assert.equal(tileWordsField.parse('2×2\t{4}\t3+1\t\t{4}\t5'), '2×2 {4} | 3+1 {4} | 5');
  assert.equal(tileWordsField.parse(['a\tb', 'c']), 'a b | c');
  assert.equal(tileWordsField.parse('C:\\\tD:\\'), 'C:\\\\ | D:\\\\');
});

test("a spreadsheet's cell of several lines is one word, and other quotes stay", () => {
  assert.equal(tileWordsField.parse('a\t"b\n""c"""\t"d"'), 'a | b "c" | "d"');
  assert.equal(tileWordsField.parse('"a\tb\nc\td"'), '"a | b || c | d"');
  assert.equal(tileWordsField.parse('\t"a\n\tb"'), '"a || b"');
  assert.equal(tileWordsField.parse('"a\nb"'), '"a || b"');
});

test('a backslash escapes, and stays where it has nothing to escape', () => {
  const [row] = readWords(tileWordsField.parse('a\\|b | \\{1\\} | C:\\temp | \\\\ | {x} y')!);
  assert.deepEqual(
    row.map(({ text, key }) => text + key),
    ['a|b', '{1}', 'C:\\temp', '\\', '{x} y'],
  );
});

test('whatever is accepted is read back as itself', () => {
  const unit = fc.constantFrom(...'ab|||\\{}“”｜ \n\t"😀');
  let accepted = 0;
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (typed) => {
      let words;
      try {
        words = tileWordsField.parse(typed);
      } catch (error) {
        return assert.ok(error instanceof RangeError);
      }
      accepted++;
      assert.equal(tileWordsField.parse(words), words);
    }),
    { numRuns: 5000 },
  );
  assert.ok(accepted > 300);
});

test('the grid follows the rows, the size or the count', () => {
  assert.equal(gridOf({ words: 'a|b|c' }), '3x1');
  assert.equal(gridOf({ words: 'a\nb\nc' }), '1x3');
  assert.equal(gridOf({ words: 'a|b|c||d|e|f' }), '3x2');
  assert.equal(gridOf({ words: numbered(6), size: '2x3' }), '2x3');
  assert.equal(gridOf({ words: numbered(6), rows: 1 }), '6x1');
  assert.equal(gridOf({ words: numbered(6), cols: 3 }), '3x2');
  assert.equal(gridOf({ words: numbered(144) }), '12x12');
});

test('each refusal names its cause', () => {
  for (const [options, cause] of [
    [{ words: 'the cat sat' }, /no \| between/],
    [{ words: 'a | | b' }, /a word is empty/],
    [{ words: 'a | {1}' }, /only a key/],
    [{ words: 'a | b || c' }, /row 1 has 2 and row 2 has 1/],
    [{ words: 'a\t\tc\nd\te\tf' }, /row 1 has 2 and row 2 has 3/],
    [{ words: 'a | a' }, /all the words are equal/],
    [{ words: 'a {1} | b {1} | b' }, /all the words are equal/],
    [{ words: numbered(145) }, /145 words/],
    [{ words: numbered(37) }, /37 words fill no grid/],
    [{ words: `a | ${'b'.repeat(201)}` }, /longer than 200/],
    [{ words: 'a|'.repeat(1e6) }, /too long/],
    [{ words: numbered(5), size: 2 }, /5 words do not fill 2 columns and 2 rows/],
    [{ words: 'a | b', rotate: true }, /upright/],
    [{ rows: 1 }, /rows="1" was refused/],
    [{ size: '5x1' }, /size="5x1" was refused/],
  ] as const)
    assert.throws(() => readOptions(rules, options), cause);
});

test('a key or the same text makes words equal', () => {
  const words = readWords('1+1 | 2×2 {4} | 3+1 {4} | 4 | The | the | the').flat();
  assert.deepEqual(equalWords(words), [
    [1, 2],
    [5, 6],
  ]);
});

test('no deal starts solved, hints take par moves, and the win verifies without alike', () => {
  const list = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e'), { minLength: 2, maxLength: 12 });
  const swap = fc.constantFrom('any', 'neighbors');
  fc.assert(
    fc.property(fc.nat(), list, swap, fc.boolean(), (seed, words, swap, lock) => {
      fc.pre(new Set(words).size > 1);
      const options = { words, swap, lock, rows: words.length % 2 ? 1 : 2 };
      const game = deal(seed, options, { alike: [words.map((_, index) => index)] });
      const shown = () => game.world.tiles.map((tile) => words[tile]);
      assert.notDeepEqual(shown(), words);
      const planner = new TilePlanner();
      while (game.phase === 'playing') assert.ok(game.act(planner.next(game.world)!));
      assert.deepEqual(shown(), words);
      assert.equal(game.moves, game.world.par);
      const verdict = verify(game.save(), { expect: { options } });
      assert.deepEqual([verdict.phase, verdict.stars], ['solved', 3]);
    }),
  );
});

test('a server refuses a record of other words, and a picture records none', () => {
  const record = createGame('tile-puzzle', { seed: 'a', words: 'a | b | c' }).save();
  assert.equal(verify(record, { expect: { options: { words: 'a|b|c' } } }).ok, true);
  assert.equal(verify(record, { expect: { options: { words: 'a|c|b' } } }).ok, false);
  assert.ok(!('words' in createGame('tile-puzzle', { seed: 'a' }).save().options));
});

test('a seed gives the same deal and par in every release', () => {
  for (const [swap, tiles, par] of [
    ['any', [5, 4, 0, 2, 3, 1], 3],
    ['neighbors', [2, 3, 1, 4, 5, 0], 3],
  ]) {
    const words = 'a | b | a || c {1} | d {1} | e';
    const { state } = createGame('tile-puzzle', { seed: 'a', words, swap });
    assert.deepEqual([state.tiles, state.par], [tiles, par]);
  }
});
