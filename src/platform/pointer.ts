import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';
import type { Point, Surface } from './surface.js';

/** One finger, pen or mouse press: the same object from down to up, in the surface's units. */
export interface Pointer extends Point {
  readonly start: Point;
  /** The step since the last move. */
  dx: number;
  dy: number;
  /** Whether it has strayed far enough to be a drag, and not a tap. */
  dragged: boolean;
  /** The `pointerdown`, for its button, type and modifier keys. */
  readonly event: PointerEvent;
}

/** Every `pointerDown` is followed by exactly one `pointerUp` or `pointerCancel`. */
export interface PointerHandlers {
  /** Whether the middle and right buttons are the game's too, in place of the context menu. */
  readonly allButtons?: boolean;
  pointerDown?(pointer: Pointer): void;
  pointerMove?(pointer: Pointer): void;
  pointerUp?(pointer: Pointer): void;
  pointerCancel?(pointer: Pointer): void;
  /** A mouse with no button down; undefined when it leaves. */
  hover?(point: Point | undefined): void;
  /** Only while the game has the focus. Return true to keep the page from scrolling. */
  wheel?(event: WheelEvent, point: Point): boolean;
}

const TAP_SLOP = { mouse: 4, touch: 9 };

export class PointerController {
  /** The pointers that are down, oldest first. */
  readonly active = new Map<number, Pointer>();
  readonly #handlers: () => PointerHandlers;

  /** Only `accepts()` lets a new press through. */
  constructor(
    host: LitElement,
    surface: Surface,
    handlers: () => PointerHandlers,
    accepts: () => boolean,
  ) {
    this.#handlers = handlers;
    const { element } = surface;
    const { active } = this;

    const track = (event: PointerEvent, pointer: Pointer): void => {
      const { x, y } = surface.toLocal(event);
      const slop = event.pointerType === 'mouse' ? TAP_SLOP.mouse : TAP_SLOP.touch;
      Object.assign(pointer, { x, y, dx: x - pointer.x, dy: y - pointer.y });
      pointer.dragged ||= Math.hypot(x - pointer.start.x, y - pointer.start.y) > slop;
    };

    whileConnected(host, (listen) => {
      listen(element, 'pointerdown', (event: PointerEvent) => {
        if (!accepts() || (event.button > 0 && !handlers().allButtons)) return;
        this.#cancel(event.pointerId);
        element.focus({ preventScroll: true });
        // A scripted event has no pointer to capture.
        if (event.isTrusted) element.setPointerCapture(event.pointerId);
        const start = surface.toLocal(event);
        const pointer = { ...start, start, dx: 0, dy: 0, dragged: false, event };
        active.set(event.pointerId, pointer);
        handlers().pointerDown?.(pointer);
      });
      listen(element, 'pointermove', (event: PointerEvent) => {
        const pointer = active.get(event.pointerId);
        if (pointer) {
          track(event, pointer);
          handlers().pointerMove?.(pointer);
        } else if (event.pointerType === 'mouse' && accepts()) {
          handlers().hover?.(surface.toLocal(event));
        }
      });
      listen(element, 'pointerup', (event: PointerEvent) => {
        const pointer = active.get(event.pointerId);
        if (!pointer) return;
        track(event, pointer);
        active.delete(event.pointerId);
        handlers().pointerUp?.(pointer);
      });
      for (const type of ['pointercancel', 'lostpointercapture']) {
        listen(element, type, (event: PointerEvent) => this.#cancel(event.pointerId));
      }
      listen(element, 'pointerleave', () => handlers().hover?.(undefined));
      // Where the page's selection spans the board, a drag would carry that off instead.
      listen(element, 'dragstart', (event) => event.preventDefault());
      listen(element, 'contextmenu', (event) => {
        if (active.size || (accepts() && handlers().allButtons)) event.preventDefault();
      });
      const onWheel = (event: WheelEvent): void => {
        const isEngaged = accepts() && host.shadowRoot!.activeElement;
        if (isEngaged && handlers().wheel?.(event, surface.toLocal(event))) event.preventDefault();
      };
      if (handlers().wheel) listen(element, 'wheel', onWheel, { passive: false });
      return () => this.cancelAll();
    });
  }

  cancelAll(): void {
    for (const id of this.active.keys()) this.#cancel(id);
  }

  #cancel(id: number): void {
    const pointer = this.active.get(id);
    this.active.delete(id);
    if (pointer) this.#handlers().pointerCancel?.(pointer);
  }
}
