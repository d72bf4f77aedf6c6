import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealWith, readOptions } from '../../../src/engine/deal.js';
import { range } from '../../../src/engine/numbers.js';
import { REDO, UNDO } from '../../../src/engine/record.js';
import { slidingEngine } from '../../../src/games/sliding-puzzle/rules/index.js';
import { solveSliding } from '../../../src/games/sliding-puzzle/assist/solve.js';
import { fc } from '../../support/property.js';

const { rules } = slidingEngine;
const deal = (seed, options = {}) =>
  slidingEngine.create(dealWith(rules, `${seed}`, readOptions(rules, options), {}));
const slide = (game, cell) => game.act({ type: 'slide', cell });

/** The textbook test by inversions, which the rules do not use. */
function hasEvenParity({ tiles, cols, rows }) {
  const numbers = tiles.filter(Boolean);
  let count = cols % 2 ? 0 : rows - 1 - Math.floor(tiles.indexOf(0) / cols);
  numbers.forEach((tile, i) => (count += numbers.slice(i).filter((later) => later < tile).length));
  return count % 2 === 0;
}

test('every deal is solvable and unsolved, at any width and height', () => {
  const side = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 32 }));
  const scrambles = fc.option(fc.integer({ min: 1, max: 200 }), { freq: 2 });
  fc.assert(
    fc.property(fc.nat(), side, side, scrambles, (seed, cols, rows, scramble) => {
      const game = deal(seed, { cols, rows, scramble });
      assert.deepEqual(
        game.snapshot().tiles.sort((a, b) => a - b),
        range(cols * rows),
      );
      assert.ok(hasEvenParity(game.world));
      assert.ok(game.world.tiles.some((tile, cell) => tile && tile !== cell + 1));
    }),
  );
});

test('deals are uniform over the 11 unsolved 2 × 2 boards', () => {
  const counts = new Map();
  for (const seed of range(5500)) {
    const key = deal(seed, { size: 2 }).world.tiles.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  assert.equal(counts.size, 11);
  const chiSquare = [...counts.values()].reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0);
  assert.ok(chiSquare < 29.6, `${chiSquare} is within the 99.9th percentile`);
});

test('scramble deals a board that far from solved, and the solution wins', () => {
  for (const size of [3, 4, '4x3']) {
    const game = deal('a', { size, scramble: 12 });
    for (const cell of solveSliding(game.world.tiles, game.world.cols).cells) slide(game, cell);
    assert.deepEqual([game.phase, game.moves], ['solved', 12]);
  }
});

test('a whole row moves at once and counts each tile; an undo or redo counts one', () => {
  const game = deal('a', { board: '8 6 7 / 2 5 4 / 0 3 1' });
  for (const cell of [4, 6, 9, -1, 1.5, '7']) assert.equal(slide(game, cell), false);
  slide(game, 8);
  assert.deepEqual([game.world.tiles, game.moves], [[8, 6, 7, 2, 5, 4, 3, 1, 0], 2]);
  slide(game, 2);
  assert.deepEqual([game.world.tiles, game.moves], [[8, 6, 0, 2, 5, 7, 3, 1, 4], 4]);
  game.send(UNDO);
  assert.deepEqual([game.world.tiles, game.moves], [[8, 6, 7, 2, 5, 4, 3, 1, 0], 5]);
  game.send(REDO);
  assert.deepEqual([game.world.tiles, game.moves], [[8, 6, 0, 2, 5, 7, 3, 1, 4], 6]);
});

test('a slide cannot pass the move limit, and a win on the last move stands', () => {
  const board = '1 2 3 / 0 4 5';
  const short = deal('a', { board, moveLimit: 1 });
  assert.equal(slide(short, 5), false);
  slide(short, 4);
  assert.equal(short.reason, 'moves');
  const enough = deal('a', { board, moveLimit: 2 });
  slide(enough, 5);
  assert.equal(enough.phase, 'solved');
});

test('boards are read as people type them', () => {
  const spellings = [
    '1 2 3 / 4 0 5',
    ' 1,2,3;4,0,5; ',
    '1, 2, 3, / 4, 0, 5',
    '\n  1 2 3\r\n  4 0 5\n',
    '1 2 3, 4 0 5',
    '1,2,3 4,0,5',
    '“１ ２ ３ ／ ４ ０ ５”',
    '1 2 3 / 4 _ 5',
    '[[1, 2, 3], [4, 0, 5]]',
    [[1, 2, 3], [4, 0, 5]], // prettier-ignore
  ];
  for (const board of spellings) assert.equal(deal('a', { board }).options.board, spellings[0]);
  for (const sides of [{ cols: 3 }, { rows: 2 }, { size: '3x2' }]) {
    assert.equal(deal('a', { board: '1 2 3 4 0 5', ...sides }).options.board, spellings[0]);
  }
  for (const board of ['1 2 0 3', '1,2,0,3', '1; 2; 0; 3', '1\n2\n0\n3', [1, 2, 0, 3]]) {
    assert.equal(deal('a', { board }).options.board, '1 2 / 0 3');
  }
  const { options } = deal('a', { board: spellings[0], size: 5, scramble: 3 });
  assert.deepEqual([options.cols, options.rows, options.scramble], [3, 2, null]);
  assert.deepEqual(readOptions(rules, { ...options }), options);
});

test('a bad board is refused with the reason', () => {
  const reasons = {
    '2 1 / 3 0': /unsolvable/,
    '2 1 3 0': /unsolvable/,
    '1 2 / 3 0': /solved already/,
    '1 2 3 / 4 0': /rows differ/,
    '1 1 / 3 0': /1 appears twice/,
    '1 2 / 3 4': /4 is not a number from 0/,
    '1 2 / three 0': /"three"/,
    '1 2 3 0 4': /5 numbers do not fill/,
    '/': /no tiles/,
  };
  for (const [board, message] of Object.entries(reasons)) {
    assert.throws(() => deal('a', { board }), { name: 'RangeError', message });
  }
});

test('reads a board from a spreadsheet that parts cells with semicolons', () => {
  const { options } = deal('a', { board: '1;2;3\r\n4;0;5\r\n' });
  assert.deepEqual([options.cols, options.rows, options.board], [3, 2, '1 2 3 / 4 0 5']);
});
