import { distanceSum, type Tiles } from '../rules/board.js';
import { BoundedSearch } from './bounded-search.js';
import { tablesFor } from './tables.js';

const NODES_PER_SLICE = 16_000;
/** Building the large tables takes about as long as searching this many positions. */
const LARGE_TABLES_COST = 12_000_000;
/** A board settled within this many positions never waits for the large tables. */
const EASY_NODES = 1_000_000;

/**
 * IDA* for unsolved boards of up to 16 cells. Returns a shortest solution, which is `known` itself if
 * nothing beats it, or `undefined` once `maxNodes` positions have been searched.
 */
export function* searchShortest(
  tiles: Tiles,
  cols: number,
  known: readonly number[],
  maxNodes: number,
): Generator<void, readonly number[] | undefined> {
  const tables = tablesFor({ cols, rows: tiles.length / cols });
  let search: BoundedSearch | undefined;
  let nodes = 0;
  for (let bound = distanceSum(tiles, cols); bound < known.length; yield) {
    const allowed = maxNodes - nodes;
    if (allowed < 1) return undefined;
    const isWorthGrowing =
      nodes > EASY_NODES && Math.min(tables.nodes, allowed) > LARGE_TABLES_COST;
    if ((!tables.patterns || isWorthGrowing) && !tables.builder.next().done) continue;
    if (!search || search.patterns !== tables.patterns)
      search = new BoundedSearch(tiles, cols, tables.patterns!);

    const fuel = (search.fuel = Math.min(NODES_PER_SLICE, allowed));
    const stopped = search.run(bound);
    nodes += fuel - search.fuel;
    tables.nodes += fuel - search.fuel;
    if (!stopped) bound += 2;
    else if (search.fuel >= 0) return search.path;
  }
  return known;
}
