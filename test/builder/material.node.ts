import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import './facts.js';
import { nameFromFile } from '../../builder/material/assets.js';
import {
  readTable,
  readTextTable,
  tableProblems,
  writeTable,
} from '../../builder/material/question-table.js';
import {
  retyped,
  sentenceOf,
  tilesOf,
  toggleCut,
  writeSentence,
  type Sentence,
} from '../../builder/material/sentence.js';
import { startOfDay } from '../../builder/project/days.js';
import { readList } from '../../src/engine/questions/list.js';
import { readWords } from '../../src/games/tile-puzzle/rules/words.js';

const SEEDED = { seed: 31, numRuns: 300 };
const tiles = (sentence: Sentence) => tilesOf(sentence).map(({ text }) => text);
const typed = fc.string({ unit: fc.constantFrom(...'ab  |\\{}“,é?😀'), maxLength: 12 });

describe('a table of questions', () => {
  const lists = {
    tabs: 'a, b\t1,5\r\nc - d\t2,5\r\n',
    'empty rows and columns': '\t\t\n\ta, b\t\t1,5\t\n\n\tc - d\t\t2,5',
    semicolons: 'sep=;\ra, b;1,5\rc - d;2,5',
    commas: '\ufeff"a, b","1,5"\nc - d,"2,5"\n,\n',
    'a Markdown table': '| Q | A |\n|---|---|\n| a, b | 1,5 |\n| c - d | 2,5 |',
    'equals signs': 'a, b = 1,5\nc - d = 2,5',
    'a cell of two lines': '"a,\nb"\t1,5\nc - d\t\u00a02,5 ',
  };
  for (const [name, text] of Object.entries(lists))
    it(`is read from ${name}`, () =>
      assert.deepEqual(readTable(text), [
        ['a, b', '1,5'],
        ['c - d', '2,5'],
      ]));

  it('keeps every row of a paste whose cells begin with a quote', () => {
    assert.deepEqual(readTable('"Hi" in French\tsalut\n"Bye\tsalut !\nYes\toui'), [
      ['"Hi" in French', 'salut'],
      ['"Bye', 'salut !'],
      ['Yes', 'oui'],
    ]);
  });

  it('has a problem just where a game would refuse it, or read it otherwise', () => {
    fc.assert(
      fc.property(fc.array(fc.array(typed, { maxLength: 6 }), { maxLength: 4 }), (rows) => {
        if (tableProblems(rows).length) assert.throws(() => readList(rows));
        else assert.deepEqual(readList(writeTable(rows)), readList(rows));
      }),
      SEEDED,
    );
  });
});

describe('a sentence', () => {
  it('is cut at its words, in any script', () => {
    assert.deepEqual(tiles(sentenceOf(' Il dit : « Où est-il ? » ')), [
      'Il',
      'dit :',
      '« Où',
      'est-il ? »',
    ]);
    assert.deepEqual(tiles(sentenceOf('我喜欢音乐。')), ['我', '喜欢', '音乐。']);
  });

  it('is cut the same however it was typed', () => {
    fc.assert(
      fc.property(typed, typed, (before, text) =>
        assert.deepEqual(tiles(retyped(sentenceOf(before), text)), tiles(sentenceOf(text))),
      ),
      SEEDED,
    );
  });

  it('keeps a join through a correction elsewhere', () => {
    const joined = toggleCut(sentenceOf('I lve New York'), 10);
    assert.deepEqual(tiles(retyped(joined, 'I love New York')), ['I', 'love', 'New York']);
  });

  it('reaches the game as it shows', () => {
    fc.assert(
      fc.property(typed, (text) => {
        const sentence = sentenceOf(text);
        assert.deepEqual(
          readWords(writeSentence(sentence))
            .flat()
            .map(({ text }) => text),
          tiles(sentence).map((tile) => tile.replace(/ +/g, ' ')),
        );
      }),
      SEEDED,
    );
  });
});

it('refuses a file that is too large, and never reads only its start', async () => {
  const file = new File(['CODE\n'.repeat(800_001)], 'codes.csv');
  await assert.rejects(readTextTable(file), /“codes.csv” is larger than 4.0 MB/);
});

it('names a photo after its file, unless a camera did', () => {
  const names = [
    '03_snow-man.jpg',
    '1066 and all that.png',
    'IMG_2041.HEIC',
    'PXL_20261201_0815.jpg',
    '12.jpg',
    'IMG-20261201-WA0003.jpg',
  ];
  assert.deepEqual(names.map(nameFromFile), [
    'Snow man',
    '1066 and all that',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

it('begins a day at its own midnight, also when the clocks change', () => {
  assert.equal(startOfDay('2027-04-04', 'Australia/Sydney'), '2027-04-04T00:00:00+11:00');
  assert.equal(startOfDay('2027-03-15', 'America/New_York'), '2027-03-15T00:00:00-04:00');
  assert.equal(startOfDay('2027-01-01', 'UTC'), '2027-01-01T00:00:00+00:00');
});
