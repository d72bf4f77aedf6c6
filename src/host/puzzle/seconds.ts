import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/feature.js';
import { Timer } from '../../platform/lifetime.js';
import type { Context } from '../context.js';

/** Wakes a running puzzle once a second and at its time limit, and draws nothing. */
export function wakeEachSecond<T extends PuzzleTypes>(
  context: Context<T, Puzzle<T>>,
): Part<T, Puzzle<T>> {
  const { session } = context;
  const timer = new Timer(context.element);
  const schedule = (): void => {
    if (!session.isRunning) return timer.clear();
    const { clockMs } = session;
    const leftMs = (session.live!.options.timeLimit ?? Infinity) * 1000 - clockMs;
    timer.set(Math.min(1000 - (clockMs % 1000), leftMs) + 1, () => {
      schedule();
      session.syncClock();
      session.checkpoint();
      context.snapshots.invalidate(true);
    });
  };
  return { activityChanged: schedule };
}
