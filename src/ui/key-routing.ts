import { keyOf } from '../platform/keys.js';
import { canScroll } from '../platform/own-input.js';
import type { Screen } from './screens.js';

/** Who may take a key, in the order that they are asked. Each returns whether it did. */
export interface KeyTakers {
  /** It is never asked with Ctrl, Alt or Meta. */
  game(): boolean | undefined;
  commands(key: string): boolean;
  screen?: Screen;
  /** Whether arrows and Space are meant for a game, or for a dialog over it. */
  holdsScrolling: boolean;
  /** Enter or Space on a board with no screen. */
  activate(): void;
}

const LINE_PX = 40;
const SCROLL_LINES: Record<string, number | undefined> = { arrowup: -1, arrowdown: 1 };
const SCROLL_PAGES: Record<string, number | undefined> = {
  home: -99,
  pageup: -0.8,
  pagedown: 0.8,
  ' ': 0.8,
  end: 99,
};

/** Whether the browser itself works `target` with this key. */
export function isControlKey(event: KeyboardEvent, target: Element): boolean {
  const key = keyOf(event);
  if (target.localName === 'button') return key === 'enter' || key === ' ';
  if (target.matches('[type=range]')) return /^(arrow|page|home|end)/.test(key);
  return target.matches('input,select,textarea') && key !== 'tab' && key !== 'escape';
}

/** Scrolls what is too long for the screen that has the focus. Returns whether there is any. */
function scrollScreen(key: string, target: Element): boolean {
  const [lines = 0, pages = 0] = [SCROLL_LINES[key], SCROLL_PAGES[key]];
  const parts = lines || pages ? target.closest('.screen')?.querySelectorAll('*') : undefined;
  const scroller = [...(parts ?? [])].reverse().find((part) => canScroll(part));
  scroller?.scrollBy(0, lines * LINE_PX + pages * scroller.clientHeight);
  return !!scroller;
}

/** Gives a key to its taker. Returns whether the page must not act on it. */
export function routeKey(event: KeyboardEvent, target: Element, takers: KeyTakers): boolean {
  const { screen } = takers;
  const key = keyOf(event);
  const isActivation = key === 'enter' || key === ' ';
  const isCardKey = key === 'escape' || (key === 'enter' && target.matches('[type=range]'));
  if (target.matches('input,select,textarea') && (!isCardKey || target.closest('.overlay')))
    return false;
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey)
    return takers.commands(`ctrl+${event.shiftKey ? 'shift+' : ''}${key}`);
  // A key that is still held from the last move must not press the button that has just come.
  if (isActivation && target.localName === 'button') return event.repeat;
  if (takers.game() || takers.commands(key)) return true;
  if (!event.repeat && (screen ? key === 'enter' : isActivation)) {
    (screen?.primary?.run ?? takers.activate)();
    return true;
  }
  return scrollScreen(key, target) || (takers.holdsScrolling && /^(arrow| $)/.test(key));
}
