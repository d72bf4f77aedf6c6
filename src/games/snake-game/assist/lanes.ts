import { cellAt, colOf, rowOf, type Grid } from '../../../kit/rules.js';

/**
 * One-way lanes over an open board. Rows run left and right by turns, and columns up and down, so
 * a cell has two moves: `cell * 2` stays in its 2 × 2 block and `cell * 2 + 1` leaves it.
 *
 * Each cell lies between two posts: the centre of its block, and the corner opposite. The whole
 * edge of the board is one post. A snake in lane has centres on one side and corners on the other,
 * and each move swaps one post for the next.
 */
export interface Lanes extends Grid {
  /** The number of cells, which also stands for "no cell". Posts are numbered after it. */
  area: number;
  /** The cell that each move leads to. */
  targets: Int32Array;
  /** At `cell * 2`, its corner post, and at `cell * 2 + 1` its centre post. */
  posts: Int32Array;
  /** At `cell * 2` and `cell * 2 + 1`, the moves that lead to it, or -1. */
  entries: Int32Array;
  /** With two odd sides no lane reaches the last cell, and it stands in for this one. */
  twin: number;
}

export function layLanes({ cols, rows }: Grid): Lanes {
  const grid = { cols, rows };
  const area = cols * rows;
  const targets = new Int32Array(area * 2).fill(area);
  const entries = new Int32Array(area * 2).fill(-1);
  const posts = new Int32Array(area * 2);
  const twin = area & 1 ? area - cols - 2 : area - 1;
  // The last column and row that whole blocks cover. An odd side leaves a strip beyond them.
  const right = (cols & ~1) - 1;
  const bottom = (rows & ~1) - 1;
  // The middle row runs to the right, as a new snake does.
  const parity = (rows >> 1) & 1;

  for (let cell = 0; cell < area - (area & 1); cell++) {
    const x = colOf(grid, cell);
    const y = rowOf(grid, cell);
    const dx = (y & 1) === parity ? 1 : -1;
    const dy = (x & 1) === parity ? -1 : 1;
    let moves = [cellAt(grid, x + dx, y), cellAt(grid, x, y + dy)];
    if (x + dx !== (x ^ 1)) moves.reverse();
    // The strip is covered by detours from the edge of the blocks, which no snake may skip.
    if (x > right) moves = [dx < 0 ? cell - 1 : cellAt(grid, x, y ^ 1)];
    else if (y > bottom) moves = [dy < 0 ? cell - cols : cellAt(grid, x ^ 1, y)];
    else if (colOf(grid, moves[1]) > right || rowOf(grid, moves[1]) > bottom) moves.shift();
    moves.forEach((to, side) => {
      if (to < 0) return;
      targets[cell * 2 + side] = to;
      entries[to * 2 + side] = cell * 2 + side;
    });

    // A post takes its number from the cell above and to the left of it.
    const isAtEdge = !x || !y || x >= right || y >= bottom;
    posts[cell * 2] = area + 1 + (isAtEdge ? 1 : cellAt(grid, (x - 1) | 1, (y - 1) | 1));
    posts[cell * 2 + 1] =
      area + 1 + cellAt(grid, Math.min(x, right) & ~1, Math.min(y, bottom) & ~1);
  }
  return { cols, rows, area, targets, posts, entries, twin };
}
