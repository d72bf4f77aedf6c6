import type { Pointer } from '../../../controllers/pointer.js';
import type { Point as Spot } from '../../../controllers/surface.js';
import { clamp } from '../../../core/numbers.js';
import type { Desk } from '../desk.js';
import type { Point } from '../table.js';
import { centreOf } from '../world.js';
import type { Gesture } from './gesture.js';
import { Grip } from './grip.js';
import { Lasso } from './lasso.js';

/** A finger may miss a piece by this much. */
const TOUCH_SLOP_PX = 12;

/** Turns presses, drags, pinches and the wheel into moves and camera work. */
export class PointerInput {
  readonly #desk: Desk;
  readonly #trayAt: (spot: Spot) => string | undefined;
  readonly #gestures = new Map<Pointer, Gesture>();
  readonly #lasso: Lasso;
  #grip?: Grip;

  /** `trayAt` names the tray whose button is at a point of the element. */
  constructor(desk: Desk, trayAt: (spot: Spot) => string | undefined) {
    this.#desk = desk;
    this.#trayAt = trayAt;
    this.#lasso = new Lasso(desk);
  }

  down(pointer: Pointer): void {
    const desk = this.#desk;
    const { view, drawer } = desk;
    const { button, pointerType, shiftKey } = pointer.event;
    const [other] = this.#gestures.keys();
    if (other) {
      // A second finger begins a pinch, unless the first is already carrying something.
      if (this.#gestures.size > 1 || (this.#grip && other.dragged)) return;
      this.cancel(other);
      this.#gestures.set(other, this.#pinch(other, pointer));
      this.#gestures.set(pointer, this.#pinch(pointer, other));
      return;
    }
    if (view.air.hand) view.release();
    const isInDrawer = drawer.covers(pointer.y);
    const piece = isInDrawer
      ? drawer.groupAt(pointer.x)?.id
      : view.pieceAt(pointer.x, pointer.y, pointerType === 'mouse' ? 0 : TOUCH_SLOP_PX);
    let gesture: Gesture = {};
    if (button === 2 && piece !== undefined) desk.turn(piece);
    else if (button) gesture = { move: this.#pan(pointer).move };
    else if (isInDrawer) gesture = this.#rummage(pointer, piece);
    else if (piece !== undefined) gesture = this.#carry(pointer, piece);
    else if (!shiftKey && !desk.isSelecting) gesture = this.#pan(pointer);
    else gesture = this.#lasso.begin(pointer, () => this.#tapTable(pointer));
    this.#gestures.set(pointer, gesture);
  }

  move(pointer: Pointer): void {
    this.#gestures.get(pointer)?.move?.();
    this.#desk.host.requestFrame();
  }

  up(pointer: Pointer): void {
    const gesture = this.#gestures.get(pointer);
    (pointer.dragged ? gesture?.drop : gesture?.tap)?.();
    this.cancel(pointer);
  }

  cancel(pointer: Pointer): void {
    const gesture = this.#gestures.get(pointer);
    this.#gestures.delete(pointer);
    gesture?.end?.();
  }

  hover(spot?: Spot): void {
    const { view, drawer, host, isSelecting } = this.#desk;
    const piece =
      spot && (drawer.covers(spot.y) ? drawer.groupAt(spot.x) : view.pieceAt(spot.x, spot.y));
    host.surface.element.style.cursor =
      piece !== undefined ? 'grab' : isSelecting ? 'crosshair' : '';
  }

  wheel({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent, { x, y }: Spot): boolean {
    const { view, drawer, host } = this.#desk;
    const [across, down] = [deltaX, deltaY].map((delta) => delta * (deltaMode ? 30 : 1));
    if (drawer.covers(y)) drawer.scrollBy(across + down);
    else if (Math.abs(across) > Math.abs(down)) view.camera.pan(-across, 0);
    // A pinch on a touchpad comes as small steps with Ctrl.
    else view.camera.zoom(Math.exp(clamp(-down * (ctrlKey ? 0.01 : 0.002), -0.5, 0.5)), x, y);
    host.requestFrame();
    return true;
  }

  /** Call before each frame. Returns whether it needs another. */
  advance(now: number): boolean {
    this.#lasso.follow();
    return !!this.#grip?.advance(now);
  }

  #carry(pointer: Pointer, piece: number, isFromDrawer = false): Gesture {
    const desk = this.#desk;
    const { view, drawer, trays, host } = desk;
    const { camera, air } = view;
    const { selection } = desk;
    const isAdding = pointer.event.shiftKey || desk.isSelecting;
    const isNearMiss = view.pieceAt(pointer.x, pointer.y) === undefined;
    desk.pickUp(piece, false);
    const hand = air.hand!;
    const grip = (this.#grip = new Grip(pointer, hand, camera, isFromDrawer));
    host.surface.element.style.cursor = 'grabbing';
    return {
      end: () => {
        this.#grip = undefined;
        if (air.hand === hand) view.release();
        this.hover(pointer);
      },
      tap: () => {
        if (air.hand !== hand) return;
        view.release();
        desk.selection = selection;
        if (isAdding) desk.toggle(piece);
        else if (isNearMiss && selection.length && !desk.isSelected(piece)) this.#tapTable(pointer);
        else this.#tapPiece(piece);
      },
      drop: () => {
        if (air.hand !== hand) return;
        const tray = drawer.covers(pointer.y) ? trays.open : this.#trayAt(pointer);
        if (tray !== undefined) desk.store(desk.partyOf(piece), tray);
        else desk.moveTo(piece, desk.toCells(grip.landing));
      },
    };
  }

  #tapPiece(piece: number): void {
    const desk = this.#desk;
    const { rotate } = desk.world.options;
    desk.select(desk.isSelected(piece) && !rotate ? [] : [piece]);
    desk.turn(piece);
  }

  /** Moves the selection to the tap, or else the camera: each is a drag's stand-in. */
  #tapTable({ x, y }: Spot): void {
    const desk = this.#desk;
    const { camera, layout } = desk.view;
    const { selection, world } = desk;
    const at = camera.toTable(x, y);
    if (selection.length === 1) desk.moveTo(selection[0], desk.toCells(at));
    else if (selection.length && desk.isSelecting) {
      const [left, top, right, bottom] = layout.boxOf(selection);
      const step = desk.toCells([at[0] - (left + right) / 2, at[1] - (top + bottom) / 2]);
      const from = centreOf(world, selection[0]);
      desk.moveTo(selection[0], [from[0] + step[0], from[1] + step[1]]);
    } else if (!selection.length && !camera.isFitted) {
      const middle = camera.toScreen(camera.x, camera.y);
      camera.pan(middle[0] - x, middle[1] - y);
      desk.host.requestFrame();
    }
    desk.select([]);
  }

  #pan(pointer: Pointer): Gesture {
    return {
      move: () => pointer.dragged && this.#desk.view.camera.drag(pointer.dx, pointer.dy),
      tap: () => this.#tapTable(pointer),
    };
  }

