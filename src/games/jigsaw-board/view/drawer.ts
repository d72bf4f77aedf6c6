import { clamp } from '../../../kit/rules.js';
import {
  createCanvas,
  freeCanvas,
  type Look,
  type Point as Spot,
  type Surface,
} from '../../../kit/view.js';
import { REACH, type Box, type Point } from '../rules/table.js';
import type { Group, World } from '../rules/world.js';
import { ON_SPRITE, type Layout } from './layout.js';
import type { Painter } from './painter.js';

/** The short side of a piece's body in the drawer, where its shape allows, in CSS pixels. */
const PIECE_PX = 46;
const SCROLLBAR_PX = 6;
const TRACK_END_PX = 12;
/** The room around a piece for its shadow, in cells. */
const MARGIN = 0.05;
/** A flick loses 63% of its speed in this time. */
const COAST_MS = 300;

/** A band of pieces that scrolls, along the bottom or the right: the strip, or an open tray. */
export class Drawer {
  readonly #context = createCanvas(1, 1);
  readonly canvas = this.#context.canvas;
  /** The side of the square that each group has. */
  readonly slotPx: number;
  isSideways = false;
  /** How many groups lie abreast. */
  lanes = 1;
  /** Of a flick that is running out, in pixels a millisecond. */
  speed = 0;
  #drawnAt = 0;
  #painted?: Layout;
  /** The groups in view, each painted once, so that a scroll only copies them. */
  #slots = new Map<string, HTMLCanvasElement>();
  readonly #surface: Surface;
  readonly #contents: () => Group[] | undefined;
  readonly #place: { scroll: number };

  /** `place` holds how far the present `contents` are scrolled, which may be past their end. */
  constructor(
    world: World,
    surface: Surface,
    contents: () => Group[] | undefined,
    place: { scroll: number },
  ) {
    const reach = Math.max(...world.table.cell) + 2 * (REACH[world.options.cut] + MARGIN);
    this.slotPx = clamp(Math.ceil(PIECE_PX * reach), 72, 132);
    this.#contents = contents;
    this.#place = place;
    this.#surface = surface;
    this.canvas.className = 'drawer';
  }

  /** Undefined while it is shut. */
  get groups(): Group[] | undefined {
    return this.#contents();
  }

  /** How much of the element's bottom or right it covers. */
  get thickness(): number {
    return this.groups ? this.lanes * this.slotPx + SCROLLBAR_PX : 0;
  }

  get length(): number {
    return this.isSideways ? this.#surface.height : this.#surface.width;
  }

