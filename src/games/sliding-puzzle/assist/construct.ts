import { range, stepsApart } from '../../../kit/rules.js';
import { neighborLists, type Tiles } from '../rules/board.js';

/** A step of a search for a few tiles: the gap's cell, then the cells of those tiles. */
interface Layout {
  cells: number[];
  previous?: Layout;
}

/** Solves any board as a person would: a row or a column at a time, never touching it again. */
export function* construct(start: Tiles, cols: number): Generator<void, number[]> {
  const size = start.length;
  const rows = size / cols;
  const grid = { cols, rows };
  const neighbors = neighborLists(grid);
  const tiles = [...start];
  const cellOf: number[] = [];
  tiles.forEach((tile, cell) => (cellOf[tile] = cell));
  const locked = new Uint8Array(size);
  const trail = [cellOf[0]];
  const steps = (a: number, b: number): number => stepsApart(grid, a, b);

  const slide = (cell: number): void => {
    cellOf[(tiles[cellOf[0]] = tiles[cell])] = cellOf[0];
    cellOf[(tiles[cell] = 0)] = cell;
    if (trail.at(-2) === cell) trail.pop();
    else trail.push(cell);
  };

  const cameFrom = new Int16Array(size);
  const followPath = (cell: number): void => {
    if (cameFrom[cell] === cell) return;
    followPath(cameFrom[cell]);
    slide(cell);
  };

  /** Takes the gap round `avoided` to the nearest cell that is `wanted`. */
  const moveGap = (avoided: number, wanted: (cell: number) => boolean): void => {
    const queue = [cellOf[0]];
    cameFrom.fill(-1);
    cameFrom[queue[0]] = queue[0];
    for (const cell of queue) {
      if (wanted(cell)) return followPath(cell);
      for (const next of neighbors[cell]) {
        if (cameFrom[next] >= 0 || locked[next] || next === avoided) continue;
        cameFrom[next] = cell;
        queue.push(next);
      }
    }
  };

  /** Brings the tile that belongs in `home` to within `slack` steps of it. */
  const bring = (home: number, slack: number): void => {
    for (let at: number, left: number; (left = steps((at = cellOf[home + 1]), home)) > slack;) {
      moveGap(at, (cell) => steps(cell, at) === 1 && steps(cell, home) < left);
      slide(at);
    }
  };

  /** Fills `homes` together, by trying every move within two rows and columns of the last. */
  const arrange = (homes: number[]): void => {
    const corner = homes.at(-1)!;
    const isNear = (cell: number): boolean => {
      const across = Math.abs((cell % cols) - (corner % cols));
      return across < 3 && steps(cell, corner) - across < 3;
    };
    moveGap(cellOf[corner + 1], isNear);
    const queue: Layout[] = [{ cells: [cellOf[0], ...homes.map((home) => cellOf[home + 1])] }];
    const seen = new Set<number>();
    const follow = ({ cells, previous }: Layout): void => {
      if (!previous) return;
      follow(previous);
      slide(cells[0]);
    };
    for (const layout of queue) {
      if (homes.every((home, i) => layout.cells[i + 1] === home)) return follow(layout);
      const [gap] = layout.cells;
      for (const next of neighbors[gap]) {
        if ((locked[next] && !homes.includes(next)) || !isNear(next)) continue;
        const cells = layout.cells.map((cell, i) => (i ? (cell === next ? gap : cell) : next));
        const key = cells.reduce((sum, cell) => sum * size + cell);
        if (!seen.has(key)) queue.push({ cells, previous: layout });
        seen.add(key);
      }
    }
  };

  // Taking the shorter side each time keeps what is left square, and so the journeys short.
  for (let width = cols, height = rows; width > 2 || height > 2;) {
    const first = size - (height - 1) * cols - width;
    const homes =
      height >= width
        ? range(width).map((col) => first + col)
        : range(height).map((row) => first + row * cols);
    if (height >= width) height--;
    else width--;
    for (const home of homes) {
      // The last tile of a line cannot enter without its neighbour making way.
      const isLast = home === homes.at(-1);
      bring(home, isLast ? 2 : 0);
      if (cellOf[home + 1] !== home) arrange(homes.slice(-2));
      locked[home] = 1;
      if (size > 64) yield;
    }
  }
  arrange([size - cols - 2, size - cols - 1, size - 2]);
  return trail.slice(1);
}
