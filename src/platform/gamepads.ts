import type { LitElement } from 'lit';
import { FrameRequest, viewOf, whileConnected } from './lifetime.js';

export interface PadHandlers {
  /** A stick or D-pad moved. `pad` counts the connected pads from 0; `x` and `y` run from -1 to 1. */
  padMove?(pad: number, x: number, y: number): void;
}

const DEAD_ZONE = 0.2;
const BUTTONS = { confirm: 0, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Polls the gamepads, but only while one is plugged in and the game has the focus. */
export function watchGamepads(
  host: LitElement,
  handlers: () => PadHandlers,
  press: (button: 'confirm' | 'start') => void,
): void {
  const last: { x: number; y: number; confirm: boolean; start: boolean }[] = [];
  const connectedPads = (): Gamepad[] => {
    try {
      return viewOf(host)
        .navigator.getGamepads()
        .filter((pad) => pad !== null);
    } catch {
      // The page's permissions policy forbids them, or the browser has none.
      return [];
    }
  };
  const poll = (): void => {
    if (!host.shadowRoot!.activeElement) return;
    const pads = connectedPads();
    // A pad that is unplugged lets go of its stick.
    while (last.length > pads.length) {
      const { x, y } = last.pop()!;
      if (x || y) handlers().padMove?.(last.length, 0, 0);
    }
    pads.forEach(({ axes, buttons }, pad) => {
      const isDown = (name: keyof typeof BUTTONS): boolean => !!buttons[BUTTONS[name]]?.pressed;
      const stick = (axis: number): number => (Math.abs(axes[axis]) > DEAD_ZONE ? axes[axis] : 0);
      const before = last[pad] ?? { x: 0, y: 0 };
      const now = (last[pad] = {
        x: +isDown('right') - +isDown('left') || stick(0),
        y: +isDown('down') - +isDown('up') || stick(1),
        confirm: isDown('confirm'),
        start: isDown('start'),
      });
      if (now.x !== before.x || now.y !== before.y) handlers().padMove?.(pad, now.x, now.y);
      for (const button of ['confirm', 'start'] as const) {
        if (now[button] && !before[button]) press(button);
      }
      frame.request();
    });
  };
  const frame = new FrameRequest(host, poll);
  whileConnected(host, (listen, view) => {
    listen(view, 'gamepadconnected', () => frame.request());
    listen(host, 'focusin', () => frame.request());
  });
}
