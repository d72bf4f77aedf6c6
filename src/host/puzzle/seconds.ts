import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/part.js';
import { Timer } from '../../platform/lifetime.js';
import type { Host } from '../host.js';

/** Updates a running puzzle's clock once a second, and at its time limit, without drawing. */
export function wakeEachSecond(host: Host<Puzzle>): Part<PuzzleTypes, Puzzle> {
  const { session } = host;
  const timer = new Timer(host.element);
  const schedule = (): void => {
    const { clockMs, isRunning } = session;
    if (clockMs === undefined) return timer.clear();
    const leftMs = (session.live!.options.timeLimit ?? Infinity) * 1000 - clockMs;
    // A room's clock runs on through a pause.
    timer.set(isRunning ? Math.min(1000 - (clockMs % 1000), leftMs) + 1 : 1000, () => {
      schedule();
      session.catchUp();
      host.snapshots.invalidate(true);
    });
  };
  return { activityChanged: schedule };
}
