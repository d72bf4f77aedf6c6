import { range } from '../../../kit/rules.js';

const PACK_SLICE = 300_000;

/**
 * The fewest moves that a group of tiles needs to get home, counting no other tile's moves, so
 * that the figures of separate groups can be added.
 *
 * A placement is indexed by its zone and its order. The zone is the set of cells that the group
 * covers (`mask`) together with the pocket of other cells that holds the gap. The order is the
 * rank of the sequence in which the group's tiles are met, reading row by row.
 */
export interface Pattern {
  group: number[];
  /** The number of orders. */
  orders: number;
  /** At `mask * 16 + gap`: the zone. */
  zones: Uint16Array;
  /** At `reorderRow(…) * orders + order`: the order after a move. */
  reorder: Uint16Array;
  /** At `zone * orders + order`: the moves needed plus 1, so that 0 can mean not yet reached. */
  moves: Uint8Array;
  /**
   * The twos bit of each of `moves`. A move changes that figure by exactly 1, so this bit tells a
   * search which way, from a table small enough to stay in the processor's cache.
   */
  twos: Int32Array;
}

function countBits(mask: number): number {
  mask -= (mask >> 1) & 0x5555;
  mask = (mask & 0x3333) + ((mask >> 2) & 0x3333);
  return ((((mask + (mask >> 4)) & 0x0f0f) * 0x101) >> 8) & 31;
}

/** Names a move by the tile's place in reading order before and after it. */
export function reorderRow(mask: number, from: number, to: number): number {
  const others = mask ^ (1 << from);
  return countBits(others & ((1 << from) - 1)) * 8 + countBits(others & ((1 << to) - 1));
}

/** The place of a sequence among all orders of its items; 0 when it is sorted. */
export function rankOf(items: number[]): number {
  let rank = 0;
  for (let i = 0; i < items.length; i++) {
    rank *= items.length - i;
    for (let j = i; j < items.length; j++) if (items[j] < items[i]) rank++;
  }
  return rank;
}

function ordersOf(items: number[]): number[][] {
  return items.length
    ? items.flatMap((first) =>
        ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];
}

/** Builds the table for `group`, a rising list of tiles, by a breadth-first search from the goal. */
export function* buildPattern(group: number[], neighbors: number[][]): Generator<void, Pattern> {
  const cells = range(neighbors.length);
  const sequences = ordersOf(group);
  const orders = sequences.length;
  const reorder = new Uint16Array(64 * orders);
  for (let from = 0; from < group.length; from++) {
    for (let to = 0; to < group.length; to++) {
      yield;
      sequences.forEach(([...sequence], order) => {
        sequence.splice(to, 0, ...sequence.splice(from, 1));
        reorder[(from * 8 + to) * orders + order] = rankOf(sequence);
      });
    }
  }

  // Zones count from 1, so that 0 marks a cell not yet flooded.
  const zones = new Uint16Array(16 << cells.length);
  const masks = [0];
  const pockets = [0];
  const flood = (mask: number, cell: number): number => {
    if ((mask >> cell) & 1 || zones[mask * 16 + cell]) return 0;
    zones[mask * 16 + cell] = masks.length;
    let pocket = 1 << cell;
    for (const next of neighbors[cell]) pocket |= flood(mask, next);
    return pocket;
  };
  for (let mask = 0; mask < 1 << cells.length; mask++) {
    if (mask % 1024 === 0) yield;
    if (countBits(mask) !== group.length) continue;
    for (const cell of cells) {
      const pocket = flood(mask, cell);
      if (!pocket) continue;
      masks.push(mask);
      pockets.push(pocket);
    }
  }

  const moves = new Uint8Array(masks.length * orders);
  const frontier = new Uint16Array(orders);
  /** The last depth at which each zone was entered. No move stays among one depth's zones. */
  const entered = new Uint8Array(masks.length);

  /** Takes every order of a zone that was reached at `depth` one move further. */
  const expand = (zone: number, depth: number): void => {
    let count = 0;
    for (let order = 0, at = zone * orders; order < orders; order++) {
      frontier[count] = order;
      count += +(moves[at++] === depth);
    }
    const mask = masks[zone];
    for (let gap = 0; count && gap < cells.length; gap++) {
      if (!((pockets[zone] >> gap) & 1)) continue;
      for (const cell of neighbors[gap]) {
        if (!((mask >> cell) & 1)) continue;
        const next = zones[(mask ^ (1 << cell) ^ (1 << gap)) * 16 + cell];
        const row = reorderRow(mask, cell, gap) * orders;
        entered[next] = depth + 1;
        for (let i = 0; i < count; i++) {
          const at = next * orders + reorder[row + frontier[i]];
          moves[at] ||= depth + 1;
        }
      }
    }
  };

  const goal =
    zones[group.reduce((mask, tile) => mask | (1 << (tile - 1)), 0) * 16 + cells.length - 1];
  moves[goal * orders] = entered[goal] = 1;
  for (let depth = 1, done = 0; entered.includes(depth); depth++) {
    for (let zone = 0; (zone = entered.indexOf(depth, zone + 1)) > 0;) {
      expand(zone, depth);
      if (++done % 128 === 0) yield;
    }
  }

  const twos = new Int32Array((moves.length >> 5) + 1);
  const pack = (start: number): void => {
    const end = Math.min(start + PACK_SLICE, moves.length);
    for (let at = start; at < end; at++) twos[at >> 5] |= ((moves[at] >> 1) & 1) << at;
  };
  for (let start = 0; start < moves.length; start += PACK_SLICE) yield pack(start);
  return { group, orders, zones, reorder, moves, twos };
}
