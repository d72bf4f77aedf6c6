import type { Point } from '../rules/snapshot.js';
import { layLanes } from './lanes.js';
import { Planner } from './planner.js';
import { mealsOf, type PilotState } from './pilot-state.js';
import { Trail } from './trail.js';

/** Keeps track of one snake on an open board, and steers it along planned routes. */
export class LanePilot {
  readonly #trail: Trail;
  readonly #planner: Planner;
  /** The cells still to come, last first. */
  #route: number[] = [];

  constructor(state: PilotState) {
    this.#trail = new Trail(layLanes(state));
    this.#planner = new Planner(this.#trail);
    for (const part of [...state.snake].reverse()) this.#trail.enter(this.#cellOf(part));
  }

  /** Catches up with one step or none. Returns whether this is still the snake that it knows. */
  follow({ snake }: PilotState): boolean {
    const trail = this.#trail;
    const head = this.#cellOf(snake[0]);
    const hasGrown = snake.length > trail.now - trail.gone;
    if (head !== trail.head) {
      if (this.#cellOf(snake[1]) !== trail.head) return false;
      trail.enter(head);
      if (this.#route.pop() !== head || hasGrown) this.#route = [];
    }
    trail.gone = trail.now - snake.length;
    // In zen the body may lie across its tail, whose stamp is then a later one.
    const tailStamp = trail.stamps[this.#cellOf(snake.at(-1)!)];
    return tailStamp === trail.gone + 1 || (!trail.isSound && tailStamp > trail.gone);
  }

  /** The next cell of the route, if the snake has one or is sound enough to plan one. */
  next(state: PilotState): number | undefined {
    const { isSound, lanes } = this.#trail;
    const { mode, cols } = state;
    const meals = mealsOf(state);
    const cells = meals.map((meal) => this.#cellOf(meal));
    if (isSound && !cells.includes(this.#route[0])) {
      this.#route = this.#planner.plan(cells, !!mode?.includes('runaway')).reverse();
    }
    const cell = this.#route.at(-1);
    const last = lanes.area - 1;
    return cell === lanes.twin && meals.some(([x, y]) => y * cols + x === last) ? last : cell;
  }

  /** Whether a step into `cell` keeps to the lanes and closes no loop. */
  isInLane(cell: number): boolean {
    const trail = this.#trail;
    return trail.knotAt(cell) <= trail.gone;
  }

  #cellOf([x, y]: Point): number {
    const { cols, area, twin } = this.#trail.lanes;
    const cell = y * cols + x;
    return cell === area - 1 ? twin : cell;
  }
}
