import { nextTask } from '../../../kit/view.js';
import type { SlidingPlanner } from './planner.js';

const SLICE_MS = 10;

/**
 * Lets a planner work in slices that never hold the page up: until it is done, or has a plan and
 * `patienceMs` has passed, or its answer is no longer wanted.
 */
export async function think(
  planner: SlidingPlanner,
  patienceMs: number,
  isWanted: () => boolean,
): Promise<void> {
  const deadline = performance.now() + patienceMs;
  for (let sliceEnd = 0; !planner.plan || performance.now() < deadline;) {
    if (performance.now() > sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    }
    if (!isWanted() || !planner.work()) return;
  }
}
