import { clamp, createRandom } from '../../../kit/rules.js';
import { Trail } from './trail.js';

const FAR = 1e6;
/** How much further than all the others a cell beyond a loop counts. */
const DETOUR = 20;
const SNUG_WORTH = 3;
const ROUNDS = 7;
const WALKS_PER_ROUND = 16;

/**
 * Finds a route to a meal that leaves the snake sound. It tries many random walks that are drawn
 * to the food, and keeps the one that best trades its length against a snug body, which leaves
 * the free cells in one open space for the meals to come.
 */
export class Planner {
  readonly #trail: Trail;
  readonly #trial: Trail;
  readonly #distances: Int32Array;
  readonly #queue: Int32Array;
  readonly #random = createRandom('', 'pilot');

  constructor(trail: Trail) {
    this.#trail = trail;
    this.#trial = new Trail(trail.lanes);
    this.#distances = new Int32Array(trail.lanes.area + 1);
    this.#queue = new Int32Array(trail.lanes.area);
  }

  /**
   * The cells to pass through, starting from a sound snake. A route may close loops that the tail
   * undoes before the meal, unless `isWary`: where food moves, any step may be a meal.
   */
  plan(meals: number[], isWary: boolean): number[] {
    const { next: random } = this.#random;
    const trial = this.#trial;
    const { now, gone, lanes } = this.#trail;
    const { area } = lanes;
    const side = Math.sqrt(area);
    const snugWorth = SNUG_WORTH / Math.sqrt(area * (now - gone));
    // A round costs time in step with the area, so large boards get fewer.
    const rounds = clamp((ROUNDS * 40) / side, 2, ROUNDS);
    let best: number[] = [];
    let least = Infinity;

    for (let round = 0; round < rounds; round++) {
      // Which cells the tail frees in time depends on how long the route takes: guess.
      const guess = Math.floor(best.length * (0.4 + 0.9 * random()));
      this.#measure(meals, guess);
      for (let walk = 0; walk < (round ? WALKS_PER_ROUND : 1); walk++) {
        // The first walk counts on no help from the tail, and so it cannot fail.
        const route = this.#walk(best, isWary ? 0 : guess, round ? 1 : 0);
        if (!round) best = route;
        trial.gone += route.length - 1;
        if (this.#distances[route.at(-1)!] !== 0 || !trial.isSound) continue;
        const cost = route.length - snugWorth * trial.snugness();
        if (cost >= least) continue;
        least = cost;
        best = route;
      }
    }
    return best;
  }

  /** Finds each cell's distance from a meal, for a snake that gets there in `guess` steps. */
  #measure(meals: number[], guess: number): void {
    const trail = this.#trail;
    const { stamps, gone } = trail;
    const { entries } = trail.lanes;
    const distances = this.#distances.fill(FAR);
    const queue = this.#queue;
    // Cells that lie beyond a loop wait until all others are done.
    const later = [...meals];
    let done = 0;
    let count = 0;
    let distance = 0;
    for (let waiting = 0; waiting < later.length; distance += DETOUR) {
      for (; waiting < later.length; waiting++) {
        if (distances[later[waiting]] === FAR)
          distances[(queue[count++] = later[waiting])] = distance;
      }
      while (done < count) {
        const cell = queue[done++];
        distance = distances[cell] + 1;
        const freed = gone + Math.max(guess - distance - 1, 0);
        for (let entry = cell * 2; entry < cell * 2 + 2; entry++) {
          const move = entries[entry];
          const from = move >> 1;
          if (move < 0 || distances[from] < FAR || stamps[from] > freed) continue;
          if (trail.loopOf(move) > gone + guess) later.push(from);
          else distances[(queue[count++] = from)] = distance;
        }
      }
    }
  }

  /**
   * Walks the trial snake until it eats, is stuck or has taken much longer than `best`. It ignores
   * loops that open within `grace` steps, and its tail moves `tailPace` cells a step.
   */
  #walk(best: number[], grace: number, tailPace: 0 | 1): number[] {
    const { next: random } = this.#random;
    const trial = this.#trial;
    const distances = this.#distances;
    trial.copy(this.#trail);
    const { stamps, gone } = trial;
    const { targets, area } = trial.lanes;
    const reach = Math.sqrt(area);
    const limit = tailPace ? best.length + reach : area;
    // Half of the walks branch off the best route. Some then hug one side for a while.
    const shared = random() < 0.5 ? Math.floor(random() * best.length) : 0;
    let straying = tailPace && (shared || random() < 0.3) ? 1 + random() * random() * reach : 0;
    const hugged = shared ? +(targets[best[shared - 1] * 2] === best[shared]) : +(random() < 0.5);
    // Leanings, too slight to do more than break ties.
    const outward = random() * 2 - 1;
    const sideways = random() * 2 - 1;
    const whim = random() * 2;
    const route: number[] = [];

    while (route.length < limit) {
      const steps = route.length;
      const move = trial.head * 2;
      const inner = targets[move];
      const outer = targets[move + 1];
      const freed = gone + steps * tailPace;
      const opened = Math.max(freed, gone + grace);
      let cell: number;
      if (steps < shared) cell = best[steps];
      else if (stamps[outer] > freed) cell = inner;
      else if (stamps[inner] > freed || trial.loopOf(move) > opened) cell = outer;
      else if (trial.loopOf(move + 1) > opened) cell = inner;
      else if (straying-- >= 1) cell = hugged ? outer : inner;
      else {
        const lean = outward + (Math.abs(inner - trial.head) > 1 ? sideways : -sideways);
        const gain = distances[inner] - distances[outer] + lean + whim * (random() - 0.5);
        cell = gain > 0 ? outer : inner;
      }
      if (stamps[cell] > freed) break;
      trial.enter(cell);
      route.push(cell);
      if (!distances[cell]) break;
    }
    return route;
  }
}
