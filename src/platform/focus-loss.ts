import type { LitElement } from 'lit';
import { Timer, whileConnected } from './lifetime.js';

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
