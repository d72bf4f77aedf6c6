import { clamp } from '../../../../kit/rules.js';
import type { Point as Spot, Pointer } from '../../../../kit/view.js';
import type { Point } from '../../rules/table.js';
import { centreOf } from '../../rules/world.js';
import { FINGER_PX } from '../arrangement.js';
import type { Interaction } from '../interaction.js';
import { Loupe } from '../loupe.js';
import { drawerGesture } from './drawer-gesture.js';
import type { Gesture } from './gesture.js';
import { Grip } from './grip.js';
import { landingOf } from './landing.js';
import { Lasso } from './lasso.js';
import { wheelPixels } from './wheel.js';

/** A finger may miss a piece by this much. */
const TOUCH_SLOP_PX = 12;
/** Where a tap turns a piece, a press this long selects it. */
const LONG_PRESS_MS = 700;

function isFinger({ event }: Pointer): boolean {
  return event.pointerType !== 'mouse';
}

/** Turns presses, drags, pinches and the wheel into moves and camera work, each pointer by itself. */
export class PointerInput {
  readonly #interaction: Interaction;
  readonly #trayAt: (spot: Spot) => string | undefined;
  readonly #gestures = new Map<Pointer, Gesture>();
  /** The pointers on bare table, oldest first. Only these pan and pinch. */
  readonly #onTable = new Set<Pointer>();
  /** The pointers that have been down together with another. */
  readonly #accompanied = new WeakSet<Pointer>();
  /** Each with the size that its piece had in the drawer, if it came from there. */
  readonly #grips = new Map<Grip, number | undefined>();
  readonly #lasso: Lasso;
  readonly #loupe: Loupe;

  /** `trayAt` names the tray whose button is at a point of the element. */
  constructor(interaction: Interaction, trayAt: (spot: Spot) => string | undefined) {
    const { context, stage, layer } = interaction;
    this.#interaction = interaction;
    this.#trayAt = trayAt;
    this.#lasso = new Lasso(interaction);
    this.#loupe = new Loupe(context.canvas, stage.surface, layer);
  }

  down(pointer: Pointer): void {
    for (const other of this.#gestures.keys()) this.#accompanied.add(other).add(pointer);
    this.#gestures.set(pointer, this.#gestureFor(pointer));
  }

  move(pointer: Pointer): void {
    this.#gestures.get(pointer)?.move?.();
    this.#interaction.stage.redraw();
  }

  up(pointer: Pointer): void {
    const gesture = this.#gestures.get(pointer);
    (pointer.dragged ? gesture?.drop : gesture?.tap)?.();
    this.cancel(pointer);
  }

  cancel(pointer: Pointer): void {
    const gesture = this.#gestures.get(pointer);
    this.#gestures.delete(pointer);
    this.#onTable.delete(pointer);
    gesture?.end?.();
    this.#interaction.stage.redraw();
  }

  hover(spot?: Spot): void {
    const { stage, isSelecting } = this.#interaction;
    const piece = spot && this.#pieceAt(spot);
    stage.surface.element.style.cursor =
      piece !== undefined ? 'grab' : isSelecting ? 'crosshair' : '';
  }

  wheel(event: WheelEvent, spot: Spot): boolean {
    const { view, drawer, stage } = this.#interaction;
    const [across, down] = wheelPixels(event);
    // A pinch on a touchpad comes as small steps with Ctrl.
    const factor = Math.exp(clamp(-down * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5));
    if (drawer.covers(spot)) drawer.scrollBy(across + down);
    else if (Math.abs(across) > Math.abs(down)) view.camera.pan(-across, 0);
    else view.camera.zoom(factor, spot.x, spot.y);
    stage.redraw();
    return true;
  }

  /** Call before each frame. Returns whether it needs another. */
  advance(now: number): boolean {
    const { view, drawer } = this.#interaction;
    this.#lasso.follow();
    // One player's piece must not pull the table from under another's.
    const isPanning = !!this.#onlyGrip?.panAtEdge(now);
    for (const [{ hand, pointer, at }, drawerPx] of this.#grips) {
      hand.at = at;
      if (drawerPx) hand.size = drawer.covers(pointer) ? drawerPx / view.camera.scale : 1;
    }
    return isPanning;
  }

  /** Call after each frame. */
  showLoupe(): void {
    const { view, drawer } = this.#interaction;
    const grip = this.#onlyGrip;
    const isUnderFinger =
      grip?.pointer.dragged &&
      grip.pointer.event.pointerType === 'touch' &&
      grip.hand.sprite.pieces.length === 1 &&
      view.dragLayer.has(grip.hand) &&
      view.camera.scale < FINGER_PX - 4 &&
      !drawer.covers(grip.pointer);
    this.#loupe.show(view.camera, isUnderFinger ? grip.hand : undefined);
  }

  get #onlyGrip(): Grip | undefined {
    return this.#grips.size === 1 ? [...this.#grips.keys()][0] : undefined;
  }

