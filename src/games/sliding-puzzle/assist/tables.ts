import { range, type Grid } from '../../../kit/rules.js';
import { neighborLists } from '../rules/board.js';
import { buildPattern, type Pattern } from './patterns.js';

/** One shape's patterns. Searches share them, and any search may carry on the building. */
export interface Tables {
  /** The strongest complete set so far. */
  patterns?: Pattern[];
  /** Builds the small set and then, if it is run further, the large one. */
  builder: Generator<void, void>;
  /** Positions searched on this shape so far. */
  nodes: number;
}

/** Each tile's group on a 4 × 4 board, by the largest group: the best of the splits tried. */
const FOUR_BY_FOUR = { 5: '000010221122112', 6: '000100112011221' };
const SHAPES_KEPT = 3;

/** The least recently used comes first. */
const cache = new Map<string, Tables>();

function* buildPatterns({ cols, rows }: Grid, groupSize: 5 | 6): Generator<void, Pattern[]> {
  const tiles = range(cols * rows).slice(1);
  // Tiles get in each other's way most when their homes are close, so cut across the long side.
  const lined = [...tiles].sort((a, b) => (cols > rows ? ((a - 1) % cols) - ((b - 1) % cols) : 0));
  const groupOf = (tile: number): number =>
    cols === 4 && rows === 4
      ? +FOUR_BY_FOUR[groupSize][tile - 1]
      : Math.floor(lined.indexOf(tile) / groupSize);
  const patterns = [];
  for (let index = 0; index * groupSize < tiles.length; index++) {
    const group = tiles.filter((tile) => groupOf(tile) === index);
    patterns.push(yield* buildPattern(group, neighborLists({ cols, rows })));
  }
  return patterns;
}

export function tablesFor(grid: Grid): Tables {
  const key = `${grid.cols} ${grid.rows}`;
  function* build(): Generator<void, void> {
    tables.patterns = yield* buildPatterns(grid, 5);
    yield;
    // Only one shape keeps large tables, which bounds the memory.
    cache.clear();
    cache.set(key, tables);
    tables.patterns = yield* buildPatterns(grid, 6);
  }
  const tables: Tables = cache.get(key) ?? { builder: build(), nodes: 0 };
  cache.delete(key);
  cache.set(key, tables);
  if (cache.size > SHAPES_KEPT) cache.delete([...cache.keys()][0]);
  return tables;
}
