import type { PageWindow } from '../../platform/lifetime.js';

/**
 * Scrolls with an element that grows past the bottom of the screen, as a game does for its result,
 * while `isWanted`. Returns the function that stops this.
 */
export function keepEndInView(
  element: HTMLElement,
  view: PageWindow,
  isWanted: () => boolean,
): () => void {
  let lastHeight = Infinity;
  const observer = new view.ResizeObserver(() => {
    const { top, bottom, height } = element.getBoundingClientRect();
    const lastBottom = top + lastHeight;
    lastHeight = height;
    const wasInView = lastBottom > 0 && lastBottom <= view.innerHeight + 1;
    if (wasInView && bottom > view.innerHeight + 1 && isWanted())
      element.scrollIntoView({ block: 'end' });
  });
  observer.observe(element);
  return () => observer.disconnect();
}