  #pinch(pointer: Pointer, other: Pointer): Gesture {
    const gap = (dx = 0, dy = 0): number =>
      Math.max(8, Math.hypot(pointer.x - dx - other.x, pointer.y - dy - other.y));
    const move = (): void => {
      const { x, y, dx, dy } = pointer;
      if (!this.#gestures.has(other)) return this.#desk.view.camera.drag(dx, dy);
      const middle: Point = [(x - dx + other.x) / 2, (y - dy + other.y) / 2];
      this.#desk.view.camera.zoom(gap() / gap(dx, dy), ...middle);
      this.#desk.view.camera.drag(dx / 2, dy / 2);
    };
    return { move };
  }

  /** A press in the drawer scrolls it, until it takes a piece upward. */
  #rummage(pointer: Pointer, piece?: number): Gesture {
    const desk = this.#desk;
    const { drawer, trays, world } = desk;
    let isScrolling = piece === undefined;
    return {
      move: () => {
        const { x, y, start, dragged } = pointer;
        if (!dragged) return;
        isScrolling ||= Math.abs(x - start.x) > 3 * Math.abs(y - start.y) && drawer.covers(y);
        if (isScrolling) drawer.scrollBy(-pointer.dx);
        else this.#gestures.set(pointer, this.#carry(pointer, piece!, true));
      },
      tap: () => {
        const fromTable = desk.selection.filter((other) => world.groups[other].tray === null);
        if (fromTable.length) desk.store(fromTable, trays.open!);
        else if (piece !== undefined) this.#tapPiece(piece);
      },
    };
  }
}
