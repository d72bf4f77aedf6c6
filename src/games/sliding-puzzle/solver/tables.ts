import { range } from '../../../core/numbers.js';
import { neighborLists } from './board.js';
import { buildPattern, type Pattern } from './patterns.js';

/** One shape's patterns. Searches share them, and any search may carry on the building. */
export interface Tables {
  patterns: Pattern[];
  /** Done once `patterns` is complete. */
  building: Generator<void, void>;
  /** Positions searched with these tables so far. */
  nodes: number;
}

/** The group of each tile of a 4 × 4 board, for the small and the large tables. */
export const FOUR_BY_FOUR = ['001100110221222', '022200110011011'];

const cache = new Map<string, Tables>();

function groupsOf(cols: number, rows: number, large: boolean): number[][] {
  const tiles = range(cols * rows).slice(1);
  // Tiles get in each other's way most when their homes are close, so cut across the long side.
  const sorted =
    cols > rows ? [...tiles].sort((a, b) => ((a - 1) % cols) - ((b - 1) % cols)) : tiles;
  const groupOf = (tile: number): number =>
    cols === 4 && rows === 4
      ? +FOUR_BY_FOUR[+large][tile - 1]
      : Math.floor(sorted.indexOf(tile) / (large ? 6 : 5));
  return range(3)
    .map((group) => tiles.filter((tile) => groupOf(tile) === group))
    .filter((group) => group.length);
}

/** The tables for a shape: the large ones if they are asked for or were begun, else the small. */
export function tablesFor(cols: number, rows: number, large: boolean): Tables {
  const key = `${cols} ${rows} ${large}`;
  let tables = cache.get(key);
  if (!tables) {
    // Only one shape's large tables are kept, which bounds the memory.
    if (large)
      for (const other of cache.keys()) if (other !== `${cols} ${rows} false`) cache.delete(other);
    const patterns: Pattern[] = [];
    const build = function* (): Generator<void, void> {
      for (const group of groupsOf(cols, rows, large)) {
        patterns.push(yield* buildPattern(group, neighborLists({ cols, rows })));
      }
    };
    cache.set(key, (tables = { patterns, building: build(), nodes: 0 }));
  }
  return tables;
}
