import type { Pointer } from '../../../../kit/view.js';
import type { Drawer } from '../drawer.js';
import type { Gesture } from './gesture.js';

/** A drag this many times more along the drawer than across it begins as a scroll. */
const SCROLL_SLOPE = 1.4;
/** A scrolling thumb may stray this far from the drawer without taking a piece out. */
const STRAY_PX = 16;
/** A flick's speed is measured over this long. */
const FLICK_MS = 100;
/** A press on a drawer that runs faster than this, in pixels a millisecond, only stops it. */
const RUNNING = 0.3;

/**
 * A press in the drawer scrolls it, until it leaves the drawer or heads out of it. Then it calls
 * `take`, if it began on a piece.
 */
export function drawerGesture(
  drawer: Drawer,
  pointer: Pointer,
  take: (() => void) | undefined,
  tap: () => void,
): Gesture {
  const wasRunning = Math.abs(drawer.speed) > RUNNING;
  let trail: [time: number, along: number][] = [];
  let isScrolling = false;
  drawer.speed = 0;
  const track = (): void => {
    const now = performance.now();
    trail = trail.filter(([time]) => time > now - FLICK_MS);
    trail.push([now, drawer.orient(pointer.x, pointer.y)[0]]);
  };
  return {
    move(): void {
      const { x, y, dx, dy, start, dragged } = pointer;
      track();
      if (!dragged) return;
      const [along, across] = drawer.orient(x - start.x, y - start.y);
      isScrolling ||= Math.abs(along) > SCROLL_SLOPE * Math.abs(across);
      if (take && (!isScrolling || !drawer.covers(pointer, STRAY_PX))) take();
      else drawer.scrollBy(-drawer.orient(dx, dy)[0]);
    },
    drop(): void {
      track();
      const [[from, start], [to, end]] = [trail[0], trail.at(-1)!];
      drawer.speed = (start - end) / Math.max(16, to - from);
    },
    tap: () => wasRunning || tap(),
  };
}
