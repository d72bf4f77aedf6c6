import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createGame, verify } from '../../../src/engine.js';
import { createRandom } from '../../../src/engine/random.js';
import { tileEngine } from '../../../src/games/tile-puzzle/rules/index.js';
import { Replay } from '../../../src/session/replay.js';

const listOf = (count: number) => Array.from({ length: count }, (_, at) => [`q${at}`, `a${at}`]);
const deal = (questions, more = {}, setup = {}) =>
  createGame('tile-puzzle', { seed: 's', questions, ...more }, setup);
const swap = (game, a: number, b: number) => game.act({ type: 'swap', a, b });
const check = (game) => game.act({ type: 'check' });
const answersOf = (game) => game.state.pairs.map(({ answer }) => answer);

/** Searches for an order of the loose tiles in which every answer is right, and makes it. */
function arrange(game, list = listOf(200)) {
  const { pairs, locked, tiles } = game.state;
  const cells = [...pairs.keys()].filter((cell) => !locked[cell]);
  const open = cells.filter((cell) => pairs[cell].index !== null);
  const fits = (from: number, to: number) =>
    list.some(([text, right]) => text === pairs[to].text && right === pairs[from].answer);
  const search = (taken: number[]): number[] | undefined =>
    taken.length === open.length
      ? taken
      : cells
          .filter((from) => !taken.includes(from) && fits(from, open[taken.length]))
          .map((from) => search([...taken, from]))
          .find(Boolean);
  search([])!.forEach((from, at) => swap(game, game.state.tiles.indexOf(tiles[from]), open[at]));
}

/** Leaves the first two answers in each other's places. */
function missTwo(game) {
  arrange(game);
  swap(game, 0, 1);
}

it('deals even sets of up to six, and asks every question once', () => {
  const sets = { 2: [2], 6: [6], 7: [4, 3], 12: [6, 6], 13: [5, 4, 4] };
  for (const [count, expected] of Object.entries(sets)) {
    const game = deal(listOf(+count));
    const sizes: number[] = [];
    while (game.state.phase === 'playing') {
      assert.equal(game.state.question, null);
      sizes.push(game.state.pairs!.length);
      arrange(game);
      assert.ok(check(game));
    }
    assert.deepEqual(sizes, expected);
    assert.deepEqual([game.state.grade, game.state.stars], [100, 3]);
    assert.deepEqual(
      game.state.answers.map(({ tries }) => tries),
      Array(+count).fill(1),
    );
  }
});

it('starts the right answer in every cell equally often, with spares too', () => {
  const DEALS = 1800;
  for (const list of [listOf(6), listOf(2), [['q0', 'a0', 'x', 'y', 'z']]]) {
    const cells = deal(list).state.pairs!.length;
    const counts = list.map(() => Array(cells).fill(0));
    for (let seed = 0; seed < DEALS; seed++) {
      const game = deal(list, { seed });
      counts.forEach(
        (row, at) => row[answersOf(game).indexOf(`a${game.state.pairs![at].index}`)]++,
      );
    }
    for (const count of counts.flat())
      assert.ok(Math.abs(count - DEALS / cells) < 4 * Math.sqrt(DEALS / cells), `${counts}`);
  }
});

it('has the same state before a Check, however many answers are right', () => {
  const unnamed = ({ state: { pairs: _, seed: __, ...rest } }) => rest;
  const games = Array.from({ length: 60 }, (_, seed) => deal(listOf(3), { seed }));
  for (const game of games) {
    assert.deepEqual(unnamed(game), unnamed(deal(listOf(3))));
    swap(game, 0, 2);
    assert.deepEqual(unnamed(game), unnamed(games[0]));
  }
  games.forEach(check);
  assert.deepEqual(new Set(games.map(({ state }) => state.grade)), new Set([0, 33, 100]));
});

it('locks the right answers, and checks again only once a wrong one has changed', () => {
  const game = deal(listOf(6));
  missTwo(game);
  const { moves } = game.state;
  assert.ok(check(game));
  assert.deepEqual(game.state.locked, [false, false, true, true, true, true]);
  assert.deepEqual([game.state.moves, game.state.grade], [moves, 66]);
  assert.deepEqual([check(game), game.undo(), swap(game, 0, 2)], [false, false, false]);
  assert.ok(swap(game, 0, 1) && game.undo());
  assert.equal(check(game), false);
  assert.ok(game.redo() && check(game));
  const { phase, grade, stars, answers } = game.state;
  assert.deepEqual([phase, grade, stars], ['solved', 66, 2]);
  assert.deepEqual(answers.map(({ tries }) => tries).sort(), [1, 1, 1, 1, 2, 2]);
  const verdict = verify(game.save());
  assert.deepEqual(verdict.ok && verdict.answers, answers);
});

