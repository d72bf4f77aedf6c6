/** Lists as teachers write them. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readList, writeList } from '../../src/engine/questions/list.js';
import { createRandom } from '../../src/engine/random.js';

const rows = (input) => readList(input).map(({ text, right, wrong }) => [text, right, ...wrong]);
const CLEAN = [
  ['le chat', 'the cat'],
  ['7 × 8', '56', '54', '63'],
  ['l’été', 'summer'],
];

const SAME = {
  'one line': 'le chat|the cat||7 × 8|56|54|63||l’été|summer',
  'an indented attribute':
    '\n    le chat  | the cat\n\n    7 × 8 | 56 | 54 | 63\n    l’été | summer\n  ',
  'indented by tabs': '\n\t\tle chat\tthe cat\n\t\t7 × 8\t56\t54\t63\n\t\tl’été\tsummer\n\t',
  'bars padded by tabs': 'le chat\t\t|\tthe cat\n7 × 8\t| 56\t| 54\t| 63\nl’été\t|summer',
  'a spreadsheet on Windows':
    '\ufeffle chat\tthe cat\t\t\r\n\t\t\t\r\n7 × 8\t56\t54\t63\r\nl’été\tsummer\t\t\r\n',
  'quoted cells': '"le\nchat"\t"the cat"\n"7 × 8"\t56\t54\t"63"\nl’été\t"summer"',
  'an empty wrong answer': 'le chat\tthe cat\n7 × 8\t56\t\t54\t63\nl’été\tsummer',
  'a Markdown table':
    '| Q | A |\n|---|:---:|\n| le chat | the cat |\n| 7 × 8 | 56 | 54 | 63 |\n| l’été | summer |',
  "a word processor's":
    '“le\u00a0chat｜the cat\u20287 × 8 | 56 | 54 | 63\u2028l’e\u0301te\u0301 | summer\u200b”',
  'repeated wrong answers': 'le chat|the cat|the cat\n7 × 8|56|54|63|54\nl’été|summer',
  'rows from a script': [['le chat', 'the cat', null], [], ['7 × 8', 56, 54, 63], 'l’été | summer'],
};
for (const [name, input] of Object.entries(SAME))
  it(`reads the same from ${name}`, () => assert.deepEqual(rows(input), CLEAN));

it('keeps text as text', () => {
  assert.deepEqual(rows('\\|-3\\| | 3 | a\\\\ | C:\\dir || "Hi" | <b>&amp;</b>'), [
    ['|-3|', '3', 'a\\', 'C:\\dir'],
    ['"Hi"', '<b>&amp;</b>'],
  ]);
  assert.deepEqual(rows('"He said ""a|b"""\t"""no"""\n5" nail\t👩‍👩‍👧\nقطة\t猫'), [
    ['He said "a|b"', '"no"'],
    ['5" nail', '👩‍👩‍👧'],
    ['قطة', '猫'],
  ]);
  assert.deepEqual(rows('"Hi"\t| "Salut" | 0'), [['"Hi"', '"Salut"', '0']]);
});

const many = (count: number) =>
  Array.from({ length: count }, (_, at) => `q${at}|a${at}`).join('\n');
const REFUSED: [input: any, message: RegExp][] = [
  ['\n a|b\n\n c\n', /^line 3, "c", has no answer$/],
  ['le chat,the cat', /^line 1, "le chat,the cat", has no answer$/],
  ['a\tb\nc\t\twrong', /^line 2, "c", has an empty cell for its answer$/],
  ['"a\nb"\tc\nd', /^line 2, /],
  ['a|b|c|d|e|f', /^line 1, "a", has more than 3 wrong/],
  [`a|b\nc|${'x'.repeat(201)}`, /^line 2, "c", has a cell of over 200/],
  [many(201), /^line 201, "q200", is past the limit of 200/],
  ['a|b', /^line 1, "a", has no other answer/],
  ["a|don’t\nb|don't", /^line 1, "a", has no other answer/],
  ['a|b|c\nsame|x\nsame|b', /^line 2, "same", has no other answer/],
  [[['', 'b']], /^line 1, "", has no question/],
  [[['a', {}]], /^line 1 is not a list/],
  [' | \n', /has no question/],
  ['"'.repeat(1_000_001), /too long/],
];
for (const [input, message] of REFUSED)
  it(`refuses ${message}`, () => assert.throws(() => readList(input), { message }));

it('takes 200 questions with cells of 200 characters', () => {
  assert.equal(readList(many(200)).length, 200);
  assert.equal(readList(`${'🐈'.repeat(200)}|a|b`).length, 1);
});

it('reads what it has written, whatever the cells hold', () => {
  const random = createRandom('lists', 'test');
  const pieces = [
    'a',
    'b',
    ' ',
    '|',
    '||',
    '\\',
    '"',
    '“',
    '”',
    '„',
    '｜',
    '---',
    '\t',
    '\n',
    '{',
    '🐈',
  ];
  const cell = () =>
    Array.from({ length: 1 + random.below(3) }, () => pieces[random.below(pieces.length)]).join('');
  let count = 0;
  for (let round = 0; round < 4000; round++) {
    const typed = Array.from({ length: 1 + random.below(3) }, () => [cell(), cell(), cell()]);
    let list;
    try {
      list = readList(typed);
    } catch {
      continue;
    }
    assert.deepEqual(readList(writeList(list)), list, JSON.stringify(typed));
    count++;
  }
  assert.ok(count > 1000);
  assert.equal(
    rows(
      writeList(
        readList([
          ['a', 'b'],
          ['---', '---'],
        ]),
      ),
    ).length,
    2,
  );
});