  #pieceAt(spot: Spot, slop = 0): number | undefined {
    const { view, drawer } = this.#interaction;
    if (!drawer.covers(spot)) return view.pieceAt(spot.x, spot.y, slop);
    const piece = drawer.groupAt(spot)?.id;
    return piece === undefined || view.isHeld(piece) ? undefined : piece;
  }

  #gestureFor(pointer: Pointer): Gesture {
    const interaction = this.#interaction;
    const { view, drawer } = interaction;
    const { button, shiftKey } = pointer.event;
    if (view.isHandAt(pointer.x, pointer.y)) return {};
    const piece = this.#pieceAt(pointer, isFinger(pointer) ? TOUCH_SLOP_PX : 0);
    if (button === 2 && piece !== undefined) {
      interaction.turn(piece);
      return {};
    }
    if (button) return { move: this.#pan(pointer).move };
    if (drawer.covers(pointer)) return this.#pressDrawer(pointer, piece);
    if (piece !== undefined) return this.#carry(pointer, piece);
    const [other] = this.#onTable;
    if (other) {
      // A second finger on the table turns a box that is being drawn into a pinch.
      this.#gestures.get(other)?.end?.();
      this.#gestures.set(other, this.#pan(other));
    }
    if (other || (!shiftKey && !interaction.isSelecting)) return this.#pan(pointer);
    this.#onTable.add(pointer);
    return this.#lasso.begin(pointer, () => this.#tapTable(pointer));
  }

  #carry(pointer: Pointer, piece: number, drawerPx?: number): Gesture {
    const interaction = this.#interaction;
    const { view, drawer, stage, selection } = interaction;
    const isNearMiss = view.pieceAt(pointer.x, pointer.y) === undefined;
    const hand = interaction.pickUp(piece, pointer);
    const grip = new Grip(pointer, hand, view.camera, !!drawerPx);
    if (drawerPx) hand.sprite.size = drawerPx / view.camera.scale;
    this.#grips.set(grip, drawerPx);
    stage.surface.element.style.cursor = 'grabbing';
    return {
      end: () => {
        this.#grips.delete(grip);
        view.release(hand);
        this.hover(pointer);
      },
      tap: () => {
        if (!view.dragLayer.has(hand)) return;
        view.release(hand);
        // What was selected before this press, unless another hand has moved things since.
        if (!this.#accompanied.has(pointer)) interaction.selection = selection;
        const isBeside = isNearMiss && selection.length && !interaction.isSelected(piece);
        if (isBeside && !this.#isAdding(pointer)) this.#tapTable(pointer);
        else this.#tapPiece(pointer, piece);
      },
      drop: () => {
        if (!view.dragLayer.has(hand)) return;
        const tray = this.#trayAt(pointer);
        if (tray !== undefined) interaction.store(hand.carried, tray, hand);
        else if (drawer.covers(pointer)) interaction.putInDrawer(hand.carried, hand);
        else {
          const to = landingOf(interaction, hand.carried, grip.at, isFinger(pointer));
          interaction.moveTo(piece, to, hand);
        }
      },
    };
  }

  #isAdding({ event }: Pointer): boolean {
    return event.shiftKey || this.#interaction.isSelecting;
  }

  #tapPiece(pointer: Pointer, piece: number): void {
    const interaction = this.#interaction;
    const isLong = performance.now() - pointer.event.timeStamp > LONG_PRESS_MS;
    if (this.#isAdding(pointer)) interaction.toggle(piece);
    else if (interaction.world.options.rotate && !isLong) {
      // Left selected, it would be thrown to wherever the next click is.
      interaction.select([]);
      interaction.turn(piece);
    } else interaction.select(interaction.isSelected(piece) ? [] : [piece]);
  }

  /** Moves the selection to the tap, or else the camera, for a player who cannot drag. */
  #tapTable(pointer: Pointer): void {
    // A finger that only rested, or was half of a pinch, has not tapped.
    if (this.#accompanied.has(pointer)) return;
    const interaction = this.#interaction;
    const { camera, layout } = interaction.view;
    const { selection, world } = interaction;
    const at = camera.toTable(pointer.x, pointer.y);
    const [first] = selection;
    if (selection.length === 1 || !selection.every((piece) => interaction.isOnTable(piece))) {
      interaction.moveTo(first, landingOf(interaction, selection, at, isFinger(pointer)));
    } else if (selection.length && interaction.isSelecting) {
      const [left, top, right, bottom] = layout.boxOf(selection);
      const step = interaction.toCells([at[0] - (left + right) / 2, at[1] - (top + bottom) / 2]);
      const from = centreOf(world, first);
      interaction.moveTo(first, [from[0] + step[0], from[1] + step[1]]);
    } else if (!selection.length && !camera.isFitted) camera.lookAt(...at);
    interaction.select([]);
  }

  /** One finger on bare table pans. The first two pinch, and any more are ignored. */
  #pan(pointer: Pointer): Gesture {
    const { camera } = this.#interaction.view;
    this.#onTable.add(pointer);
    const move = (): void => {
      const { x, y, dx, dy } = pointer;
      const pair = [...this.#onTable].slice(0, 2);
      const other = pair.find((finger) => finger !== pointer);
      // A resting finger trembles.
      if (!pair.includes(pointer) || !pair.some((finger) => finger.dragged)) return;
      if (!other) return camera.drag(dx, dy);
      const gap = (x: number, y: number): number =>
        Math.max(8, Math.hypot(x - other.x, y - other.y));
      const middle: Point = [(x - dx + other.x) / 2, (y - dy + other.y) / 2];
      camera.zoom(gap(x, y) / gap(x - dx, y - dy), ...middle);
      camera.drag(dx / 2, dy / 2);
    };
    return { move, tap: () => this.#tapTable(pointer) };
  }

  #pressDrawer(pointer: Pointer, piece?: number): Gesture {
    const interaction = this.#interaction;
    const { drawer, view, world } = interaction;
    const take = (): void => {
      const place = drawer.placeOf(world.groups[piece!], piece!, view.layout);
      // Another finger may have taken it since.
      const isFree = place && !view.isHeld(piece!);
      this.#gestures.set(pointer, isFree ? this.#carry(pointer, piece!, place.scale) : {});
    };
    const tap = (): void => {
      const fromTable = interaction.selection.filter((other) => interaction.isOnTable(other));
      if (fromTable.length && (piece === undefined || !this.#isAdding(pointer))) {
        interaction.putInDrawer(fromTable);
      } else if (piece !== undefined) this.#tapPiece(pointer, piece);
    };
    return drawerGesture(drawer, pointer, piece === undefined ? undefined : take, tap);
  }
}
