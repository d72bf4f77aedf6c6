import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom, hashText } from '../../../../src/engine/random.js';
import { boardFault, distanceSum } from '../../../../src/games/sliding-puzzle/rules/board.js';
import {
  isExactScramble,
  scrambleBoard,
} from '../../../../src/games/sliding-puzzle/rules/scramble.js';
import { solveSliding } from '../../../../src/games/sliding-puzzle/assist/solve.js';
import { allDistances, solves } from './boards.js';

const deal = (cols: number, rows: number, depth: number, seed = 'a'): number[] =>
  scrambleBoard({ cols, rows }, depth, createRandom(seed, 'scramble'));

test('the deals never change, because records depend on them', () => {
  assert.equal(deal(3, 3, 12).join(' '), '2 3 5 1 0 6 4 8 7');
  assert.equal(deal(4, 4, 12).join(' '), '1 6 8 2 5 3 4 0 9 10 7 12 13 14 11 15');
  assert.equal(deal(4, 4, 500).join(' '), '12 5 9 13 11 15 1 14 3 6 0 10 8 4 7 2');
  const deals = [2, 3, 4, 7, 32].flatMap((cols) =>
    [2, 3, 5, 32].flatMap((rows) =>
      [1, 15, 16, 23, 40, 41, 100, 101, 5000].map((depth) => deal(cols, rows, depth)),
    ),
  );
  assert.equal(hashText(deals.join(';'), 1), 2009946379);
});

test('boards of up to 9 cells are exact at every depth there is', () => {
  for (const [cols, rows] of [
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
    [3, 3],
  ]) {
    const distances = allDistances(cols, rows);
    const farthest = [...distances.values()].at(-1)!;
    for (let depth = 1; depth <= farthest + 2; depth++) {
      assert.equal(distances.get(deal(cols, rows, depth).join('')), Math.min(depth, farthest));
      assert.equal(isExactScramble({ cols, rows }, depth), depth <= farthest);
    }
  }
});

test('4 × 4 is exact to 40 moves', () => {
  for (let depth = 1; depth <= 40; depth++) {
    assert.ok(isExactScramble({ cols: 4, rows: 4 }, depth));
    assert.equal(solveSliding(deal(4, 4, depth, `${depth}`), 4).cells.length, depth);
  }
});

test('every larger grid reaches the greatest depth it calls exact', () => {
  for (let cols = 2; cols <= 32; cols++) {
    for (let rows = Math.max(2, Math.ceil(10 / cols)); rows <= 32; rows++) {
      let depth = 12;
      assert.ok(isExactScramble({ cols, rows }, depth));
      while (isExactScramble({ cols, rows }, depth + 1)) depth++;
      const tiles = deal(cols, rows, depth, `${cols} ${rows}`);
      assert.equal(distanceSum(tiles, cols), depth, `${cols} × ${rows}`);
    }
  }
});

test('past the exact depths a board is about that far', () => {
  for (const [side, depth] of [
    [4, 45],
    [8, 150],
    [32, 1000],
  ]) {
    const least = distanceSum(deal(side, side, depth), side);
    assert.ok(least > depth * 0.6 && least <= depth, `${least} of ${depth}`);
  }
});

test('a deal is solvable and never solved, whatever the depth', () => {
  for (const [cols, rows] of [
    [2, 2],
    [2, 5],
    [4, 4],
    [32, 32],
  ]) {
    for (const depth of [NaN, -1, 0, 1, 2.5, 12, 24, 9999, Infinity]) {
      const tiles = deal(cols, rows, depth);
      assert.ok(!boardFault(tiles, cols) && !solves(tiles, cols, []));
    }
  }
});

test('seeds give different boards', () => {
  for (const side of [3, 4]) {
    const boards = Array.from({ length: 50 }, (_, seed) => deal(side, side, 12, `${seed}`).join());
    assert.ok(new Set(boards).size > 40);
  }
});
