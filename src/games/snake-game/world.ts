import type { ArcadeWorld } from '../../core/arcade.js';
import { createRandom, type Random } from '../../core/random.js';
import type { Way } from './board.js';
import { furnish, layOut, type Layout } from './layout.js';
import { MODES, type Mode, type SnakeOptions } from './options.js';
import { Snake } from './snake.js';

export type ItemKind = 'rat' | 'cheese' | 'poison';

export interface Item {
  kind: ItemKind;
  cell: number;
  /** The tick on which it appeared or last ran. */
  since: number;
  /** The way it last ran. */
  way?: Way;
  /** Its place in the list of its kind. */
  index: number;
}

/** The board in play: what lies and crawls where. */
export class World implements ArcadeWorld {
  tick = 0;
  score = 0;
  level = 1;
  end?: ArcadeWorld['end'];
  winner: number | null = null;
  ratsEaten = 0;
  readonly goal: number;
  readonly mode: readonly Mode[];
  readonly is: Record<Mode, boolean>;
  readonly board: Layout;
  readonly snakes: Snake[];
  readonly items: Record<ItemKind, Item[]> = { rat: [], cheese: [], poison: [] };
  readonly itemAt: (Item | undefined)[];
  /** How many parts of snakes are on each cell. Only `zen` has more than one. */
  readonly crowd: Uint16Array;
  readonly random: Record<ItemKind | 'rival', Random>;
  /** The empty cells of the pasture are the first `#freeCount` of these. */
  readonly #cells: Int32Array;
  /** Each cell's index in `#cells`, or -1 outside the pasture. */
  readonly #indexOf: Int32Array;
  #freeCount: number;

  constructor(seed: string, options: SnakeOptions) {
    const board = (this.board = layOut(options));
    furnish(board, options, seed);
    const area = board.cols * board.rows;
    const entries = MODES.map((word) => [word, options.mode.includes(word)]);
    const [rat, cheese, poison, rival] = ['rat', 'cheese', 'poison', 'rival'].map((purpose) =>
      createRandom(seed, purpose),
    );
    this.is = Object.fromEntries(entries) as Record<Mode, boolean>;
    this.mode = options.mode;
    this.goal = options.goal ?? Infinity;
    this.random = { rat, cheese, poison, rival };
    this.itemAt = Array<Item | undefined>(area).fill(undefined);
    this.crowd = new Uint16Array(area);
    this.#cells = Int32Array.from(board.pasture);
    this.#indexOf = new Int32Array(area).fill(-1);
    this.#freeCount = board.pasture.length;
    board.pasture.forEach((cell, index) => (this.#indexOf[cell] = index));
    this.snakes = board.starts.map((start) => new Snake(start, area));
    for (const { cells } of board.starts) for (const cell of cells) this.#crowdBy(cell, 1);
    for (const cell of board.rats) this.put('rat', cell);
  }

  isFree(cell: number): boolean {
    return cell >= 0 && this.#indexOf[cell] >= 0 && this.#indexOf[cell] < this.#freeCount;
  }

  /** Any empty cell of the pasture, each as likely, or -1. One draw, however full the board is. */
  pickFree(random: Random): number {
    return this.#freeCount ? this.#cells[random.below(this.#freeCount)] : -1;
  }

  grow(snake: Snake, cell: number): void {
    snake.advance(cell);
    this.#crowdBy(cell, 1);
  }

  shrink(snake: Snake): void {
    this.#crowdBy(snake.cellOf(--snake.length), -1);
  }

  put(kind: ItemKind, cell: number): void {
    const item = { kind, cell, since: this.tick, way: undefined, index: this.items[kind].length };
    this.items[kind].push(item);
    this.#setItem(cell, item);
  }

  take(item: Item): void {
    const items = this.items[item.kind];
    const last = items.pop()!;
    if (last !== item) items[(last.index = item.index)] = last;
    this.#setItem(item.cell, undefined);
  }

  move(item: Item, cell: number): void {
    this.#setItem(item.cell, undefined);
    this.#setItem((item.cell = cell), item);
  }

  #setItem(cell: number, item: Item | undefined): void {
    this.itemAt[cell] = item;
    this.#sort(cell);
  }

  #crowdBy(cell: number, change: number): void {
    this.crowd[cell] += change;
    this.#sort(cell);
  }

  /** Swaps a cell to its side of the border between the empty and the taken. */
  #sort(cell: number): void {
    const index = this.#indexOf[cell];
    const isEmpty = !this.crowd[cell] && !this.itemAt[cell];
    if (index < 0 || isEmpty === index < this.#freeCount) return;
    const border = isEmpty ? this.#freeCount++ : --this.#freeCount;
    const other = this.#cells[border];
    this.#cells[index] = other;
    this.#indexOf[other] = index;
    this.#cells[border] = cell;
    this.#indexOf[cell] = border;
  }
}
