import type { LitElement } from 'lit';
import { viewOf, whileConnected } from '../platform/lifetime.js';

/** Far enough to paint again while the page scrolls. A lazy game wakes nearer than this. */
const FAR_PX = 1000;

/**
 * Tells whether a board is far from the viewport. One that is hidden has no distance, and while
 * a page is printed all of it is near. Returns a function that looks now, a frame before the browser would.
 */
export function watchDistance(
  host: LitElement,
  board: Element,
  changed: (isFar: boolean) => void,
): () => void {
  let observer: IntersectionObserver | undefined;
  const askAgain = (): void => {
    observer?.disconnect();
    observer?.observe(board);
  };
  whileConnected(host, (listen, view) => {
    const margin = `${FAR_PX}px`;
    observer = new view.IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect } = entries.at(-1)!;
        if (isIntersecting || boundingClientRect.width) changed(!isIntersecting);
      },
      // The second is for a box that scrolls by itself.
      { rootMargin: margin, scrollMargin: margin } as IntersectionObserverInit,
    );
    askAgain();
    listen(view, 'beforeprint', () => changed(false));
    listen(view, 'afterprint', askAgain);
    return () => (observer = void observer!.disconnect());
  });
  return () => {
    if (board.getBoundingClientRect().top < viewOf(host).innerHeight + FAR_PX) return;
    changed(true);
    askAgain();
  };
}
