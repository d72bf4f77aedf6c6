// Records depend on every deal made here. Never change what it returns.
import {
  DIRECTIONS,
  neighbor,
  range,
  shuffle,
  stepsApart,
  type Grid,
  type Random,
} from '../../../kit/rules.js';

export interface Shuffled {
  tiles: number[];
  /** A shortest way back. */
  swaps: [a: number, b: number][];
}

/** Any order with no tile at home, each equally likely. */
export function shuffleFreely({ cols, rows }: Grid, random: Random): Shuffled {
  const tiles = range(cols * rows);
  while (tiles.some((tile, cell) => tile === cell)) shuffle(tiles, random);
  // Sending a tile home splits its cycle, and no swap can do more.
  const swaps: Shuffled['swaps'] = [];
  const rest = [...tiles];
  for (let cell = 0; cell < rest.length; cell++) {
    for (let home; (home = rest[cell]) !== cell;) {
      [rest[cell], rest[home]] = [rest[home], home];
      swaps.push([cell, home]);
    }
  }
  return { tiles, swaps };
}

/**
 * Mixes by swaps of neighbours that take both tiles farther from home, so that no way back is
 * shorter. For a plain shuffle, finding the fewest such swaps is NP-hard.
 */
export function shuffleByNeighbors(grid: Grid, random: Random): Shuffled {
  const tiles = range(grid.cols * grid.rows);
  const swaps: Shuffled['swaps'] = [];
  const leadsAway = (from: number, to: number): boolean =>
    stepsApart(grid, to, tiles[from]) > stepsApart(grid, from, tiles[from]);
  // As far from solved as a plain shuffle is on average.
  const wanted = (tiles.length * (grid.cols + grid.rows)) / 6;
  for (let tries = 0; swaps.length < wanted && (tries < 20 * wanted || !swaps.length); tries++) {
    const a = random.below(tiles.length);
    const b = neighbor(grid, a, DIRECTIONS[random.below(4)]);
    if (b < 0 || !leadsAway(a, b) || !leadsAway(b, a)) continue;
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    swaps.push([a, b]);
  }
  return { tiles, swaps: swaps.reverse() };
}
