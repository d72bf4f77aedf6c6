import { createRandom, shuffle } from '../../../../src/engine/random.js';
import { boardFault, solvedBoard } from '../../../../src/games/sliding-puzzle/rules/board.js';

/** A solvable board, each equally likely. */
export function randomBoard(cols: number, rows: number, seed: number | string): number[] {
  const random = createRandom(String(seed), 'board');
  const tiles = solvedBoard(cols * rows);
  do shuffle(tiles, random);
  while (boardFault(tiles, cols));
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

/** Every solvable board of a small grid, as `tiles.join('')`, with its distance from the goal. */
export function allDistances(cols: number, rows: number): Map<string, number> {
  const distances = new Map([[solvedBoard(cols * rows).join(''), 0]]);
  for (const [board, distance] of distances) {
    const gap = board.indexOf('0');
    const cells = [gap - cols, gap + cols];
    if (gap % cols > 0) cells.push(gap - 1);
    if (gap % cols < cols - 1) cells.push(gap + 1);
    for (const cell of cells.filter((cell) => board[cell])) {
      const next = [...board];
      [next[gap], next[cell]] = [next[cell], next[gap]];
      if (!distances.has(next.join(''))) distances.set(next.join(''), distance + 1);
    }
  }
  return distances;
}
