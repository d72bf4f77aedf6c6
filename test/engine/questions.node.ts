/** What all games with questions share, played on the sliding puzzle and the jigsaw. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createGame, solveSliding, verify } from '../../src/engine.js';
import { readList } from '../../src/engine/questions/list.js';
import { Quiz } from '../../src/engine/questions/quiz.js';
import { slidingEngine } from '../../src/games/sliding-puzzle/rules/index.js';
import { Replay } from '../../src/session/replay.js';

const listOf = (count: number) => Array.from({ length: count }, (_, at) => [`q${at}`, `a${at}`]);
const jigsaw = (questions, more = {}, setup = {}) =>
  createGame('jigsaw-board', { seed: 's', size: '5x2', questions, ...more }, setup);
const place = (game, piece: number) =>
  game.act({ type: 'drop', piece, x: (piece % 5) + 0.5, y: Math.floor(piece / 5) + 0.5 });

function answer(game, isRight: boolean): number {
  const { index, choices } = game.state.question;
  const choice = choices.findIndex((text) => (text === `a${index}`) === isRight);
  assert.ok(game.act({ type: 'answer', choice }));
  return index;
}

function finish(game, isRight = (_: number) => true) {
  for (let piece = 0; piece < 10; piece++) place(game, piece);
  while (game.state.question) {
    const { index } = game.state.question;
    answer(game, game.state.answers.some((one) => one.index === index) || isRight(index));
  }
  return game.state;
}

it('asks at even steps of the progress, and those left before the win', () => {
  const game = jigsaw(listOf(4));
  const askedAt: number[] = [];
  for (let piece = 0; piece < 10; piece++) {
    assert.equal(game.state.phase, 'playing');
    place(game, piece);
    while (game.state.question) answer(game, askedAt.push(piece + 1) > 1);
  }
  assert.deepEqual(askedAt, [2, 4, 6, 8, 10]);
  assert.deepEqual([game.state.phase, game.state.grade, game.state.moves], ['solved', 75, 10]);
});

it('brings a missed question back after three others, and grades first answers alone', () => {
  const game = jigsaw(listOf(7));
  for (let piece = 0; piece < 10; piece++) place(game, piece);
  const missed = answer(game, false);
  const [{ first }] = game.state.answers;
  const later = [1, 2, 3].map(() => answer(game, true));
  assert.ok(!later.includes(missed));
  assert.equal(answer(game, false), missed);
  const { grade, answers, stars, phase } = finish(game);
  assert.deepEqual([phase, grade, stars], ['solved', 85, 2]);
  assert.deepEqual(answers[missed], { index: missed, first, isRight: false, tries: 3 });
  const verdict = verify(game.save());
  assert.deepEqual(verdict.ok && [verdict.grade, verdict.answers], [85, answers]);
});

it('takes no answer back by an undo, which still takes back the move', () => {
  const game = jigsaw(listOf(4));
  [0, 1].forEach((piece) => place(game, piece));
  const { question } = game.state;
  assert.ok(game.undo());
  assert.deepEqual(game.state.question, question);
  answer(game, false);
  const { answers } = game.state;
  assert.ok(game.undo());
  assert.deepEqual([game.state.answers, game.state.progress], [answers, 0]);
  assert.equal(game.act({ type: 'answer', choice: 0 }), false);
  const verdict = verify(game.save());
  assert.deepEqual(verdict.ok && verdict.answers, answers);
});

it('asks the last questions although the last move is used up', () => {
  assert.equal(finish(jigsaw(listOf(3), { moveLimit: 10 })).phase, 'solved');
  const lost = finish(jigsaw(listOf(3), { moveLimit: 9 }));
  assert.deepEqual([lost.phase, lost.question], ['over', null]);
});

it('puts the right answer in every place equally often', () => {
  const counts = [0, 0, 0, 0];
  const list = readList(listOf(12));
  for (let seed = 0; seed < 20_000; seed++) {
    const quiz = new Quiz(list, `${seed}`, {});
    quiz.ask();
    const { index, choices } = quiz.asked!;
    assert.equal(new Set(choices).size, 4);
    counts[choices.indexOf(`a${index}`)]++;
  }
  for (const count of counts) assert.ok(Math.abs(count - 5000) < 200, `${counts}`);
});

it('never offers as wrong what is right for the same question, or the same answer twice', () => {
  const questions = 'big|grand || big|gros || large|grand || small|petit || red|rouge|vert';
  const offered = {};
  for (let seed = 0; seed < 30; seed++) {
    const game = jigsaw(questions, { seed });
    [0, 1].forEach((piece) => place(game, piece));
    const { index, choices } = game.state.question!;
    offered[index] = choices.sort().join();
  }
  assert.deepEqual(Object.values(offered), [
    'grand,petit,rouge',
    'gros,petit,rouge',
    'grand,gros,petit,rouge',
    'grand,gros,petit,rouge',
    'rouge,vert',
  ]);
});

it('gives a seed the same order and choices in every release', () => {
  const game = jigsaw(listOf(6));
  [0, 1].forEach((piece) => place(game, piece));
  assert.deepEqual(game.state.question, {
    index: 5,
    text: 'q5',
    choices: ['a2', 'a5', 'a4', 'a1'],
  });
});

it('keeps the answers that a deal carries, and asks only what is not done', () => {
  const answers = [
    { index: 0, first: 'a1', isRight: false, tries: 2 },
    { index: 2, first: 'a2', isRight: true, tries: 1 },
  ];
  const { grade, answers: after } = finish(jigsaw(listOf(4), {}, { answers, done: [2] }));
  assert.equal(grade, 75);
  assert.deepEqual([after[0], after[2]], [{ ...answers[0], tries: 3 }, answers[1]]);
});

it('practises only what was missed, with no puzzle, no prize and no change to the grade', () => {
  const { answers, grade } = finish(jigsaw(listOf(5)), (index) => index > 1);
  const practice = jigsaw(listOf(5), {}, { answers, practice: true });
  assert.deepEqual([answer(practice, true), answer(practice, true)].sort(), [0, 1]);
  const verdict = verify(practice.save());
  assert.deepEqual(verdict.ok && [verdict.phase, verdict.grade, verdict.assisted], [
    'solved',
    grade,
    true,
  ]);
});

it('refuses a setup that these questions could not give', () => {
  const one = { index: 0, first: 'a1', isRight: false, tries: 1 };
  const setups = [
    { answers: 'all' },
    { answers: [one, one] },
    { answers: [{ ...one, index: 9 }] },
    { answers: [{ ...one, first: '<b>' }] },
    { done: [1] },
    { practice: true },
  ];
  for (const setup of setups) assert.throws(() => jigsaw(listOf(3), {}, setup), RangeError);
  assert.equal(jigsaw(listOf(3), {}, { answers: [{ ...one, isRight: true }] }).state.grade, 0);
});

it('names the line of a bad list, and leaves a game without questions as it was', () => {
  assert.throws(() => jigsaw('a|b\nc'), /questions=.* was refused: line 2, "c", has no answer/s);
  const plain = jigsaw(null);
  assert.deepEqual(plain.save(), createGame('jigsaw-board', { seed: 's', size: '5x2' }).save());
  assert.deepEqual([plain.save().rules, 'questions' in plain.save().options], [1, false]);
  assert.deepEqual([plain.state.grade, finish(plain).grade, plain.state.answers], [0, 100, []]);
});

it('counts what answers cost against the work that verify may do', () => {
  const game = createGame('snake-game', { seed: 's', size: 60, questions: listOf(2) });
  const maxWork = 1_000_000;
  answer(game, false);
  assert.ok(verify(game.save(), { maxWork }).ok);
  for (let count = 0; count < 3; count++) answer(game, false);
  assert.match(JSON.stringify(verify(game.save(), { maxWork })), /more work than maxWork/);
});

it('scrubs a replay back through moves, undos and answers', () => {
  const game = createGame('sliding-puzzle', { seed: 's', size: 3, questions: listOf(60) });
  const states = [game.state];
  const did = (_: unknown) => states.push(game.state);
  for (const cell of solveSliding(game.state.tiles, 3).cells) {
    did(game.act({ type: 'slide', cell }));
    while (game.state.question) did(answer(game, states.length % 3 > 0));
    if (game.state.phase !== 'playing') break;
    did(game.undo());
    did(game.redo());
  }
  assert.ok(states.length > 110 && game.state.phase === 'solved');
  const replay = new Replay(slidingEngine, game.save());
  for (const position of [states.length - 1, 105, 3, 101, 99, 0]) {
    replay.seek(position);
    assert.deepEqual(replay.game.snapshot(), states[position], `${position}`);
  }
});
