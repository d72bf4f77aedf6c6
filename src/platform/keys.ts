import type { LitElement } from 'lit';
import type { Direction } from '../engine/grid.js';
import { whileConnected } from './lifetime.js';

/** By `event.code`, so that W A S D go by position on any keyboard. */
export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

export const WASD_KEYS: Readonly<Record<string, Direction | undefined>> = {
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};

export function directionOf(code: string): Direction | undefined {
  return ARROW_KEYS[code] ?? WASD_KEYS[code];
}

/** The key in lower case. On a keyboard with no Latin letters, it is the one in that place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return (/^[^ -~]/.test(key) && /^Key/.test(code) ? code[3] : key).toLowerCase().replace('؟', '?');
}

export interface KeyHandlers {
  /** Never with Ctrl, Alt or Meta. Return true if the key was the game's. */
  keyDown?(event: KeyboardEvent): boolean;
  /** Also called for each held key when the game loses the focus. */
  keyUp?(code: string): void;
}

/** Hears the keys typed on the element's own parts, and never those of slotted content. */
export class KeysController {
  /** The codes of the keys that are down, oldest first. */
  readonly held = new Set<string>();
  readonly #keyUp: (code: string) => void;

  constructor(
    host: LitElement,
    keyDown: (event: KeyboardEvent, target: Element) => boolean,
    keyUp: (code: string) => void,
  ) {
    this.#keyUp = keyUp;
    whileConnected(host, (listen, view) => {
      const root = host.shadowRoot!;
      listen(root, 'keydown', (event: KeyboardEvent) => {
        const target = event.target as Element;
        const isOurs = root.contains(target) && event.key !== 'Tab' && !event.isComposing;
        if (!isOurs || event.defaultPrevented) return;
        // macOS sends no keyup for a key pressed with Meta.
        if (!event.metaKey) this.held.add(event.code);
        if (keyDown(event, target)) event.preventDefault();
      });
      listen(root, 'keyup', (event: KeyboardEvent) => this.#release(event.code));
      // A screen that closes loses the focus too, but has handed it to the board by then.
      listen(host, 'focusout', () => queueMicrotask(() => root.activeElement || this.releaseAll()));
      listen(view, 'blur', () => this.releaseAll());
      return () => this.releaseAll();
    });
  }

  releaseAll(): void {
    for (const code of this.held) this.#release(code);
  }

  #release(code: string): void {
    if (this.held.delete(code)) this.#keyUp(code);
  }
}
