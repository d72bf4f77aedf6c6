import { createRandom } from '../../../kit/rules.js';
import { linkCells } from '../rules/board.js';
import type { Point } from '../rules/snapshot.js';
import { mealsOf, type PilotState } from './pilot-state.js';

const MEAL = 1;
const POISON = 2;
/** Steps to spare on the way out, since new food may turn up on it and hold the tail back. */
const MARGIN = 2;
/** After this many laps with no meal, it goes for the food even if there is no way out. */
const RECKLESS = 30;

/** Plays on any board, step by step: towards the nearest meal, while a way out remains. */
export class GreedyPilot {
  readonly links: Int32Array;
  readonly #cellOf: (point: Point) => number;
  /** What each cell holds: `MEAL`, `POISON` or 0. */
  readonly #contents: Int8Array;
  /** How many times a tail must move before each cell is free. */
  readonly #waits: Int32Array;
  /** In a search: how many times the tail has moved when the head is on each cell, or -1. */
  readonly #times: Int32Array;
  /** In a search: the first step on the way to each cell. */
  readonly #firsts: Int32Array;
  readonly #random = createRandom('', 'pilot');
  #length = 0;
  /** Laps since the last meal. A lap is as long as the body and a trip across the board. */
  #hunger = 0;

  constructor({ cols, rows, wrap = false, walls = [], portals = [] }: PilotState) {
    const cellOf = (this.#cellOf = ([x, y]) => y * cols + x);
    this.links = linkCells({
      cols,
      rows,
      wrap,
      walls: walls.map(cellOf),
      portals: portals.map(([a, b]) => [cellOf(a), cellOf(b)]),
    });
    this.#contents = new Int8Array(cols * rows);
    this.#waits = new Int32Array(cols * rows);
    this.#times = new Int32Array(cols * rows);
    this.#firsts = new Int32Array(cols * rows);
  }

  /** The cell to step into, if any is free. Safe cells that are `isWanted` come before food. */
  next(state: PilotState, isWanted: (cell: number) => boolean): number | undefined {
    const { snake, players } = state;
    const { length } = snake;
    const cellOf = this.#cellOf;
    const contents = this.#contents.fill(0);
    const waits = this.#waits.fill(0);
    const rival = players?.[1].snake ?? [];
    for (const point of mealsOf(state)) contents[cellOf(point)] = MEAL;
    for (const point of state.poison ?? []) contents[cellOf(point)] = POISON;
    for (const body of [snake, rival]) {
      body.forEach((part, index) => (waits[cellOf(part)] ||= body.length - index));
    }
    this.#hunger =
      length === this.#length ? this.#hunger + 1 / (length + state.cols + state.rows) : 0;
    this.#length = length;

    const exits = (cell: number): number[] =>
      [...this.links.subarray(cell * 4, cell * 4 + 4)].filter((to) => to >= 0 && !waits[to]);
    const byCost = (cells: number[], cost: (cell: number) => number): number[] =>
      cells
        .map((cell) => [cell, cost(cell)])
        .sort((a, b) => a[1] - b[1])
        .map(([cell]) => cell);
    // The chase can settle into an endless round, so a hungry snake spends every other lap coiling.
    const isCoiling = this.#hunger % 2 > 1;
    // Hugging walls and bodies keeps the free cells together.
    const moves = byCost(
      exits(cellOf(snake[0])),
      (cell) => exits(cell).length + this.#random.next() * (isCoiling ? 1.5 : 1),
    );
    const clean = moves.filter((cell) => contents[cell] !== POISON);
    const [toMeal] = this.#search(clean, [], POISON, (cell) => contents[cell] === MEAL);
    if (toMeal !== undefined && this.#hunger > RECKLESS) return toMeal;

    const contested = rival.length ? exits(cellOf(rival[0])) : [];
    const ample = length * 2 + 20;
    // A head that gets onto the track of a tail can follow it for ever.
    const isWayOut = (cell: number, room: number): boolean =>
      room > ample || (waits[cell] > 0 && this.#times[cell] > waits[cell] + MARGIN);
    const crampOf = (move: number, rivalMoves: number[]): number => {
      const [wayOut, room] = this.#search([move], rivalMoves, -1, isWayOut);
      return wayOut === undefined ? 2 - room / ample : 0;
    };
    // In order of weight: a way out, no head-on meeting, a way out that a rival cannot close, no
    // poison, the wanted cells, and food.
    return byCost(moves, (move) => {
      let cost = 32 * crampOf(move, []) - 2 * +isWanted(move) - +(move === toMeal && !isCoiling);
      if (contested.length) cost += contested.includes(move) ? 24 : 4 * crampOf(move, contested);
      return contents[move] === POISON ? cost + 4 : cost;
    })[0];
  }

  /**
   * Spreads from `moves` through the cells that are free in time, do not hold `shunned`, and are
   * not reached first from `rivalMoves`.
   * Returns the move that leads to the nearest goal, if any, and how many cells it went through.
   */
  #search(
    moves: number[],
    rivalMoves: number[],
    shunned: number,
    isGoal: (cell: number, count: number) => boolean,
  ): [move: number | undefined, count: number] {
    const { links } = this;
    const contents = this.#contents;
    const waits = this.#waits;
    const times = this.#times.fill(-1);
    const firsts = this.#firsts;
    const queue: number[] = [];
    const visit = (cell: number, time: number, first: number): void => {
      times[cell] = contents[cell] === MEAL ? time : time + 1;
      firsts[cell] = first;
      queue.push(cell);
    };
    let count = 0;
    for (const move of rivalMoves) visit(move, 0, -1);
    for (const move of moves) visit(move, 0, move);
    for (const cell of queue) {
      if (firsts[cell] >= 0 && isGoal(cell, ++count)) return [firsts[cell], count];
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const to = links[link];
        if (to >= 0 && times[to] < 0 && waits[to] <= times[cell] && contents[to] !== shunned) {
          visit(to, times[cell], firsts[cell]);
        }
      }
    }
    return [undefined, count];
  }
}
