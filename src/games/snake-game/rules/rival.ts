import { distance, type Way } from './board.js';
import { nearestRat } from './food.js';
import type { Snake } from './snake.js';
import type { Item } from './item.js';
import type { World } from './world.js';

/** How many cells the rival looks at for a way out. A larger trap catches it. */
const FORESIGHT = 32;
/** It may look at one more cell for each tick, and save up this many, so no map makes it slow. */
const MAX_STAMINA = 400;
/** One choice in so many is a whim, which gives the player a chance and gets it round walls. */
const WHIM = 8;

/** Steers the second snake. It is part of the rules: a change here would break old records. */
export class Rival {
  private readonly world: World;
  private readonly queue = new Int32Array(FORESIGHT + 4);
  /** The search that last saw each cell. */
  private readonly seenBy: Int32Array;
  private search = 0;
  private stamina = MAX_STAMINA;
  private prey?: Item;

  constructor(world: World) {
    this.world = world;
    this.seenBy = new Int32Array(world.crowd.length);
  }

  choose(snake: Snake): Way {
    const { board, itemAt, snakes, random } = this.world;
    const { head } = snake;
    const target = this.target(head);
    const isWhim = !random.rival.below(WHIM);
    this.stamina = Math.min(this.stamina + 1, MAX_STAMINA);
    const isWary = this.stamina > 0 && this.isAtFork(snake);
    let best = snake.way;
    let least = Infinity;
    for (let turn = 0; turn < 4; turn++) {
      const way = (snake.way + turn) & 3;
      const to = board.links[head * 4 + way];
      if (turn === 2 || !this.isOpen(to)) continue;
      let cost = isWhim ? random.rival.below(4) : distance(board, to, target);
      if (itemAt[to]?.kind === 'poison') cost += 8;
      if (distance(board, to, snakes[0].head) === 1) cost += 16;
      if (cost < least && isWary) cost += this.crampAt(to, snake.length) * 1000;
      if (cost >= least) continue;
      least = cost;
      best = way;
    }
    return best;
  }

  /** It keeps after one rat until that is gone, and then takes the nearest. */
  private target(head: number): number {
    const world = this.world;
    if (!this.prey || world.itemAt[this.prey.cell] !== this.prey) {
      this.prey = nearestRat(world, head);
    }
    return this.prey?.cell ?? head;
  }

  private isOpen(cell: number): boolean {
    return cell >= 0 && (this.world.is.zen || !this.world.crowd[cell]);
  }

  /** Whether something just ahead may part the ways on from one another. */
  private isAtFork({ head, way }: Snake): boolean {
    const { board, is } = this.world;
    if (is.zen) return false;
    for (let turn = 1; turn < 4; turn += 2) {
      const side = board.links[head * 4 + ((way + turn) & 3)];
      if (this.isOpen(side) && !this.isOpen(board.links[side * 4 + way])) return true;
    }
    return !this.isOpen(board.links[head * 4 + way]);
  }

  /** How many cells too few there are beyond `start` for a snake of this length. */
  private crampAt(start: number, length: number): number {
    const { links } = this.world.board;
    const queue = this.queue;
    const needed = Math.min(length, FORESIGHT);
    const search = (this.seenBy[start] = ++this.search);
    let count = 1;
    queue[0] = start;
    for (let next = 0; next < count && count < needed; next++) {
      for (let way = 0; way < 4; way++) {
        const to = links[queue[next] * 4 + way];
        if (!this.isOpen(to) || this.seenBy[to] === search) continue;
        this.seenBy[to] = search;
        queue[count++] = to;
      }
    }
    this.stamina -= count;
    return Math.max(needed - count, 0);
  }
}
