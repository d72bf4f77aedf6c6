/** Which edits keep a game its players' results, and which days new photos replace. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import './facts.js';
import { sentenceOf } from '../../builder/material/sentence.js';
import { newEntry } from '../../builder/project/game-edits.js';
import { issue, withIssueOf } from '../../builder/project/issuing.js';
import { withPhotos } from '../../builder/project/list-edits.js';
import { withEntry, type Entry, type Project } from '../../builder/project/project.js';
import { setupOf } from '../../builder/project/to-setup.js';
import { treeOf } from '../../builder/setup/tree.js';

const asking = (text: string) => ({ rows: text.split(', ').map((line) => line.split('=')) });
const saying = (text: string) => ({ sentence: sentenceOf(text) });
const lesson = (material: Partial<Entry>): Project => ({
  key: 'k',
  job: 'quiz',
  extras: {},
  games: [newEntry('tile-puzzle', material)],
});
const edited = (project: Project, material: Partial<Entry>) =>
  withEntry(project, 0, (entry) => ({ ...entry, ...material }));

describe('a game that is taken away again', () => {
  const cases: [string, Partial<Entry>, Partial<Entry>, keeps: boolean][] = [
    [
      'a typo in every question',
      asking('le chta=cat, le chein=dog'),
      asking('le chat=cat, le chien=dog'),
      true,
    ],
    ['a corrected answer', asking('7x8=54, 6x7=41'), asking('7x8=56, 6x7=42'), true],
    ['most questions cut', asking('a=1, b=2, c=3, d=4, e=5'), asking('a=1, b=2'), true],
    [
      'a typo in a sentence with no spaces',
      saying('我喜欢听音月。'),
      saying('我喜欢听音乐。'),
      true,
    ],
    [
      'new questions with the same answers',
      asking('Cats fly=no, Dogs bark=yes'),
      asking('Ice is hot=no, Water is wet=yes'),
      false,
    ],
    ['new sums', asking('2 + 3=5, 4 + 1=5, 3 + 3=6'), asking('2 + 4=6, 1 + 5=6, 9 - 4=5'), false],
    ['another sentence', saying('The cat is big.'), saying('The dog is small.'), false],
    ['a few more questions', asking('a=1, b=2'), asking('a=1, b=2, c=3, d=4'), true],
    ['more new questions than old', asking('a=1, b=2'), asking('a=1, b=2, c=3, d=4, e=5'), false],
    ['questions that it did not have', {}, asking('a=1, b=2'), false],
  ];
  for (const [name, before, after, keeps] of cases) {
    it(`${keeps ? 'keeps its id' : 'is a new game'} with ${name}`, () => {
      const first = issue(lesson(before));
      assert.equal(issue(edited(first, after)).games[0].id === first.games[0].id, keeps);
    });
  }

  it('knows that its questions have been moved or replaced', () => {
    const first = issue(lesson(asking('a=1, b=1')));
    const isReordered = (text: string) =>
      !!issue(edited(first, asking(text))).games[0].issued!.isReordered;
    assert.deepEqual(['a=1, b=1, c=2', 'b=1, a=1', 'a=1, c=2'].map(isReordered), [
      false,
      true,
      true,
    ]);
  });

  it('has, after an undo, the id that those very questions were given out under', () => {
    const first = issue(lesson(asking('a=1, b=2')));
    for (const questions of ['c=3, d=4', 'a=1, b=2, c=3, d=4, e=5']) {
      const replaced = edited(first, asking(questions));
      const retitled = { ...replaced, extras: { title: 'Week 2' } };
      const second = issue(retitled);
      const idAfterUndoTo = (step: Project) =>
        issue(withIssueOf(step, second, retitled)).games[0].id;
      assert.deepEqual([replaced, first].map(idAfterUndoTo), [
        second.games[0].id,
        first.games[0].id,
      ]);
    }
  });
});

it('takes a pass mark of only spaces for none', () => {
  const project = { ...lesson(asking('a=1, b=2')), extras: { 'ask-name': '', pass: ' ' } };
  assert.equal(treeOf(setupOf(project)).attributes!.pass, '60');
});

it('drops of a calendar’s example only the days that the author has not touched', () => {
  const photo = { name: 'fox.svg', data: 'data:', isExample: true };
  const day = (material?: Partial<Entry>) =>
    newEntry('jigsaw-board', { photo, attributes: { headline: 'Fox' }, ...material });
  const games = [
    day(),
    day(),
    day(asking('a=1, b=2')),
    day({ game: 'snake-game' }),
    day({ attributes: { headline: 'Mine' } }),
  ];
  const next = withPhotos({ key: 'k', job: 'calendar', extras: {}, games }, [
    { name: 'cat.jpg', data: 'data:' },
  ]);
  assert.deepEqual(
    next.games.map(({ id }) => games.findIndex((game) => game.id === id)),
    [0, 2, 3, 4],
  );
});
