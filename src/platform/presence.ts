import type { LitElement } from 'lit';
import { Timer, whileConnected } from './lifetime.js';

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
        // A move to another parent is over by then, and is no absence.
        queueMicrotask(() => host.isConnected || set(false));
      };
    });
  }
}

const BUTTON = 'button,[role=button],input[type=button],input[type=image]';

/** Calls `left` when the focus leaves the game for anything but one of the page's buttons. */
export function watchFocusLoss(host: LitElement, left: () => void): void {
  const timer = new Timer(host);
  whileConnected(host, (listen, view) => {
    const page = view.document;
    let hadFocus = false;
    let onButton = false;
    const note = (event: Event): void => {
      onButton = event.composedPath().some((node) => (node as Element).matches?.(BUTTON));
    };
    const check = (): void => {
      if (!hadFocus || onButton || host.shadowRoot!.activeElement) return;
      hadFocus = false;
      left();
    };
    listen(host, 'focusin', () => (hadFocus = true));
    // Safari gives a clicked button no focus, so the press itself counts too.
    for (const type of ['pointerdown', 'focusin']) listen(page, type, note, { capture: true });
    // A moment later, the focus has arrived wherever it was going.
    listen(page, 'focusout', () => hadFocus && timer.set(0, check), { capture: true });
    listen(view, 'blur', left);
  });
}
