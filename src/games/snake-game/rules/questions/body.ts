/** Changes to a snake that is not moving. */
import type { Way } from '../board.js';
import { START_LENGTH } from '../layout.js';
import type { World } from '../world.js';

/** A cell, and the way in which the snake entered it. */
type Part = [cell: number, way: Way];

const MAX_LENGTH = 40;
/** It gains at most one part for this many cells of floor, which leaves room for the answers. */
const CELLS_PER_PART = 14;

/** `parts` go from the tail to the head. */
function reshape(world: World, parts: Part[]): void {
  const [snake] = world.snakes;
  while (snake.length) world.shrink(snake);
  for (const [cell, way] of parts) {
    snake.way = way;
    world.grow(snake, cell);
  }
}

/** Adds a part at the tail, where it has just been if that is free. Returns whether there was room. */
export function lengthen(world: World): boolean {
  const { board, crowd, snakes } = world;
  const [snake] = snakes;
  const { length, way: heading } = snake;
  const most = Math.min(START_LENGTH + board.foodCells.length / CELLS_PER_PART, MAX_LENGTH);
  const tail = snake.cellOf(length - 1);
  const behind = (way: Way): number => board.links[tail * 4 + (way ^ 2)];
  const way = [0, 1, 3, 2]
    .map((turn) => (snake.wayOf(length - 1) + turn) & 3)
    .find((way) => behind(way) >= 0 && !crowd[behind(way)]);
  if (way === undefined || length + 1 > most) return false;
  const parts: Part[] = [
    [behind(way), way],
    [tail, way],
  ];
  for (let part = length - 2; part >= 0; part--)
    parts.push([snake.cellOf(part), snake.wayOf(part)]);
  reshape(world, parts);
  snake.way = heading;
  return true;
}

/** Puts the snake back at its start, as near to this length as there is room for. */
export function sendHome(world: World, length: number): void {
  const [{ cells, way }] = world.board.starts;
  reshape(
    world,
    cells.map((cell) => [cell, way]),
  );
  while (world.snakes[0].length < length && lengthen(world));
}
