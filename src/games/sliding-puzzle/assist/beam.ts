import { neighborLists, type Tiles } from '../rules/board.js';

/** Moves without progress after which the search gives up. */
const PATIENCE = 60;
/** Caps the cells copied in one search, so that a large board costs no more than a small one. */
const MAX_EFFORT = 20_000_000;

interface Position {
  /** Shared with `previous` until the position is chosen. */
  tiles: number[];
  gap: number;
  /** How far the tiles are from home; 0 at the goal. */
  cost: number;
  hash: number;
  previous?: Position;
}

/**
 * Moves toward the goal, keeping only the `width` most promising boards at each depth. Returns the
 * cells to slide and the board they lead to, which is the goal or the nearest found.
 */
export function* beamSearch(
  start: Tiles,
  cols: number,
  width: number,
): Generator<void, [cells: number[], tiles: number[]]> {
  const size = start.length;
  const neighbors = neighborLists({ cols, rows: size / cols });

  // Squaring makes stragglers urgent, which keeps the search from stranding one far from home.
  const costOf = (tile: number, cell: number): number => {
    const dx = Math.abs(((tile - 1) % cols) - (cell % cols));
    const dy = Math.abs(Math.floor((tile - 1) / cols) - Math.floor(cell / cols));
    return dx * (dx + 3) + dy * (dy + 3);
  };
  const hashOf = (tile: number, cell: number): number => {
    const word = Math.imul(tile * size + cell, 0x9e3779b1);
    return Math.imul(word ^ (word >>> 15), 0x85ebca6b) >> 2;
  };

  const cost = start.reduce((sum, tile, cell) => sum + (tile && costOf(tile, cell)), 0);
  let best: Position = { tiles: [...start], gap: start.indexOf(0), cost, hash: 0 };
  let nearest = best.tiles;
  let beam = [best];
  const seen = new Set([0]);
  for (let idle = 0, effort = 0; best.cost && idle++ < PATIENCE && effort < MAX_EFFORT;) {
    const candidates: Position[] = [];
    for (const previous of beam) {
      const { tiles, gap } = previous;
      // Only the moves of earlier positions are needed from here on, so let their boards go.
      previous.tiles = nearest;
      for (const cell of neighbors[gap]) {
        const tile = tiles[cell];
        const cost = previous.cost + costOf(tile, gap) - costOf(tile, cell);
        const hash = previous.hash ^ hashOf(tile, gap) ^ hashOf(tile, cell);
        if (!seen.has(hash)) candidates.push({ tiles, gap: cell, cost, hash, previous });
        seen.add(hash);
      }
    }
    beam = candidates.sort((a, b) => a.cost - b.cost).slice(0, width);
    for (const position of beam) {
      const tiles = (position.tiles = position.tiles.slice());
      tiles[position.previous!.gap] = tiles[position.gap];
      tiles[position.gap] = 0;
    }
    if (beam[0]?.cost < best.cost) {
      best = beam[0];
      nearest = best.tiles;
      idle = 0;
    }
    effort += width * (size + 100);
    yield;
  }

  const cells = [];
  for (; best.previous; best = best.previous) cells.push(best.gap);
  return [cells.reverse(), nearest];
}
