import { neighborLists, type Tiles } from './board.js';

interface Position {
  /** The board before the last move, until the position is chosen; then its own board. */
  tiles?: number[];
  gap: number;
  /** How far the tiles are from home; 0 at the goal. */
  cost: number;
  hash: number;
  previous?: Position;
}

/**
 * Looks for a solution of fewer than `limit` moves, keeping only the `width` most promising boards
 * at each depth.
 */
export function* beamSearch(
  start: Tiles,
  cols: number,
  width: number,
  limit: number,
): Generator<void, number[] | undefined> {
  const size = start.length;
  const neighbors = neighborLists({ cols, rows: size / cols });

  // Squaring makes stragglers urgent, which keeps the search from stranding one far from home.
  const costOf = (tile: number, cell: number): number => {
    const dx = ((tile - 1) % cols) - (cell % cols);
    const dy = Math.floor((tile - 1) / cols) - Math.floor(cell / cols);
    return dx * dx + dy * dy + 2 * (Math.abs(dx) + Math.abs(dy));
  };
  const hashOf = (tile: number, cell: number): number => {
    const word = Math.imul(tile * size + cell, 0x9e3779b1);
    return Math.imul(word ^ (word >>> 15), 0x85ebca6b) >> 2;
  };

  const cost = start.reduce((sum, tile, cell) => sum + (tile && costOf(tile, cell)), 0);
  let beam: Position[] = [{ tiles: [...start], gap: start.indexOf(0), cost, hash: 0 }];
  const seen = new Set([0]);
  for (let depth = 1, effort = 0; depth < limit; depth++) {
    const byCost: Position[][] = [];
    const floor = beam[0]?.cost - 128;
    for (const previous of beam) {
      const { tiles, gap } = previous;
      previous.tiles = undefined;
      for (const cell of neighbors[gap]) {
        const tile = tiles![cell];
        const cost = previous.cost + costOf(tile, gap) - costOf(tile, cell);
        const hash = previous.hash ^ hashOf(tile, gap) ^ hashOf(tile, cell);
        const position = { tiles, gap: cell, cost, hash, previous };
        if (!cost) {
          const cells = [];
          for (let at: Position = position; at.previous; at = at.previous) cells.push(at.gap);
          return cells.reverse();
        }
        (byCost[cost - floor] ??= []).push(position);
      }
      if ((effort += size + 200) > 200_000) {
        effort = 0;
        yield;
      }
    }
    beam = [];
    byCost.forEach((positions) => {
      for (const position of positions) {
        if (beam.length === width || seen.has(position.hash)) continue;
        seen.add(position.hash);
        const tiles = (position.tiles = position.tiles!.slice());
        tiles[position.previous!.gap] = tiles[position.gap];
        beam.push(position);
      }
    });
  }
  return undefined;
}