  get scroll(): number {
    return clamp(this.#place.scroll, 0, Math.max(0, this.#fullLength - this.length));
  }

  /** A point or a step in the element as along the drawer and across it, or the other way round. */
  orient(x: number, y: number): Point {
    return this.isSideways ? [y, x] : [x, y];
  }

  /** Whether a point is on it, or within `margin` of it. */
  covers({ x, y }: Spot, margin = 0): boolean {
    return !!this.groups && this.orient(x, y)[1] > this.#edge - margin;
  }

  groupAt({ x, y }: Spot): Group | undefined {
    const [along, across] = this.orient(x, y);
    const lane = clamp(Math.floor((across - this.#edge) / this.slotPx), 0, this.lanes - 1);
    return this.groups?.[Math.floor((along + this.scroll) / this.slotPx) * this.lanes + lane];
  }

  /** Where a piece's centre is in the element, and the pixels to a cell, if it is in here. */
  placeOf(group: Group, piece: number, layout: Layout): (Spot & { scale: number }) | undefined {
    const index = this.groups?.indexOf(group) ?? -1;
    if (index < 0) return undefined;
    const { x, y, scale } = this.#mappingOf(group, layout);
    const corner = this.#cornerOf(index, this.#edge);
    return {
      x: corner[0] + x + layout.x[piece] * scale,
      y: corner[1] + y + layout.y[piece] * scale,
      scale,
    };
  }

  scrollBy(pixels: number): void {
    this.#place.scroll = this.scroll + pixels;
    this.#painted = undefined;
  }

  reveal(group: Group): void {
    const index = this.groups?.indexOf(group) ?? -1;
    if (index < 0) return;
    const start = Math.floor(index / this.lanes) * this.slotPx - this.scroll;
    this.speed = 0;
    this.scrollBy(clamp(0, start + this.slotPx - this.length, start));
  }

  /** Frees its pixels. The next draw paints it again. */
  release(): void {
    this.#painted = undefined;
    freeCanvas(this.canvas);
    this.#keepSlots(new Map());
  }

  /** Returns whether it is still scrolling. */
  draw(now: number, painter: Painter, layout: Layout, look: Look): boolean {
    const { canvas, groups } = this;
    if (canvas.hidden !== !groups) canvas.hidden = !groups;
    if (this.speed) this.#coast(clamp(now - this.#drawnAt, 1, 50), look.reducedMotion);
    this.#drawnAt = now;
    if (groups && layout !== this.#painted) this.#paint(groups, painter, layout, look);
    return !!this.speed;
  }

  get #edge(): number {
    return (this.isSideways ? this.#surface.width : this.#surface.height) - this.thickness;
  }

  get #fullLength(): number {
    return Math.ceil((this.groups?.length ?? 0) / this.lanes) * this.slotPx;
  }

  #coast(elapsedMs: number, isStill: boolean): void {
    const before = this.scroll;
    if (!isStill) this.scrollBy(this.speed * elapsedMs);
    this.speed *= Math.exp(-elapsedMs / COAST_MS);
    if (Math.abs(this.speed) < 0.03 || this.scroll === before) this.speed = 0;
  }

  /** The top left of a slot, in CSS pixels, for a drawer that begins `edge` across. */
  #cornerOf(index: number, edge = 0): Point {
    const { slotPx, lanes } = this;
    return this.orient(
      Math.floor(index / lanes) * slotPx - this.scroll,
      edge + (index % lanes) * slotPx,
    );
  }

  /** How the table maps onto a slot, in CSS pixels, for a group to fill it. */
  #mappingOf({ members }: Group, layout: Layout): Spot & { scale: number } {
    const { slotPx } = this;
    const [left, top, right, bottom]: Box = layout.boxOf(members, MARGIN);
    const scale = slotPx / Math.max(right - left, bottom - top);
    return {
      x: (slotPx - (left + right) * scale) / 2,
      y: (slotPx - (top + bottom) * scale) / 2,
      scale,
    };
  }

  #paintSlot(group: Group, painter: Painter, layout: Layout): HTMLCanvasElement {
    const { ratio } = this.#surface;
    const { x, y, scale } = this.#mappingOf(group, layout);
    const context = createCanvas(this.slotPx * ratio, this.slotPx * ratio);
    painter.pieces(
      { context, scale: scale * ratio, x: x * ratio, y: y * ratio },
      layout,
      group.members,
    );
    return context.canvas;
  }

  /** Frees the others at once, since Safari is slow to collect canvases. */
  #keepSlots(kept: Map<string, HTMLCanvasElement>): void {
    for (const [key, canvas] of this.#slots) if (!kept.has(key)) freeCanvas(canvas);
    this.#slots = kept;
  }

  #paint(groups: Group[], painter: Painter, layout: Layout, look: Look): void {
    const { canvas, slotPx, lanes, length, thickness, scroll } = this;
    const context = this.#context;
    const { ratio } = this.#surface;
    const [width, height] = this.orient(length, thickness);
    this.#painted = layout;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const slots = new Map<string, HTMLCanvasElement>();
    const end = Math.min(groups.length, Math.ceil((scroll + length) / slotPx) * lanes);
    for (let index = Math.floor(scroll / slotPx) * lanes; index < end; index++) {
      const { id, members } = groups[index];
      if (layout.flags[id] & ON_SPRITE) continue;
      const key = `${[id, members.length, layout.turn[id], layout.flags[id]]}`;
      const slot = this.#slots.get(key) ?? this.#paintSlot(groups[index], painter, layout);
      const [x, y] = this.#cornerOf(index).map((at) => Math.round(at * ratio));
      slots.set(key, slot);
      context.drawImage(slot, x, y);
    }
    this.#keepSlots(slots);
    const hidden = this.#fullLength - length;
    if (hidden <= 0) return;
    const track = length - 2 * TRACK_END_PX;
    const thumb = Math.max(24, (track * length) / this.#fullLength);
    context.scale(ratio, ratio);
    context.globalAlpha = look.forcedColors ? 1 : 0.55;
    context.fillStyle = look.text;
    context.fillRect(
      ...this.orient(TRACK_END_PX + (scroll / hidden) * (track - thumb), thickness - SCROLLBAR_PX),
      ...this.orient(thumb, 3),
    );
  }
}
