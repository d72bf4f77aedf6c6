import { createCanvas } from '../../../controllers/canvas.js';
import type { Surface } from '../../../controllers/surface.js';
import { clamp } from '../../../core/numbers.js';
import type { Box } from '../table.js';
import type { Group } from '../world.js';
import { AIRBORNE, type Layout } from './layout.js';
import type { Painter } from './painter.js';

/** The drawer's height, and the width of each thing in it, in CSS pixels. */
export const DRAWER_PX = 84;

/** The open tray: a strip along the bottom that scrolls sideways. */
export class Drawer {
  readonly #context = createCanvas(1, 1);
  readonly canvas = this.#context.canvas;
  #scroll = 0;
  #painted?: Layout;
  readonly #surface: Surface;
  readonly #contents: () => Group[] | undefined;

  constructor(surface: Surface, contents: () => Group[] | undefined) {
    this.#contents = contents;
    this.#surface = surface;
    this.canvas.className = 'drawer';
  }

  /** Undefined while it is shut. */
  get groups(): Group[] | undefined {
    return this.#contents();
  }

  covers(y: number): boolean {
    return !!this.groups && y > this.#surface.height - DRAWER_PX;
  }

  groupAt(x: number): Group | undefined {
    return this.groups?.[Math.floor((x + this.#scroll) / DRAWER_PX)];
  }

  /** In the element's pixels. */
  boxOf(group: Group): Box | undefined {
    const index = this.groups?.indexOf(group) ?? -1;
    const left = index * DRAWER_PX - this.#scroll;
    const { height } = this.#surface;
    return index < 0 ? undefined : [left, height - DRAWER_PX, left + DRAWER_PX, height];
  }

  scrollBy(pixels: number): void {
    const hidden = (this.groups?.length ?? 0) * DRAWER_PX - this.#surface.width;
    this.#scroll = clamp(this.#scroll + pixels, 0, Math.max(0, hidden));
    this.#painted = undefined;
  }

  reveal(group: Group): void {
    const box = this.boxOf(group);
    if (box) this.scrollBy(clamp(0, box[2] - this.#surface.width, box[0]));
  }

  draw(painter: Painter, layout: Layout): void {
    const { canvas, groups } = this;
    const { width, ratio } = this.#surface;
    canvas.hidden = !groups;
    if (!groups || layout === this.#painted) return;
    this.scrollBy(0);
    this.#painted = layout;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(DRAWER_PX * ratio);
    const first = Math.floor(this.#scroll / DRAWER_PX);
    groups.slice(first, first + width / DRAWER_PX + 2).forEach(({ id, members }, index) => {
      if (layout.flags[id] & AIRBORNE) return;
      const [left, top, right, bottom] = layout.boxOf(members, 0.08);
      const scale = canvas.height / Math.max(right - left, bottom - top);
      const x = ((first + index + 0.5) * DRAWER_PX - this.#scroll) * ratio;
      const middle = {
        x: x - ((left + right) * scale) / 2,
        y: (canvas.height - (top + bottom) * scale) / 2,
      };
      painter.pieces({ context: this.#context, scale, ...middle }, layout, members);
    });
  }
}
