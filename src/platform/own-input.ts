import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';

/** Whether `element` has more content than it shows: that way, or with no step, any way. */
export function canScroll(element: Element, dx = 0, dy = 0): boolean {
  const spareX = element.scrollWidth - element.clientWidth;
  const spareY = element.scrollHeight - element.clientHeight;
  if (spareX < 1 && spareY < 1) return false;
  const { overflow, direction } = getComputedStyle(element);
  if (!/auto|scroll/.test(overflow)) return false;
  const hasRoom = (step: number, at: number, spare: number): boolean =>
    (step < 0 ? at : spare - at) >= 1;
  if (Math.abs(dx) <= Math.abs(dy)) return !dy || hasRoom(dy, element.scrollTop, spareY);
  return hasRoom(dx, element.scrollLeft + (direction === 'rtl' ? spareX : 0), spareX);
}

/**
 * Keeps the input that the game uses from also moving the page's carousel, slide show, dialog
 * or smooth scroller. It stops at the tag, so the tag's own listeners and all capturing ones still
 * hear it. `click` is never stopped.
 *
 * Used are: a press that `usesPress`, or that lands on something that scrolls, with all that follows
 * it; a key that `usesKey`; a wheel that scrolls something; and whatever a part has cancelled.
 */
export function keepOwnInput(
  host: LitElement,
  usesPress: (event: PointerEvent, target: Element) => boolean,
  usesKey: (event: KeyboardEvent, target: Element) => boolean,
): void {
  whileConnected(host, (listen) => {
    const root = host.shadowRoot!;
    const used = new WeakSet<Event>();
    const cancelledByPage = new WeakSet<Event>();
    /** The pointers, touches and keys whose beginning was used. */
    const held = new Set<string>();
    let isLastPressUsed = false;

    const watch = <E extends Event>(
      types: string,
      isUsed: (event: E, target: Element) => boolean,
    ): void => {
      const passive = true;
      const note = (event: E): unknown => event.defaultPrevented && cancelledByPage.add(event);
      const judge = (event: E): unknown =>
        isUsed(event, event.target as Element) && used.add(event);
      const stop = (event: E): unknown => used.has(event) && event.stopPropagation();
      for (const type of types.split(' ')) {
        listen(root, type, note, { passive, capture: true });
        listen(root, type, judge, { passive });
        listen(host, type, stop, { passive });
      }
    };
    const hold = (id: string, isUsed: boolean): boolean => {
      if (isUsed) held.add(id);
      else held.delete(id);
      return isUsed;
    };
    const isCancelled = (event: Event, target: Element): boolean =>
      event.defaultPrevented && !cancelledByPage.has(event) && !host.contains(target);
    const scrolls = (event: Event, dx?: number, dy?: number): boolean => {
      const path = event.composedPath();
      return path.slice(0, path.indexOf(root)).some((node) => {
        return 'scrollTop' in node && canScroll(node as Element, dx, dy);
      });
    };
    const touchesOf = ({ changedTouches }: TouchEvent): string[] =>
      Array.from(changedTouches, ({ identifier }) => `touch ${identifier}`);

    watch('pointerdown', (event: PointerEvent, target) => {
      isLastPressUsed = usesPress(event, target) || scrolls(event);
      return hold(`${event.pointerId}`, isLastPressUsed);
    });
    watch(
      'pointermove',
      (event: PointerEvent) => !!event.buttons && held.has(`${event.pointerId}`),
    );
    watch('pointerup pointercancel', (event: PointerEvent) => held.delete(`${event.pointerId}`));
    // The browser reports each press a second time, as mouse events or as touch events or both.
    watch('mousedown', () => hold('mouse', isLastPressUsed));
    watch('mousemove', (event: MouseEvent) => !!event.buttons && held.has('mouse'));
    watch('mouseup', () => held.delete('mouse'));
    watch('touchstart', (event: TouchEvent) =>
      touchesOf(event)
        .map((id) => hold(id, isLastPressUsed))
        .includes(true),
    );
    watch('touchmove touchend touchcancel', (event: TouchEvent) =>
      touchesOf(event).some((id) => held.has(id)),
    );
    watch(
      'wheel',
      (event: WheelEvent, target) =>
        isCancelled(event, target) || scrolls(event, event.deltaX, event.deltaY),
    );
    watch('keydown', (event: KeyboardEvent, target) => {
      const isFresh = !cancelledByPage.has(event) && !host.contains(target);
      return hold(event.code, isFresh && usesKey(event, target));
    });
    watch('keypress', (event: KeyboardEvent) => held.has(event.code));
    watch('keyup', (event: KeyboardEvent) => held.delete(event.code));
  });
}
