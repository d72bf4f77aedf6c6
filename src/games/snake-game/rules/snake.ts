import type { Way } from './board.js';
import type { Start } from './layout.js';
import type { Item } from './item.js';

/** One snake. Its body is a ring buffer, so a move costs the same at any length. */
export class Snake {
  length = 0;
  score = 0;
  alive = true;
  /** The cell of the head. */
  head = 0;
  way: Way;
  /** What it last ate, and on which tick. */
  meal?: Item;
  mealTick = -1;
  /** Turns that wait for their tick, oldest first. */
  readonly turns: Way[] = [];
  private readonly ring: Int32Array;
  private front = 0;

  constructor({ cells, way }: Start, room: number) {
    this.ring = new Int32Array(2 << (32 - Math.clz32(room)));
    this.way = way;
    for (const cell of cells) this.advance(cell);
  }

  /** The cell of a part, counting from the head. Part `length` is where the tail last was. */
  cellOf(part: number): number {
    return this.ring[(this.front - part) & (this.ring.length - 1)] >> 2;
  }

  /** The way in which the snake entered the cell of a part. */
  wayOf(part: number): Way {
    return this.ring[(this.front - part) & (this.ring.length - 1)] & 3;
  }

  /** Adds a new head. */
  advance(cell: number): void {
    this.front = (this.front + 1) & (this.ring.length - 1);
    this.ring[this.front] = cell * 4 + this.way;
    this.head = cell;
    this.length++;
  }

  covers(cell: number): boolean {
    for (let part = 0; part < this.length; part++) if (this.cellOf(part) === cell) return true;
    return false;
  }
}
