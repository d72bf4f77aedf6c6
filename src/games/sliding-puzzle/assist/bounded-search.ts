import { range } from '../../../kit/rules.js';
import { neighborLists, type Tiles } from '../rules/board.js';
import { rankOf, reorderRow, type Pattern } from './patterns.js';

/** Where one pattern's tiles stand during a search. */
interface Placement {
  pattern: Pattern;
  mask: number;
  order: number;
  moves: number;
}

/** For each tile, the placement of its group; and the sum of the moves that the groups need. */
function place(tiles: Tiles, patterns: Pattern[]): [byTile: Placement[], estimate: number] {
  const byTile: Placement[] = [];
  let estimate = 0;
  for (const pattern of patterns) {
    const { group, zones, orders } = pattern;
    const mask = group.reduce((bits, tile) => bits | (1 << tiles.indexOf(tile)), 0);
    const order = rankOf(tiles.filter((tile) => group.includes(tile)));
    const moves = pattern.moves[zones[mask * 16 + tiles.indexOf(0)] * orders + order];
    const placement = { pattern, mask, order, moves };
    for (const tile of group) byTile[tile] = placement;
    estimate += moves - 1;
  }
  return [byTile, estimate];
}

/** Moves one of a group's tiles, and returns the change in the moves that the group needs. */
function shift(placement: Placement, from: number, to: number): number {
  const { pattern, mask, order, moves } = placement;
  const { orders } = pattern;
  placement.mask ^= (1 << from) | (1 << to);
  // A move along a row passes no other tile in reading order.
  if (Math.abs(from - to) > 1)
    placement.order = pattern.reorder[reorderRow(mask, from, to) * orders + order];
  const at = pattern.zones[placement.mask * 16 + from] * orders + placement.order;
  const change = 1 - ((((pattern.twos[at >> 5] >> at) << 1) ^ (moves + 1)) & 2);
  placement.moves += change;
  return change;
}

/** A depth-first search for a solution within a bound, which can stop and carry on. */
export class BoundedSearch {
  /** The cells slid so far; the solution, once `run` has found one. */
  readonly path: number[] = [];
  /** Positions that `run` may still visit. */
  fuel = 0;
  readonly patterns: Pattern[];
  readonly #tiles: number[];
  readonly #neighbors: number[][];
  /** Each cell's reflection in the diagonal. A square board and its reflection are equally far. */
  readonly #mirror: number[] | undefined;
  readonly #direct: Placement[];
  readonly #mirrored: Placement[];
  readonly #estimates: [number, number];
  /** The branch being tried at each depth, which is all that is needed to resume. */
  readonly #branches = new Uint8Array(256);

  constructor(tiles: Tiles, cols: number, patterns: Pattern[]) {
    const rows = tiles.length / cols;
    this.patterns = patterns;
    this.#tiles = [...tiles];
    this.#neighbors = neighborLists({ cols, rows });
    const [direct, estimate] = place(tiles, patterns);
    this.#direct = this.#mirrored = direct;
    this.#estimates = [estimate, 0];
    if (cols !== rows) return;
    const mirror = (this.#mirror = range(tiles.length).map(
      (cell) => (cell % cols) * cols + Math.floor(cell / cols),
    ));
    const reflect = (tile: number): number => tile && mirror[tile - 1] + 1;
    const [mirrored, second] = place(
      mirror.map((cell) => reflect(tiles[cell])),
      patterns,
    );
    this.#mirrored = mirror.map((_, tile) => mirrored[reflect(tile) || 1]);
    this.#estimates[1] = second;
  }

  /** Whether it stopped early: with a solution of `bound` moves, or because `fuel` fell below 0. */
  run(bound: number): boolean {
    return this.#visit(this.#tiles.indexOf(0), -1, 0, bound, ...this.#estimates);
  }

  #visit(
    gap: number,
    back: number,
    depth: number,
    left: number,
    direct: number,
    mirrored: number,
  ): boolean {
    if (!left || --this.fuel < 0) return true;
    const tiles = this.#tiles;
    const mirror = this.#mirror;
    const cells = this.#neighbors[gap];
    for (let branch = this.#branches[depth]; branch < cells.length; branch++) {
      const cell = cells[branch];
      if (cell === back) continue;
      const tile = tiles[cell];
      const first = this.#direct[tile];
      const { mask, order, moves } = first;
      const nextDirect = direct + shift(first, cell, gap);
      let stopped = false;
      if (nextDirect < left) {
        const second = this.#mirrored[tile];
        const { mask, order, moves } = second;
        const nextMirrored = mirror ? mirrored + shift(second, mirror[cell], mirror[gap]) : 0;
        if (nextMirrored < left) {
          tiles[gap] = tile;
          tiles[cell] = 0;
          stopped = this.#visit(cell, gap, depth + 1, left - 1, nextDirect, nextMirrored);
          tiles[cell] = tile;
          tiles[gap] = 0;
        }
        second.mask = mask;
        second.order = order;
        second.moves = moves;
      }
      first.mask = mask;
      first.order = order;
      first.moves = moves;
      if (stopped) {
        this.path[depth] = cell;
        this.#branches[depth] = branch;
        return true;
      }
    }
    this.#branches[depth] = 0;
    return false;
  }
}
