import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/part.js';
import { LeaveGuard, isRealProgress } from '../../platform/leave-guard.js';
import type { Host } from '../host.js';

/** Asks before the page is left with a long puzzle that cannot be kept. */
export function askBeforeLeaving(host: Host<Puzzle>): Part<PuzzleTypes, Puzzle> {
  const { element, session, dealer, play, store } = host;
  const guard = new LeaveGuard(element);
  let hasWarned = false;
  const review = (): void => {
    // In a series, a game that is not kept waits off the board.
    const game = session.live ? !play.isKept && session.live : dealer.pendingGame;
    const isAtRisk =
      game && game.phase === 'playing' && isRealProgress(game) && element.storage !== 'none';
    guard.protect(isAtRisk ? game.moves : 0);
    if (!isAtRisk || hasWarned || !store.isAutomatic || !store.isFailing) return;
    // A phone's browser may never ask.
    hasWarned = true;
    host.frame.messages.notify(host.t('storageFailed'));
  };
  return { checkpoint: review, rendered: review };
}
