import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import type { Part } from '../../features/part.js';
import { secondOf } from '../../session/session.js';
import type { Host } from '../host.js';
import { emit } from '../dom-events.js';

const HUD_INTERVAL_MS = 90;

/** Passes the score and the seconds on to the bar and the page, no oftener than each needs. */
export function scorekeeper(host: Host<Arcade>): Part<ArcadeTypes, Arcade> {
  const { session, snapshots } = host;
  let toldScore = 0;
  let lastSecond = 0;
  let isHudStale = false;
  let hudTimeMs = 0;
  let hasScored = false;

  return {
    shown({ score }): void {
      if (session.replay) return;
      toldScore = score;
      lastSecond = 0;
    },

    changed(_, { score, timeMs }): void {
      if (session.replay) return;
      const second = secondOf({ timeMs });
      const isNewSecond = second !== lastSecond;
      hasScored = score !== toldScore;
      toldScore = score;
      lastSecond = second;
      isHudStale ||= hasScored || isNewSecond;
      // A score that races would otherwise render the whole frame at every tick.
      if (isHudStale && Math.abs(timeMs - hudTimeMs) >= HUD_INTERVAL_MS) {
        isHudStale = false;
        hudTimeMs = timeMs;
        snapshots.invalidate();
      } else snapshots.event.request();
    },

    answered(change, game): void {
      this.changed!(change, game);
    },

    stepped(_, { score, world }): void {
      if (hasScored) emit(host.element, 'score', { score, level: world.level });
    },
  };
}
