import { clamp, colOf, rowOf } from '../../../kit/rules.js';
import { distance, isPlainStep } from './board.js';
import type { Item, ItemKind } from './item.js';
import type { World } from './world.js';

export const POINTS: Record<ItemKind, number> = { rat: 10, cheese: 50, poison: -20 };

/** The most in a feast, and the most that are searched, however many a map places. */
const MAX_RATS = 12;
const RATS_PER_CHEESE = 4;
/** How near a head may come before a rat runs. */
const ALARM = 4;
/** Poison keeps further than this from a head when it appears, where it can. */
const ELBOW_ROOM = 3;

/** Cheese lasts long enough to cross the board. */
export function cheeseTicks({ board }: World): number {
  return board.cols + board.rows + 10;
}

/** The rat that is fewest steps from a cell, were nothing in the way. */
export function nearestRat({ board, items }: World, cell: number): Item | undefined {
  let nearest: Item | undefined;
  let least = Infinity;
  for (let index = 0; index < items.rat.length && index < MAX_RATS; index++) {
    const gap = distance(board, cell, items.rat[index].cell);
    if (gap < least) nearest = items.rat[index];
    least = Math.min(least, gap);
  }
  return nearest;
}

function distanceToHeads({ board, snakes }: World, cell: number): number {
  const first = distance(board, cell, snakes[0].head);
  return snakes.length > 1 ? Math.min(first, distance(board, cell, snakes[1].head)) : first;
}

function spawn(world: World, kind: ItemKind): boolean {
  let cell = world.pickFree(world.random[kind]);
  if (cell < 0) return false;
  for (let tries = 4; kind === 'poison' && distanceToHeads(world, cell) <= ELBOW_ROOM;) {
    if (!tries--) break;
    cell = world.pickFree(world.random.poison);
  }
  world.put(kind, cell);
  return true;
}

/** Brings rats and poison up to their numbers, as far as there is room. */
export function restock(world: World): void {
  const { is, items } = world;
  const room = world.board.foodCells.length;
  const rats = is.feast ? clamp(Math.floor(room / 80), 3, MAX_RATS) : 1;
  const poison = is.poison ? clamp(Math.floor(room / 100), 1, 12) : 0;
  while (items.rat.length < rats && spawn(world, 'rat'));
  // The last empty cell belongs to a rat.
  const inTheWay = !items.rat.length && (items.poison[0] ?? items.cheese[0]);
  if (inTheWay) {
    world.take(inTheWay);
    spawn(world, 'rat');
  }
  while (items.poison.length < poison && spawn(world, 'poison'));
}

/** Restocks after a meal. A rat eaten also moves one poison, and now and then brings cheese. */
export function afterMeal(world: World, kind: ItemKind): void {
  const { cheese, poison } = world.items;
  if (kind === 'rat' && poison.length) world.take(poison[world.ratsEaten % poison.length]);
  restock(world);
  const isCheeseDue = kind === 'rat' && ++world.ratsEaten % RATS_PER_CHEESE === 0;
  if (isCheeseDue && world.is.bonus && !cheese.length) spawn(world, 'cheese');
}

function flee(world: World, rat: Item): void {
  const { board } = world;
  const from = rat.cell;
  let furthest = distanceToHeads(world, from);
  let refuge = from;
  for (let turn = 0; turn < 4; turn++) {
    // Starting from another way each time makes it dodge.
    const way = (turn + (world.tick >> 2)) & 3;
    const to = board.links[from * 4 + way];
    if (!world.isFree(to) || !isPlainStep(board, from, to, way)) continue;
    const gap = distanceToHeads(world, to);
    if (gap <= furthest) continue;
    furthest = gap;
    refuge = to;
    rat.way = way;
    rat.since = world.tick;
  }
  if (refuge !== from) world.move(rat, refuge);
}

/** Looks round the head, and not through the rats, of which a map may place thousands. */
function startle(world: World, head: number): void {
  const { board, itemAt, tick } = world;
  const x = colOf(board, head);
  const y = rowOf(board, head);
  for (let row = Math.max(y - ALARM, 0); row <= y + ALARM && row < board.rows; row++) {
    const reach = ALARM - Math.abs(row - y);
    const last = row * board.cols + Math.min(x + reach, board.cols - 1);
    for (let cell = row * board.cols + Math.max(x - reach, 0); cell <= last; cell++) {
      const item = itemAt[cell];
      if (item?.kind === 'rat' && item.since < tick) flee(world, item);
    }
  }
}

/** The food's own turn: cheese goes off, and rats run at half a snake's pace. */
export function tickFood(world: World): void {
  const { cheese } = world.items;
  if (cheese.length && world.tick - cheese[0].since >= cheeseTicks(world)) world.take(cheese[0]);
  if (!world.is.runaway || world.tick & 1) return;
  for (const { head } of world.snakes) startle(world, head);
}
