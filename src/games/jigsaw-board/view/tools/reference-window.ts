import { STEPS, clamp } from '../../../../kit/rules.js';
import {
  ARROW_KEYS,
  box,
  controlButton,
  createCanvas,
  fill,
  freeCanvas,
  icons,
  type Markup,
  type Point as Spot,
} from '../../../../kit/view.js';
import type { Box, Point } from '../../rules/table.js';
import { wheelPixels } from '../input/wheel.js';
import { LEGIBLE_PX, type Interaction } from '../interaction.js';

export { referenceStrings as strings } from './reference-strings.js';
export { referenceStyles as styles } from './reference-styles.js';

/** The height of the bar with the buttons, which the style sheet gives it too. */
const BAR_PX = 44;
const LEAST_WIDTH_PX = 176;
const LEAST_HEIGHT_PX = 72;
const TAP_SLOP_PX = 6;
const KEY_STEP_PX = 24;
const ZOOM_STEP = 1.6;
const MAX_ZOOM = 16;
/** A tap on the map comes at least this close, in CSS pixels to a cell. */
const VISIT_PX = 1.5 * LEGIBLE_PX;

/** The window's top left in the element, its pane's size, the zoom, and the table point in the middle. */
export type Placement = [
  x: number,
  y: number,
  width: number,
  height: number,
  zoom: number,
  ...centre: Point,
];

/** What is saved of the window. It has no placement until the player changes it. */
export interface WindowState {
  isOpen: boolean;
  placement?: Placement;
}

