import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import Papa from 'papaparse';
import './facts.js';
import { csvOf } from '../../builder/results/csv.js';
import { missedIn, tally } from '../../builder/results/tally.js';
import { game, result } from './handed-in.js';

const PROJECT: any = {
  key: 'week',
  extras: { title: 'Week 1' },
  games: ['a', 'b'].map((id) => ({
    id: `was-${id}`,
    game: 'snake-game',
    attributes: { headline: id.toUpperCase() },
    slotted: [],
    issued: {
      game: 'snake-game',
      lines: [
        ['un', 'one'],
        ['deux', 'two'],
      ],
    },
  })),
};

const read = (...texts: string[]) => tally(texts.join('\n\nSent from my phone\n'), [PROJECT]);
const summary = ({ lessons: [{ pupils }] }: ReturnType<typeof tally>) =>
  pupils.map(({ name, grade, flags }) => [name, grade, flags.length]);

describe('class results', () => {
  it('count a repeat once, and of a pupil who went on, the furthest, in any order', () => {
    const half = result('Zoë', [game('a', [1]), game('b')]);
    const whole = result('zoë ', [game('a', [1], { best: 100, tries: 2 }), game('b', [])]);
    for (const texts of [
      [half, whole, whole],
      [whole, half, whole.replace(/^/gm, '> ')],
    ]) {
      const found = read(...texts);
      assert.deepEqual([summary(found), found.repeats], [[['zoë ', 87, 0]], 2]);
    }
  });

  it('show both of two different first tries under one name', () => {
    const found = read(
      result('Ali', [game('a', [0, 1]), game('b')]),
      result('Ali', [game('a', []), game('b')]),
    );
    assert.deepEqual(summary(found), [
      ['Ali', 25, 1],
      ['Ali', 50, 1],
    ]);
  });

  it('keep both of those when an earlier one, which either may go on from, comes last', () => {
    const found = read(
      result('Ali', [game('a', []), game('b', [0, 1])]),
      result('Ali', [game('a', []), game('b', [])]),
      result('Ali', [game('a', []), game('b')]),
    );
    assert.deepEqual(summary(found).sort(), [
      ['Ali', 100, 1],
      ['Ali', 75, 1],
    ]);
  });

  it('drop no result of a game that has been replaced since', () => {
    const found = read(
      result('Ali', [game('a', []), game('z', [0])]),
      result('Ali', [game('a', []), game('b', [])]),
    );
    assert.deepEqual(summary(found), [
      ['Ali', 87, 1],
      ['Ali', 100, 1],
    ]);
  });

  it('flag changed words with what they said, and leave a changed code out', () => {
    const own = result('Ali', [game('a', [0, 1]), game('b', [])]);
    const found = read(
      own,
      own.replace('Ali', 'Bo'),
      result('Cy', [game('a', [])]).replace(/\(\w/, '(Z'),
    );
    assert.deepEqual(summary(found), [['Ali', 75, 1]]);
    assert.match(found.lessons[0].pupils[0].flags[0], /“Bo – Week 1 – Grade 75%”/);
    assert.deepEqual(found.unreadable, ['Cy – Week 1 – Grade 100%']);
  });

  it('keep apart another lesson, and the same one with all its games replaced', () => {
    const { lessons } = read(
      result('Cy', [game('a', [])], 'other'),
      result('Di', [game('z', [])]),
      result('Ali', [game('a', [])]),
      result('Bo', [game('b', [])]),
    );
    assert.deepEqual(
      lessons.map(({ isKnown, pupils }) => [isKnown, pupils.map(({ name }) => name).join()]),
      [
        [true, 'Ali,Bo'],
        [false, 'Cy'],
        [false, 'Di'],
      ],
    );
  });

  it('name the questions most missed', () => {
    const { lessons } = read(
      result('Ali', [game('a', [0, 1]), game('b')]),
      result('Bo', [game('a', [1]), game('b', [])]),
    );
    assert.deepEqual(missedIn(lessons[0]), [
      { game: 'A', question: 'deux', answer: 'two', count: 2, of: 2 },
      { game: 'A', question: 'un', answer: 'one', count: 1, of: 2 },
    ]);
  });

  it('give a CSV in which names stay text', () => {
    const names = ['=1+1', '@cy', '-Di', '007', '1/2', 'May 5', 'TRUE', 'Zoë "Z", 李', 'May'];
    const [lesson] = read(
      ...names.map((name) => result(name, [game('a', [1]), game('b')])),
    ).lessons;
    const [headings, ...rows] = Papa.parse<string[]>(csvOf(lesson, 'en').trimEnd()).data;
    assert.deepEqual(
      rows.map(([name]) => name).sort(),
      names.map((name, at) => (at < 7 ? `'${name}` : name)).sort(),
    );
    assert.deepEqual(
      [headings[2], rows[0].slice(1)],
      ['Game 1, A: first', ['37', '75', '75', '1', '', '', '0', '']],
    );
    assert.match(csvOf(lesson, 'de'), /^\ufeffName;Grade;/);
  });
});
