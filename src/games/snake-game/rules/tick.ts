import type { Reason } from '../../../kit/rules.js';
import { EDGE, WALL } from './board.js';
import { POINTS, afterMeal, tickFood } from './food.js';
import { START_LENGTH } from './layout.js';
import type { Snake } from './snake.js';
import type { Item } from './item.js';
import type { World } from './world.js';

/** Something that a snake ate on this tick. */
export interface Meal {
  item: Item;
  player: number;
}

export const POINTS_PER_LEVEL = 100;
const POISON_SHRINK = 2;

function aheadOf({ board }: World, { head, way }: Snake): number {
  return board.links[head * 4 + way];
}

function turn(world: World, snake: Snake): void {
  const before = snake.way;
  if (snake.turns.length) snake.way = snake.turns.shift()!;
  if (!world.is.zen || aheadOf(world, snake) >= 0) return;
  // In zen a wall turns the snake aside: straight on, right, left, and back only out of a dead end.
  snake.turns.length = 0;
  for (const change of [0, 1, 3, 2]) {
    snake.way = (before + change) & 3;
    if (aheadOf(world, snake) >= 0) return;
  }
}

/** Whether a snake's tail moves out of `cell` on this tick. It stays when the snake grows. */
function leaves(world: World, snake: Snake, cell: number): boolean {
  const kind = world.itemAt[aheadOf(world, snake)]?.kind;
  return snake.cellOf(snake.length - 1) === cell && (!kind || kind === 'poison');
}

function crashOf(world: World, snake: Snake, other?: Snake): Reason | undefined {
  const to = aheadOf(world, snake);
  if (to === EDGE) return 'wall';
  if (to === WALL) return 'obstacle';
  if (other && to === aheadOf(world, other)) return 'enemy';
  if (!world.crowd[to] || leaves(world, snake, to) || (other && leaves(world, other, to))) return;
  return snake.covers(to) ? 'self' : 'enemy';
}

/** Ends a game of two snakes. It is solved if a person won. */
function settle(world: World, lead: number, reason: Reason = 'enemy'): void {
  world.winner = lead ? (lead > 0 ? 0 : 1) : null;
  world.end = lead > 0 || (lead < 0 && !world.is.rival) ? 'solved' : reason;
}

/** Judges both moves before either is made. After a crash, no snake moves. */
function crash(world: World): boolean {
  const first = world.snakes[0];
  const second = world.snakes.at(1);
  const reason = crashOf(world, first, second);
  first.alive = !reason;
  if (second) second.alive = !crashOf(world, second, first);
  if (first.alive && (!second || second.alive)) return false;
  if (second) settle(world, +first.alive - +second.alive, reason);
  else world.end = reason;
  return true;
}

/** Moves a snake one cell on. Returns what it ate. */
function crawl(world: World, snake: Snake): Item | undefined {
  const to = aheadOf(world, snake);
  const item = world.itemAt[to];
  if (!item) world.shrink(snake);
  world.grow(snake, to);
  if (!item) return;
  world.take(item);
  snake.meal = item;
  snake.mealTick = world.tick;
  snake.score = Math.max(snake.score + POINTS[item.kind], 0);
  if (item.kind === 'poison') {
    const length = Math.max(snake.length - 1 - POISON_SHRINK, START_LENGTH);
    while (snake.length > length) world.shrink(snake);
  }
  return item;
}

function tally(world: World): void {
  const [first, second] = world.snakes as [Snake, Snake?];
  const top = Math.max(first.score, second?.score ?? 0);
  const isFull = first.length + (second?.length ?? 0) >= world.board.foodCells.length;
  world.score = first.score;
  world.level = 1 + Math.floor(top / POINTS_PER_LEVEL);
  if (!isFull && top < world.goal) return;
  if (second) settle(world, first.score - second.score);
  else world.end = 'solved';
}

export function tickWorld(world: World): Meal[] | undefined {
  const { snakes } = world;
  let meals: Meal[] | undefined;
  world.tick++;
  for (const snake of snakes) turn(world, snake);
  if (!world.is.zen && crash(world)) return;
  for (let player = 0; player < snakes.length; player++) {
    const item = crawl(world, snakes[player]);
    if (item) (meals ??= []).push({ item, player });
  }
  if (meals) {
    for (const { item } of meals) afterMeal(world, item.kind);
    tally(world);
  }
  tickFood(world);
  return meals;
}
