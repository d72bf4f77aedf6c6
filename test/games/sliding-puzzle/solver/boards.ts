import { createRandom, shuffle } from '../../../../src/core/random.js';
import { isSolvable, solvedBoard } from '../../../../src/games/sliding-puzzle/solver/board.js';

/** A solvable board, each equally likely. */
export function randomBoard(cols: number, rows: number, seed: number | string): number[] {
  const random = createRandom(String(seed), 'board');
  const tiles = solvedBoard(cols * rows);
  do shuffle(tiles, random);
  while (!isSolvable(tiles, cols));
  return tiles;
}

/** The board after sliding each of `cells`. Throws at a cell that is not beside the gap. */
export function play(start: readonly number[], cols: number, cells: readonly number[]): number[] {
  const tiles = [...start];
  let gap = tiles.indexOf(0);
  for (const cell of cells) {
    const apart = Math.abs(cell - gap);
    const isBeside = apart === cols || (apart === 1 && Math.max(cell, gap) % cols > 0);
    if (!isBeside || !(cell in tiles))
      throw new Error(`Cell ${cell} is not beside the gap, ${gap}.`);
    tiles[gap] = tiles[cell];
    tiles[cell] = 0;
    gap = cell;
  }
  return tiles;
}

export function solves(tiles: readonly number[], cols: number, cells: readonly number[]): boolean {
  return play(tiles, cols, cells).every((tile, cell) => tile === (cell + 1) % tiles.length);
}
