import { createRandom } from '../../../core/random.js';
import { linkCells } from '../board.js';
import type { Point } from '../snapshot.js';
import { MEAL, POISON, readMenu, type Menu, type Sight } from './sight.js';

/** Steps to spare on the way out, since new food may turn up on it and hold the tail back. */
const MARGIN = 2;
/** After this many steps for each cell with no meal it wanders, and after `RECKLESS` it gambles. */
const RESTLESS = 1;
const RECKLESS = 20;

/** Plays on any board, step by step: towards the nearest meal, while a way out remains. */
export class Roamer {
  readonly links: Int32Array;
  readonly #cellOf: (point: Point) => number;
  readonly #menu: Menu;
  /** How many times a tail must move before each cell is free. */
  readonly #waits: Int32Array;
  /** In a search: how many times the tail has moved when the head is on each cell, or -1. */
  readonly #times: Int32Array;
  /** In a search: the first step on the way to each cell. */
  readonly #firsts: Int32Array;
  readonly #random = createRandom('', 'pilot');
  #length = 0;
  #hunger = 0;

  constructor({ cols, rows, wrap = false, walls = [], portals = [] }: Sight) {
    const cellOf = (this.#cellOf = ([x, y]) => y * cols + x);
    this.links = linkCells({
      cols,
      rows,
      wrap,
      walls: walls.map(cellOf),
      portals: portals.map(([a, b]) => [cellOf(a), cellOf(b)]),
    });
    this.#menu = new Int8Array(cols * rows);
    this.#waits = new Int32Array(cols * rows);
    this.#times = new Int32Array(cols * rows);
    this.#firsts = new Int32Array(cols * rows);
  }

  /** The cell to step into, if any is free. Safe cells that are `isWanted` come before food. */
  next(state: Sight, isWanted: (cell: number) => boolean): number | undefined {
    const { snake, players } = state;
    const { length } = snake;
    const cellOf = this.#cellOf;
    const menu = this.#menu;
    const waits = this.#waits.fill(0);
    const rival = players?.[1].snake ?? [];
    readMenu(state, menu, cellOf);
    for (const body of [snake, rival]) {
      body.forEach((part, index) => (waits[cellOf(part)] ||= body.length - index));
    }
    this.#hunger = length === this.#length ? this.#hunger + 1 / menu.length : 0;
    this.#length = length;

    const exits = (cell: number): number[] =>
      [...this.links.subarray(cell * 4, cell * 4 + 4)].filter((to) => to >= 0 && !waits[to]);
    const byCost = (cells: number[], cost: (cell: number) => number): number[] =>
      cells
        .map((cell) => [cell, cost(cell)])
        .sort((a, b) => a[1] - b[1])
        .map(([cell]) => cell);
    // Hugging walls and bodies keeps the free cells together. Chance breaks an endless round.
    const chance = this.#hunger > RESTLESS ? 4 : 1;
    const moves = byCost(
      exits(cellOf(snake[0])),
      (cell) => exits(cell).length + chance * this.#random.next(),
    );
    const clean = moves.filter((cell) => menu[cell] !== POISON);
    const [toMeal] = this.#search(clean, POISON, (cell) => menu[cell] === MEAL);
    if (toMeal !== undefined && this.#hunger > RECKLESS) return toMeal;

    const contested = rival.length ? exits(cellOf(rival[0])) : [];
    const ample = length * 2 + 20;
    return byCost(moves, (move) => {
      // A head that gets onto the track of a tail can follow it for ever.
      const [wayOut, room] = this.#search(
        [move],
        -1,
        (cell, count) =>
          count > ample || (waits[cell] > 0 && this.#times[cell] > waits[cell] + MARGIN),
      );
      const cramp = wayOut === undefined ? 16 + 64 / room : 0;
      const risk = contested.includes(move) ? 8 : menu[move] === POISON ? 4 : 0;
      return cramp + risk - 2 * +isWanted(move) - +(move === toMeal);
    })[0];
  }

  /**
   * Spreads from `moves` through the cells that are free in time and do not hold `shunned`.
   * Returns the move that leads to the nearest goal, if any, and how many cells it went through.
   */
  #search(
    moves: number[],
    shunned: number,
    isGoal: (cell: number, count: number) => boolean,
  ): [move: number | undefined, count: number] {
    const { links } = this;
    const menu = this.#menu;
    const waits = this.#waits;
    const times = this.#times.fill(-1);
    const firsts = this.#firsts;
    const queue: number[] = [];
    const visit = (cell: number, time: number, first: number): void => {
      times[cell] = menu[cell] === MEAL ? time : time + 1;
      firsts[cell] = first;
      queue.push(cell);
    };
    for (const move of moves) visit(move, 0, move);
    for (const cell of queue) {
      if (isGoal(cell, queue.length)) return [firsts[cell], queue.length];
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const to = links[link];
        if (to >= 0 && times[to] < 0 && waits[to] <= times[cell] && menu[to] !== shunned) {
          visit(to, times[cell], firsts[cell]);
        }
      }
    }
    return [undefined, queue.length];
  }
}
