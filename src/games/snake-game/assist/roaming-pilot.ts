import { DIRECTIONS, colOf, range, rowOf } from '../../../kit/rules.js';
import { cellsOf } from '../rules/board.js';
import type { SnakeAction } from '../rules/index.js';
import type { Point } from '../rules/snapshot.js';
import { GreedyPilot } from './greedy-pilot.js';
import type { PilotState } from './pilot-state.js';

/** Steers round the answers of one question. A guess would count as the player's, so it eats none. */
export class RoamingPilot {
  readonly #pilot: GreedyPilot;
  /** The board's own links, which also lead into the answers. */
  readonly #links: Int32Array;
  readonly #shunned: Set<number>;

  constructor(state: PilotState) {
    const { plates = [], walls = [], cols, rows } = state;
    const links = (this.#links = new GreedyPilot(state).links);
    const answers = new Set(plates.flatMap((plate) => cellsOf(state, plate)));
    // From a cell with answers on three sides, every step would eat one.
    const isTrap = (cell: number): boolean =>
      links.subarray(cell * 4, cell * 4 + 4).filter((to) => answers.has(to)).length > 2;
    this.#shunned = new Set([...answers, ...range(cols * rows).filter(isTrap)]);
    const closed = [...this.#shunned].map((cell): Point => [
      colOf(state, cell),
      rowOf(state, cell),
    ]);
    this.#pilot = new GreedyPilot({ ...state, walls: [...walls, ...closed] });
  }

  next(state: PilotState): SnakeAction | undefined {
    const { cols, heading, snake, waiting } = state;
    const [[x, y]] = snake;
    const cellAhead = (way: number): number => this.#links[(y * cols + x) * 4 + way];
    const ahead = DIRECTIONS.indexOf(heading);
    const ways = [ahead, (ahead + 1) & 3, (ahead + 3) & 3];
    const cell = this.#pilot.next({ ...state, food: [] }, () => false);
    // With no free cell left, it would rather crash.
    const way =
      ways.find((way) => cellAhead(way) === cell) ??
      ways.find((way) => !this.#shunned.has(cellAhead(way))) ??
      ahead;
    return way === ahead && !waiting ? undefined : { type: 'steer', to: DIRECTIONS[way] };
  }
}
