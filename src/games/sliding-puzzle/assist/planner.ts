import { MAX_EXACT_CELLS } from './limits.js';
import { beamSearch } from './beam.js';
import { distanceSum, type Tiles } from '../rules/board.js';
import { construct } from './construct.js';
import { searchShortest } from './search.js';

const QUICK_SLICES = 40;

/**
 * Finds a way to solve a board, a little at a time, and then looks for shorter ways.
 *
 * ```ts
 * const planner = new SlidingPlanner(tiles, cols);
 * while (planner.work()) if (sliceIsOver()) await nextTask();
 * planner.plan; // the cell to slide at each step
 * planner.setBoard(tilesAfterAMove);
 * ```
 *
 * It has no clock and no callbacks: to abandon it, stop calling `work`. Tables are shared between
 * planners and kept even when part built. Boards must be solvable (see `boardFault`).
 */
export class SlidingPlanner {
  /**
   * The cell to slide at each single step; `undefined` only for the first few calls of `work`. It
   * gives way only to a shorter plan, so following it always finishes.
   */
  plan: readonly number[] | undefined;
  /** Whether `plan` is known to be a shortest one. */
  optimal = false;
  #tiles: number[];
  #job: Generator<void, void>;
  readonly #cols: number;
  readonly #maxNodes: number;

  /** `maxNodes` ends the search for a shortest plan; the default is some seconds of work. */
  constructor(tiles: Tiles, cols: number, maxNodes = 50_000_000) {
    this.#tiles = [...tiles];
    this.#cols = cols;
    this.#maxNodes = maxNodes;
    this.#job = this.#improve();
  }

  /** Works for a few milliseconds at most, and returns whether there is more to do. */
  work(): boolean {
    return !this.optimal && !this.#job.next().done && !this.optimal;
  }

  /** Moves on to another board of the same shape. One that lies on the plan keeps the rest of it. */
  setBoard(tiles: Tiles): void {
    const board = this.#tiles;
    const plan = this.plan ?? [];
    let gap = board.indexOf(0);
    let made = 0;
    const isReached = (): boolean =>
      !tiles[gap] && board.every((tile, cell) => tile === tiles[cell]);
    if (isReached()) return;
    while (made < plan.length && !isReached()) {
      board[gap] = board[plan[made]];
      board[(gap = plan[made++])] = 0;
    }
    this.plan = isReached() ? plan.slice(made) : undefined;
    this.optimal &&= !!this.plan;
    this.#tiles = [...tiles];
    this.#job = this.#improve();
  }

  *#improve(): Generator<void, void> {
    const tiles = this.#tiles;
    const cols = this.#cols;
    this.#offer(this.plan ?? (yield* construct(tiles, cols)));
    const search =
      tiles.length > MAX_EXACT_CELLS
        ? undefined
        : searchShortest(tiles, cols, this.plan!, this.#maxNodes);
    for (let slice = 0; ; slice++) {
      yield;
      const step = search?.next();
      if (step?.value) return this.#offer(step.value, true);
      const isOver = !step || step.done;
      // Most searches end at once. Any other should have a decent plan to offer meanwhile.
      if (isOver ? slice <= QUICK_SLICES : slice === QUICK_SLICES)
        this.#offer(yield* this.#approach(32));
      if (isOver) break;
    }
    // Small boards can afford a wider beam.
    this.#offer(yield* this.#approach(64 + Math.floor(16_000 / tiles.length)));
  }

  /** Gets as near as a beam search can, and goes on from there row by row. */
  *#approach(width: number): Generator<void, number[]> {
    yield;
    const [cells, nearest] = yield* beamSearch(this.#tiles, this.#cols, width);
    return cells.concat(yield* construct(nearest, this.#cols));
  }

  #offer(plan: readonly number[], isShortest = false): void {
    if (!this.plan || plan.length < this.plan.length) this.plan = plan;
    this.optimal = isShortest || this.plan.length === distanceSum(this.#tiles, this.#cols);
  }
}