/** The whole picture in a window over the table. It marks what the camera sees, and a tap goes there. */
export class ReferenceWindow {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'reference',
    tabIndex: 0,
  });
  readonly #state: WindowState;
  readonly #interaction: Interaction;
  readonly #context = createCanvas(1, 1);
  readonly #marker = document.createElement('i');
  /** The top left corner in the element, and the size of the picture's pane. */
  #place?: { x: number; y: number; width: number; height: number };
  #zoom = 1;
  /** The table point in the middle of the pane. */
  #centre: Point = [0, 0];
  #paintedFor = '';
  readonly #pointers = new Map<number, Spot>();
  /** How far the pointers have gone since the first went down. */
  #travel = 0;

  constructor(interaction: Interaction, state: WindowState) {
    const { element } = this;
    this.#state = state;
    // The place and the centre are confined wherever they are used.
    if (state.placement) {
      const [x, y, width, height, zoom, ...centre] = state.placement;
      this.#place = { x, y, width, height };
      this.#zoom = clamp(zoom, 1, MAX_ZOOM);
      this.#centre = centre;
    }
    this.#interaction = interaction;
    element.setAttribute('part', 'reference');
    element.setAttribute('role', 'group');
    element.onpointerdown = (event): void => this.#down(event);
    element.onpointermove = (event): void => this.#move(event);
    element.onpointerup = (event): void => this.#up(event);
    element.onlostpointercapture = ({ pointerId }): void => void this.#pointers.delete(pointerId);
    element.onwheel = (event): void => this.#wheel(event);
    element.onkeydown = (event): void => this.#keyDown(event);
    this.#context.canvas.setAttribute('role', 'img');
    // After a graphics reset each canvas comes back in its own time, and this one is not on the surface.
    this.#context.canvas.addEventListener('contextrestored', () => {
      this.release();
      this.draw();
    });
  }

  toggle(): void {
    this.#state.isOpen = !this.#state.isOpen;
    this.#pointers.clear();
    this.release();
    void this.#interaction.stage.refresh();
  }

  /** Frees its pixels. The next draw paints it again. */
  release(): void {
    this.#paintedFor = '';
    freeCanvas(this.#context.canvas);
  }

  /** Fills the window, in the player's language. */
  fill(): void {
    const { t, surface } = this.#interaction.stage;
    const { canvas } = this.#context;
    canvas.setAttribute('aria-label', surface.element.getAttribute('aria-label')!);
    this.element.setAttribute('aria-label', t('jigsaw.reference'));
    const zoomButton = (key: string, icon: string, factor: number): Markup =>
      controlButton({ label: t(key), icon, run: () => this.#zoomBy(factor) });
    fill(this.element, [
      box(
        { class: 'handle' },
        zoomButton('jigsaw.smallerPicture', 'M6 12h12', 1 / ZOOM_STEP),
        zoomButton('jigsaw.largerPicture', 'M6 12h12M12 6v12', ZOOM_STEP),
        controlButton({
          label: t('jigsaw.closePicture'),
          icon: icons.CLOSE,
          run: () => this.#close(),
        }),
      ),
      box({ class: 'pane' }, canvas, this.#marker),
      box({ class: 'sizing' }),
    ]);
  }

  /** Call in each frame. It paints only after a change. */
  draw(): void {
    const { canvas } = this.#context;
    const pane = canvas.parentElement;
    if (!this.#state.isOpen || !pane) return;
    const { view, stage } = this.#interaction;
    const { x, y, width, height } = this.#confined();
    const { scale, left, top } = this.#mapping;
    const { ratio } = stage.surface;
    Object.assign(pane.parentElement!.style, { left: `${x}px`, top: `${y}px` });
    Object.assign(pane.style, { width: `${width}px`, height: `${height}px` });
    const key = `${[width, height, scale, left, top, ratio]}`;
    if (key !== this.#paintedFor) {
      this.#paintedFor = key;
      canvas.width = Math.round(width * ratio);
      canvas.height = Math.round(height * ratio);
      const context = this.#context;
      view.painter.whole({ context, scale: scale * ratio, x: left * ratio, y: top * ratio });
    }
    // A camera that is off the picture is marked at the edge that it lies beyond.
    const seen = view.camera.boxInView().map((side, i) => {
      const length = i & 1 ? height : width;
      return clamp(side * scale + (i & 1 ? top : left), i < 2 ? 0 : 6, length - (i < 2 ? 6 : 0));
    });
    this.#marker.style.inset = `${seen[1]}px ${width - seen[2]}px ${height - seen[3]}px ${seen[0]}px`;
  }

  get #board(): Box {
    return this.#interaction.view.painter.boardBox;
  }

  /** Its place, kept inside the element. It opens at the top, clear of the strip. */
  #confined(): { x: number; y: number; width: number; height: number } {
    const { view, stage } = this.#interaction;
    const { surface } = stage;
    const [, , across, down] = this.#board;
    const ideal = Math.min(surface.width * 0.28, (surface.height * 0.4 * across) / down);
    const first = Math.max(LEAST_WIDTH_PX, ideal);
    const place = (this.#place ??= {
      x: view.camera.window[2] - first - 8,
      y: 8,
      width: first,
      height: Math.min((first * down) / across, surface.height * 0.4),
    });
    const width = Math.min(Math.max(place.width, LEAST_WIDTH_PX), surface.width);
    const height = Math.min(Math.max(place.height, LEAST_HEIGHT_PX), surface.height - BAR_PX);
    const x = clamp(place.x, 0, surface.width - width);
    return { x, y: clamp(place.y, 0, surface.height - height - BAR_PX), width, height };
  }

  /** How the table maps onto the pane, in CSS pixels. */
  get #mapping(): { scale: number; left: number; top: number } {
    const { width, height } = this.#confined();
    const sides = this.#board.slice(2);
    const scale = Math.min(width / sides[0], height / sides[1]) * this.#zoom;
    const [left, top] = [width, height].map((length, axis) => {
      const half = Math.min(length / scale, sides[axis]) / 2;
      this.#centre[axis] = clamp(this.#centre[axis], half, sides[axis] - half);
      return length / 2 - this.#centre[axis] * scale;
    });
    return { scale, left, top };
  }

  /** The table point under a point of the element. */
  #toTable({ x, y }: Spot): Point {
    const place = this.#confined();
    const { scale, left, top } = this.#mapping;
    return [(x - place.x - left) / scale, (y - place.y - BAR_PX - top) / scale];
  }

  #zoomBy(factor: number, about?: Spot): void {
    const before = about && this.#toTable(about);
    this.#zoom = clamp(this.#zoom * factor, 1, MAX_ZOOM);
    const after = about && this.#toTable(about);
    if (before && after)
      for (const axis of [0, 1]) this.#centre[axis] += before[axis] - after[axis];
    this.#changed();
  }

  /** Moves or sizes the window, or moves the picture in it, by CSS pixels. */
  #drag(what: 'window' | 'size' | 'picture', dx: number, dy: number): void {
    const place = (this.#place = this.#confined());
    const { scale } = this.#mapping;
    if (what === 'picture')
      this.#centre = [this.#centre[0] - dx / scale, this.#centre[1] - dy / scale];
    else if (what === 'window') Object.assign(place, { x: place.x + dx, y: place.y + dy });
    else Object.assign(place, { width: place.width + dx, height: place.height + dy });
    this.#changed();
  }

  #changed(): void {
    const { x, y, width, height } = this.#confined();
    this.draw();
    this.#state.placement = [x, y, width, height, this.#zoom, ...this.#centre];
    // A change of view is looked for after each frame.
    this.#interaction.stage.redraw();
  }

  #visit(at: Point): void {
    const { view, stage } = this.#interaction;
    const { camera } = view;
    if (camera.isFitted && camera.goal.scale >= VISIT_PX) return;
    camera.lookAt(...at, Math.max(camera.goal.scale, VISIT_PX));
    stage.redraw();
  }

  #close(): void {
    this.#interaction.stage.surface.element.focus({ preventScroll: true });
    this.toggle();
  }

  #down(event: PointerEvent): void {
    const target = event.target as Element;
    if (event.button || target.closest('button')) return;
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
    if (!this.#pointers.size) this.#travel = 0;
    this.#pointers.set(event.pointerId, this.#interaction.stage.surface.toLocal(event));
  }

  #move(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const target = event.target as Element;
    const to = this.#interaction.stage.surface.toLocal(event);
    const other = [...this.#pointers.values()].find((spot) => spot !== from);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.#pointers.set(event.pointerId, to);
    this.#travel += Math.hypot(dx, dy);
    if (other) {
      const gap = ({ x, y }: Spot): number => Math.max(8, Math.hypot(x - other.x, y - other.y));
      this.#zoomBy(gap(to) / gap(from), other);
    } else if (target.matches('.sizing')) this.#drag('size', dx, dy);
    else this.#drag(target.matches('canvas') && this.#zoom > 1 ? 'picture' : 'window', dx, dy);
  }

  #up(event: PointerEvent): void {
    const { surface } = this.#interaction.stage;
    const at = this.#pointers.get(event.pointerId);
    if (!at) return;
    this.#pointers.delete(event.pointerId);
    if (this.#travel < TAP_SLOP_PX && event.target === this.#context.canvas) {
      this.#visit(this.#toTable(at));
    }
    // After a click the keys go back to the board.
    surface.element.focus({ preventScroll: true });
  }

  #wheel(event: WheelEvent): void {
    const { surface } = this.#interaction.stage;
    if (!(surface.element.getRootNode() as ShadowRoot).activeElement) return;
    event.preventDefault();
    const [, down] = wheelPixels(event);
    this.#zoomBy(Math.exp(clamp(-down * 0.003, -0.5, 0.5)), surface.toLocal(event));
  }

  #keyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const direction = ARROW_KEYS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) {
      const isPanning = !shiftKey && this.#zoom > 1;
      const [dx, dy] = STEPS[direction].map((step) => step * KEY_STEP_PX * (isPanning ? -1 : 1));
      this.#drag(shiftKey ? 'size' : isPanning ? 'picture' : 'window', dx, dy);
    } else if (key === '+' || key === '=') this.#zoomBy(ZOOM_STEP);
    else if (key === '-') this.#zoomBy(1 / ZOOM_STEP);
    else if (key === 'Escape') this.#close();
    else if (key === 'Enter' && event.target === event.currentTarget) this.#visit(this.#centre);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
