import { keyOf } from '../controllers/keys.js';
import type { Screen } from './screens.js';

/** Who may take a key, in the order that they are asked. Each returns whether it did. */
export interface KeyTakers {
  /** With Ctrl, Alt or Meta. */
  shortcut(key: string): boolean;
  /** Absent while the board takes no input. */
  game?(event: KeyboardEvent): boolean | undefined;
  menus(key: string): boolean;
  screen?: Screen;
  /** Whether arrows and Space are meant for a game, or for one that has just ended. */
  holdsScrolling: boolean;
  /** Enter or Space on a board with no screen. */
  activate(): void;
}

/** Gives a key to its taker. Returns whether the page must not act on it. */
export function routeKey(event: KeyboardEvent, target: Element, takers: KeyTakers): boolean {
  const { screen } = takers;
  const key = keyOf(event);
  const isActivation = key === 'enter' || key === ' ';
  if (target.matches('input,select') && (key !== 'escape' || target.closest('.overlay')))
    return false;
  if (event.ctrlKey || event.metaKey || event.altKey) return takers.shortcut(key);
  // A key that is still held from the last move must not press the button that has just come.
  if (isActivation && target.localName === 'button') return event.repeat;
  if (takers.game?.(event)) return true;
  if (!event.repeat) {
    if (takers.menus(key)) return true;
    if (screen ? key === 'enter' : isActivation) {
      (screen?.primary?.run ?? takers.activate)();
      return true;
    }
  }
  return takers.holdsScrolling && /^(arrow| $)/.test(key);
}
