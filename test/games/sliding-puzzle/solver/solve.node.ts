import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRandom } from '../../../../src/engine/random.js';
import { boardFault, solvedBoard } from '../../../../src/games/sliding-puzzle/rules/board.js';
import { construct } from '../../../../src/games/sliding-puzzle/assist/construct.js';
import { scrambleBoard } from '../../../../src/games/sliding-puzzle/rules/scramble.js';
import { solveSliding } from '../../../../src/games/sliding-puzzle/assist/solve.js';
import { tablesFor } from '../../../../src/games/sliding-puzzle/assist/tables.js';
import { allDistances, randomBoard, solves } from './boards.js';
import { plainSearch } from './plain-search.js';

const scrambled = (cols: number, rows: number, depth: number, seed: number): number[] =>
  scrambleBoard({ cols, rows }, depth, createRandom(String(seed), 'test'));

for (const [cols, rows] of [
  [2, 5],
  [4, 3],
  [3, 4],
  [7, 2],
  [3, 5],
  [5, 3],
  [2, 8],
  [8, 2],
  [4, 4],
]) {
  test(`${cols} × ${rows} solutions are as short as a plain search's`, () => {
    for (let seed = 0; seed < 6; seed++) {
      const tiles = scrambled(cols, rows, 42, seed);
      const { cells, optimal } = solveSliding(tiles, cols);
      assert.ok(optimal && solves(tiles, cols, cells));
      assert.equal(cells.length, plainSearch(tiles, cols), tiles.join());
    }
  });
}

test('a hard board gets the same length before, while and after the large tables are built', () => {
  const tiles = randomBoard(5, 3, 2);
  const before = solveSliding(tiles, 5, { maxNodes: 12_000_000 });
  const tables = tablesFor({ cols: 5, rows: 3 });
  assert.ok(before.optimal);
  assert.equal(tables.patterns![0].group.length, 5);

  tables.nodes = Infinity;
  solveSliding(scrambled(5, 3, 42, 0), 5);
  assert.equal(tables.patterns![0].group.length, 5, 'an easy board does not call for them');
  for (let run = 0; run < 2; run++) {
    const { cells, optimal } = solveSliding(tiles, 5);
    assert.equal(tables.patterns![0].group.length, 6);
    assert.equal(cells.length, before.cells.length);
    assert.ok(optimal && solves(tiles, 5, cells));
  }
});

test('a search that passes maxNodes still gives a solution', () => {
  const tiles = randomBoard(4, 4, 1);
  const shortest = solveSliding(tiles, 4).cells.length;
  for (const maxNodes of [0, 1, 100]) {
    const { cells, optimal } = solveSliding(tiles, 4, { maxNodes });
    assert.ok(!optimal && solves(tiles, 4, cells));
    assert.ok(cells.length < shortest * 1.6);
  }
});

test('larger boards are solved, without a claim to be shortest', () => {
  for (const [cols, rows] of [
    [2, 9],
    [6, 3],
    [5, 5],
    [2, 32],
    [32, 2],
    [9, 7],
    [32, 32],
  ]) {
    const tiles = randomBoard(cols, rows, 0);
    const { cells, optimal } = solveSliding(tiles, cols);
    assert.ok(!optimal && solves(tiles, cols, cells), `${cols} × ${rows}`);
    assert.ok(cells.length < 2 * cols * rows * (cols + rows));
  }
});

test('a lightly scrambled large board gets a short solution', () => {
  for (const side of [5, 10, 32]) {
    assert.equal(solveSliding(scrambled(side, side, 20, 0), side).cells.length, 20);
  }
});

test('the row-by-row method solves any board', () => {
  const side = fc.integer({ min: 2, max: 9 });
  const property = fc.property(side, side, fc.nat(), (cols, rows, seed) => {
    const tiles = randomBoard(cols, rows, seed);
    const steps = construct(tiles, cols);
    let step = steps.next();
    while (!step.done) step = steps.next();
    return solves(tiles, cols, step.value);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('a solved board needs no moves', () => {
  for (const side of [2, 4, 9]) {
    assert.deepEqual(solveSliding(solvedBoard(side * side), side), { cells: [], optimal: true });
  }
});

test('frozen and typed arrays are accepted and left alone', () => {
  const tiles = [8, 6, 7, 2, 5, 4, 3, 0, 1];
  const typed = Uint8Array.from(tiles);
  assert.equal(solveSliding(Object.freeze(tiles), 3).cells.length, 31);
  assert.equal(solveSliding(typed as never, 3).cells.length, 31);
  assert.deepEqual([...typed], tiles);
});

test('exactly the boards that can be reached are solvable', () => {
  for (const [cols, rows] of [
    [2, 3],
    [3, 2],
  ]) {
    const reachable = allDistances(cols, rows);
    for (let code = 0; code < 6 ** 6; code++) {
      const board = code.toString(6).padStart(6, '0');
      assert.equal(!boardFault([...board].map(Number), cols), reachable.has(board), board);
    }
  }
});

test('bad input is refused with the reason', () => {
  const cases: [unknown, unknown, unknown, RegExp][] = [
    [[2, 1, 3, 0], 2, {}, /unsolvable/],
    ['1 2 3 0', 2, {}, /must be an array/],
    [null, 2, {}, /must be an array/],
    [[1, 2, 3, 0], undefined, {}, /2 to 32 columns, not undefined/],
    [[1, 2, 3, 0], '2', {}, /columns, not "2"/],
    [solvedBoard(66), 33, {}, /columns, not 33/],
    [solvedBoard(66), 2, {}, /66 cells do not make 2 to 32 full rows of 2/],
    [[1, 2, 3, 4, 0], 2, {}, /5 cells/],
    [[], 2, {}, /0 cells/],
    [[1, 2, 3, 4], 2, {}, /4 is not a number from 0 \(the gap\) to 3/],
    [[1, 2, '3', 0], 2, {}, /"3" is not a number/],
    [[1, 2, 2, 0], 2, {}, /2 appears twice/],
    [[1, 2, 0, 0], 2, {}, /gap \(0\) appears twice/],
    [[1, 2, 3, 0], 2, { maxNodes: -1 }, /maxNodes .* not -1/],
    [[1, 2, 3, 0], 2, { maxNodes: NaN }, /maxNodes .* not NaN/],
    [[1, 2, 3, 0], 2, { maxNodes: '5' }, /maxNodes .* not "5"/],
  ];
  for (const [tiles, cols, options, message] of cases) {
    const solve = (): unknown => solveSliding(tiles as never, cols as never, options as never);
    assert.throws(solve, { name: 'RangeError', message });
  }
});
