import type { GameElement } from '../host/game-element.js';

/** Any game's element, which may come from another bundle. */
export type ChildGame = GameElement;

const SHIPPED = /^(jigsaw-board|tile-puzzle|sliding-puzzle|snake-game|angel-jumper)$/;

/** Whether the element's script has come, and made it a game. */
export function isRunning(element: Element): element is ChildGame {
  return 'act' in element && 'newGame' in element;
}

/**
 * The games inside a wrapper, in the page's order, with those whose script is still to come.
 * They may lie deeper than its children, since blog editors wrap each block in a paragraph.
 */
export function gameTagsIn(wrapper: Element): HTMLElement[] {
  return [...wrapper.querySelectorAll<HTMLElement>('*')].filter((element) => {
    if (!SHIPPED.test(element.localName) && !isRunning(element)) return false;
    const slotted = element.closest('[slot]');
    return slotted === wrapper || !wrapper.contains(slotted);
  });
}
