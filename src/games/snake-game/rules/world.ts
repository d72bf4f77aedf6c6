import { createRandom, type ArcadeWorld, type Random } from '../../../kit/rules.js';
import type { Item, ItemKind } from './item.js';
import { addPortalsAndObstacles, layOut, type Layout } from './layout.js';
import { MODES, type Mode, type Pace, type SnakeOptions } from './options.js';
import { Snake } from './snake.js';

/** The board in play: what lies and crawls where. */
export class World implements ArcadeWorld {
  tick = 0;
  score = 0;
  level = 1;
  end?: ArcadeWorld['end'];
  /** Only with questions. */
  declare isResting?: boolean;
  winner: number | null = null;
  ratsEaten = 0;
  readonly goal: number;
  readonly mode: readonly Mode[];
  readonly pace: Pace;
  readonly is: Record<Mode, boolean>;
  readonly board: Layout;
  readonly snakes: Snake[];
  readonly items: Record<ItemKind, Item[]> = { rat: [], cheese: [], poison: [] };
  readonly itemAt: (Item | undefined)[];
  /** How many parts of snakes are on each cell. Only `zen` has more than one. */
  readonly crowd: Uint16Array;
  readonly random: Record<ItemKind | 'rival', Random>;
  /** The empty cells where food may lie are the first `freeCount` of these. */
  private readonly cells: Int32Array;
  /** Each cell's index in `cells`, or -1 where food never lies. */
  private readonly indexOf: Int32Array;
  private freeCount: number;

  constructor(seed: string, options: SnakeOptions) {
    const board = (this.board = layOut(options));
    addPortalsAndObstacles(board, options, seed);
    // Copies of the world share what is frozen.
    Object.freeze(board);
    const area = board.cols * board.rows;
    const entries = MODES.map((word) => [word, options.mode.includes(word)]);
    const [rat, cheese, poison, rival] = ['rat', 'cheese', 'poison', 'rival'].map((purpose) =>
      createRandom(seed, purpose),
    );
    this.is = Object.fromEntries(entries) as Record<Mode, boolean>;
    this.mode = options.mode;
    this.pace = options.pace ?? 'classic';
    this.goal = options.goal ?? Infinity;
    this.random = { rat, cheese, poison, rival };
    this.itemAt = Array<Item | undefined>(area).fill(undefined);
    this.crowd = new Uint16Array(area);
    this.cells = Int32Array.from(board.foodCells);
    this.indexOf = new Int32Array(area).fill(-1);
    this.freeCount = board.foodCells.length;
    board.foodCells.forEach((cell, index) => (this.indexOf[cell] = index));
    this.snakes = board.starts.map((start) => new Snake(start, area));
    for (const { cells } of board.starts) for (const cell of cells) this.crowdBy(cell, 1);
    for (const cell of board.rats) this.put('rat', cell);
  }

  isFree(cell: number): boolean {
    return cell >= 0 && this.indexOf[cell] >= 0 && this.indexOf[cell] < this.freeCount;
  }

  /** Any empty cell where food may lie, each as likely, or -1. One draw, however full the board is. */
  pickFree(random: Random): number {
    return this.freeCount ? this.cells[random.below(this.freeCount)] : -1;
  }

  grow(snake: Snake, cell: number): void {
    snake.advance(cell);
    this.crowdBy(cell, 1);
  }

  shrink(snake: Snake): void {
    this.crowdBy(snake.cellOf(--snake.length), -1);
  }

  put(kind: ItemKind, cell: number): void {
    const item = { kind, cell, since: this.tick, way: undefined, index: this.items[kind].length };
    this.items[kind].push(item);
    this.setItem(cell, item);
  }

  take(item: Item): void {
    const items = this.items[item.kind];
    const last = items.pop()!;
    if (last !== item) items[(last.index = item.index)] = last;
    this.setItem(item.cell, undefined);
  }

  move(item: Item, cell: number): void {
    this.setItem(item.cell, undefined);
    this.setItem((item.cell = cell), item);
  }

  private setItem(cell: number, item: Item | undefined): void {
    this.itemAt[cell] = item;
    this.sort(cell);
  }

  private crowdBy(cell: number, change: number): void {
    this.crowd[cell] += change;
    this.sort(cell);
  }

  /** Swaps a cell to its side of the border between the empty and the taken. */
  private sort(cell: number): void {
    const index = this.indexOf[cell];
    const isEmpty = !this.crowd[cell] && !this.itemAt[cell];
    if (index < 0 || isEmpty === index < this.freeCount) return;
    const border = isEmpty ? this.freeCount++ : --this.freeCount;
    const other = this.cells[border];
    this.cells[index] = other;
    this.indexOf[other] = index;
    this.cells[border] = cell;
    this.indexOf[cell] = border;
  }
}
