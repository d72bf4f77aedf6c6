import { whileConnected } from '../platform/lifetime.js';
import { Presence } from '../platform/presence.js';
import type { Host } from './host.js';

/** Pauses a game that goes out of sight. One that began out of sight keeps its phase, and only holds its clock. */
export function watchSight(host: Host): void {
  const { element, session, surface } = host;
  const presence = new Presence(element, surface.element, (wasInSight) => {
    const { inSight } = presence;
    session.syncClock();
    if (!inSight && wasInSight && session.playing) {
      const { resumesItself } = host.runner;
      session.pause();
      session.pausedUnseen = resumesItself;
    }
    session.hold('unseen', !inSight);
    if (!inSight) return;
    if (session.pausedUnseen && !host.dialogs.current) session.resume();
    host.looks.read();
  });
  session.holds.add('unseen');
  whileConnected(element, () => {
    session.hold('unseen', presence.inSight === false);
    // A move to another parent is over by then. A replay that is gone would never end.
    return () => queueMicrotask(() => element.isConnected || session.closeReplay());
  });
}
