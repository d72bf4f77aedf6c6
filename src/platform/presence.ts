import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';

/** Knows whether anyone can see the game: it is in a page, on screen, in a tab that shows. */
export class Presence {
  /** Undefined until the browser has first said. */
  inSight?: boolean;

  constructor(host: LitElement, target: Element, changed: (before?: boolean) => void) {
    const set = (inSight: boolean): void => {
      const before = this.inSight;
      this.inSight = inSight;
      if (inSight !== before) changed(before);
    };
    whileConnected(host, (listen, view) => {
      const page = view.document;
      let onScreen = false;
      const refresh = (): void =>
        set(onScreen && !page.hidden && page.visibilityState !== 'hidden');
      const observer = new view.IntersectionObserver((entries) => {
        onScreen = entries.at(-1)!.isIntersecting;
        refresh();
      });
      observer.observe(target);
      listen(page, 'visibilitychange', refresh);
      listen(view, 'pagehide', () => set(false));
      listen(view, 'pageshow', (event: PageTransitionEvent) => event.persisted && refresh());
      return () => {
        observer.disconnect();
        // An element that only moves to another parent is connected again by then.
        queueMicrotask(() => host.isConnected || set(false));
      };
    });
  }
}