it('refuses cells outside the set, turns and answers', () => {
  const game = deal(listOf(7));
  for (const cell of [0, 4, -1, 0.5, '1']) assert.equal(swap(game, 0, cell as number), false);
  assert.equal(game.act({ type: 'turn', cell: 0 }), false);
  assert.equal(game.act({ type: 'answer', choice: 0 }), false);
  assert.equal(check(createGame('tile-puzzle')), false);
});

it('takes equal answers for each other', () => {
  const game = deal("a | don’t || b | don't || c | do");
  const cellOf = (text: string) => game.state.pairs!.findIndex((pair) => pair.text === text);
  swap(game, answersOf(game).indexOf('do'), cellOf('c'));
  swap(game, answersOf(game).indexOf("don't"), cellOf('a'));
  check(game);
  assert.equal(game.state.grade, 100);
});

it('adds spares only where every tile would be right', () => {
  const sparesOf = (game) => game.state.pairs.filter(({ index }) => index === null).length;
  assert.deepEqual(answersOf(deal('7 × 8 | 56 | 54 | 63')).sort(), ['54', '56', '63']);
  assert.equal(sparesOf(deal('a | 1 | 2 || b | 3 | 4')), 0);
  assert.equal(sparesOf(deal('a | yes | no || b | yes | no')), 1);
  const answers = [{ index: 4, first: 'a1', isRight: false }];
  const practice = deal(listOf(12), {}, { answers, practice: true });
  assert.deepEqual([practice.state.pairs![0].index, sparesOf(practice)], [4, 3]);
  arrange(practice);
  check(practice);
  assert.deepEqual([practice.state.phase, practice.state.grade], ['solved', 0]);
});

it('can be finished after any Check, though questions and answers repeat', () => {
  let grown = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = createRandom(`${seed}`, 'test');
    const list = listOf(1 + random.below(9)).map(() => [
      `q${random.below(3)}`,
      `a${random.below(4)}`,
      'none',
    ]);
    const game = deal(list, { seed });
    for (let sets = 0; game.state.phase === 'playing'; sets++) {
      assert.ok(sets < 2, `seed ${seed}`);
      const { tiles, pairs } = game.state;
      check(game);
      const isSameSet = game.state.pairs![0].index === pairs![0].index;
      if (isSameSet && game.state.tiles.length > tiles.length) grown++;
      if (game.state.phase === 'playing') arrange(game, list);
      check(game);
    }
    assert.equal(game.state.phase, 'solved');
  }
  assert.ok(grown > 0);
});

it('lets the last move of a limit be checked, and loses only then', () => {
  const movesFor = (play) => {
    const game = deal(listOf(6));
    play(game);
    return game.state.moves;
  };
  for (const [play, phase] of [
    [arrange, 'solved'],
    [missTwo, 'over'],
  ] as const) {
    const game = deal(listOf(6), { moveLimit: movesFor(play) });
    play(game);
    assert.deepEqual([game.state.phase, swap(game, 0, 1)], ['playing', false]);
    assert.ok(check(game));
    assert.equal(game.state.phase, phase);
  }
});

it('refuses what cannot go with questions, and ignores the size and hints', () => {
  for (const more of [{ rotate: true }, { preview: 3 }, { swap: 'neighbors' }, { words: 'a|b' }])
    assert.throws(() => deal(listOf(3), more), new RegExp(`${Object.keys(more)} was refused`));
  const record = deal(listOf(3), { size: 9, lock: true, hints: 5 }).save();
  assert.deepEqual(record, deal(listOf(3)).save());
  assert.equal(verify({ ...record, inputs: [[0, 'H']] }).ok, false);
});

it('scrubs a replay of 200 questions back over its Checks', () => {
  const game = deal(listOf(200));
  while (game.state.phase === 'playing') {
    missTwo(game);
    check(game);
    arrange(game);
    check(game);
  }
  const watch = () => new Replay(tileEngine as never, game.save());
  const replay = watch();
  for (const position of [replay.length, 3, 205, 101, 99, 0, replay.length]) {
    const fresh = watch();
    [replay, fresh].forEach((one) => one.seek(position));
    assert.deepEqual(replay.game.snapshot(), fresh.game.snapshot());
    assert.deepEqual(replay.game.world, fresh.game.world);
  }
  assert.deepEqual(replay.game.snapshot(), game.state);
});
