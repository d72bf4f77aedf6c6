import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveSliding } from '../../../../src/games/sliding-puzzle/assist/solve.js';
import { tablesFor } from '../../../../src/games/sliding-puzzle/assist/tables.js';
import { allDistances, solves } from './boards.js';

function checkSolution(board: string, cols: number, distance: number): void {
  const tiles = [...board].map(Number);
  const { cells, optimal } = solveSliding(tiles, cols);
  assert.deepEqual(
    [cells.length, optimal, solves(tiles, cols, cells)],
    [distance, true, true],
    board,
  );
}

test('all 181,440 3 × 3 boards are solved at the depth a breadth-first search gives', () => {
  const distances = allDistances(3, 3);
  assert.equal(distances.size, 181_440);
  for (const [board, distance] of distances) checkSolution(board, 3, distance);
  assert.deepEqual([...distances].filter(([, distance]) => distance >= 31).sort(), [
    ['647850321', 31],
    ['867254301', 31],
  ]);
});

for (const [cols, rows] of [
  [2, 2],
  [2, 3],
  [3, 2],
]) {
  test(`every ${cols} × ${rows} board is solved in the fewest moves`, () => {
    for (const [board, distance] of allDistances(cols, rows)) checkSolution(board, cols, distance);
  });
}

test('the large tables give the right depths too', () => {
  const tables = tablesFor({ cols: 2, rows: 4 });
  while (!tables.builder.next().done);
  assert.equal(tables.patterns![0].group.length, 6);
  const sample = [...allDistances(2, 4)].filter((_, index) => index % 10 === 0);
  for (const [board, distance] of sample) checkSolution(board, 2, distance);
});
