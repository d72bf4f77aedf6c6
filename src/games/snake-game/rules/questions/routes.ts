/** Where a snake at rest can go. */
import { colOf, rowOf, type Grid } from '../../../../kit/rules.js';
import { cellsOf, type Way } from '../board.js';
import type { Plate } from '../snapshot.js';
import type { World } from '../world.js';

/** What one steer makes a resting snake do. */
interface Departure {
  turns: Way[];
  /** The cells that it then passes, if nobody steers again. */
  lane: number[];
}

/** The index of the plate that covers a cell, or -1. */
export function plateAt(grid: Grid, plates: readonly Plate[], cell: number): number {
  const [col, row] = [colOf(grid, cell), rowOf(grid, cell)];
  return plates.findIndex(
    ({ x, y, width, height }) => col >= x && col < x + width && row >= y && row < y + height,
  );
}

/** Whether a step into `cell` is a crash. The cell that the tail is leaving is safe. */
export function isBlocked({ crowd, is, snakes: [snake] }: World, cell: number): boolean {
  return cell < 0 || (!is.zen && crowd[cell] > 0 && cell !== snake.cellOf(snake.length - 1));
}

function follow(world: World, turns: Way[]): Departure | undefined {
  const { links } = world.board;
  const lane: number[] = [];
  let cell = world.snakes[0].head;
  for (const way of turns) {
    lane.push((cell = links[cell * 4 + way]));
    if (isBlocked(world, cell)) return;
  }
  // Every link leads back, so a lane without an end comes round to where it began.
  const way = turns.at(-1)!;
  for (let next = links[cell * 4 + way]; next >= 0 && next !== cell; next = links[next * 4 + way])
    lane.push(next);
  return { turns, lane };
}

/** Nothing, if that way is blocked. A steer backward is a U-turn, by the side that is clearer. */
export function departure(
  world: World,
  plates: readonly Plate[],
  wanted: Way,
): Departure | undefined {
  const { way } = world.snakes[0];
  if (wanted !== (way ^ 2)) return follow(world, [wanted]);
  const [right, left] = [1, 3].map((turn) => follow(world, [(way + turn) & 3, wanted]));
  const worth = (side?: Departure): number => {
    if (!side) return -1;
    return side.lane.some((cell) => plateAt(world.board, plates, cell) >= 0) ? 0 : side.lane.length;
  };
  return worth(left) > worth(right) ? left : right;
}

/** Every cell that a single steer would take the snake to. */
export function lanesOf(world: World, plates: readonly Plate[]): number[] {
  return [0, 1, 2, 3].flatMap((way) => departure(world, plates, way)?.lane ?? []);
}

/**
 * The steps from the head to each cell, or 0 where there is no way. A way crosses neither the body,
 * as it lies now, nor a plate.
 */
export function stepsFromHead(world: World, plates: readonly Plate[]): Int32Array {
  const { board, crowd, snakes } = world;
  const steps = new Int32Array(crowd.length);
  const isPlate = new Uint8Array(crowd.length);
  for (const plate of plates) for (const cell of cellsOf(board, plate)) isPlate[cell] = 1;
  const queue = [snakes[0].head];
  for (const cell of queue) {
    for (let way = 0; way < 4; way++) {
      const to = board.links[cell * 4 + way];
      if (to < 0 || crowd[to] || steps[to]) continue;
      steps[to] = steps[cell] + 1;
      if (!isPlate[to]) queue.push(to);
    }
  }
  return steps;
}

/** The fewest of those steps that reach a plate. */
export function stepsTo(grid: Grid, steps: Int32Array, plate: Plate): number {
  return cellsOf(grid, plate).reduce(
    (least, cell) => Math.min(least, steps[cell] || least),
    Infinity,
  );
}
