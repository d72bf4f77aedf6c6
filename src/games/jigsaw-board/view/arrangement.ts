import { clamp } from '../../../kit/rules.js';
import type { Box } from '../rules/table.js';
import type { World } from '../rules/world.js';

export const STRIP_MODES = ['auto', 'on', 'off'] as const;
export type StripMode = (typeof STRIP_MODES)[number];

/** The least size of a thing that a finger can take, and the size of a button. */
export const FINGER_PX = 44;
/** What a toolbar needs beyond its buttons. */
const TOOLBAR_MARGIN_PX = 10;
export const TOOLBAR_PX = FINGER_PX + TOOLBAR_MARGIN_PX;
/** Up to this width the style sheet makes the stage tall. */
export const NARROW_PX = 520;
/** The strip takes another lane only if this much is still left beside the board. */
const SPARE_PX = 40;
const MAX_LANES = 3;

/** The stage, and what must find room on it. */
export interface Space {
  width: number;
  height: number;
  /** How many buttons the toolbar always has. */
  tools: number;
  slotPx: number;
}

/** The box that the pieces were dealt in, in the table's units. */
export function dealtBox({ dealt, table, cols, rows }: World): Box {
  const box: Box = [0, 0, cols * table.cell[0], rows * table.cell[1]];
  dealt.forEach((at, index) => {
    const axis = index & 1;
    box[axis] = Math.min(box[axis], (at - 0.5) * table.cell[axis]);
    box[axis + 2] = Math.max(box[axis + 2], (at + 0.5) * table.cell[axis]);
  });
  return box;
}

/** Whether pieces spread over `box` would be too small for a finger, where fingers are likely. */
export function needsStrip(box: Box, { width, height, tools }: Space, view: Window): boolean {
  const isHandheld =
    view.matchMedia('(pointer: coarse)').matches ||
    Math.min(view.innerWidth, view.innerHeight, width) <= NARROW_PX;
  const clearHeight = height - (tools && TOOLBAR_PX);
  // Half a cell on each side is for the tabs and the margin.
  const piecePx = Math.min(width / (box[2] - box[0] + 1), clearHeight / (box[3] - box[1] + 1));
  return isHandheld && piecePx < FINGER_PX;
}

/** How many buttons stand in each column of a toolbar at the side, and how wide it is. */
export function sideToolbar({ height, tools }: Space): { rows: number; width: number } {
  const fitting = Math.max(1, Math.floor((height - TOOLBAR_MARGIN_PX) / FINGER_PX));
  const columns = Math.ceil(tools / fitting);
  return {
    rows: columns ? Math.ceil(tools / columns) : fitting,
    width: columns && columns * FINGER_PX + TOOLBAR_MARGIN_PX,
  };
}

/** Puts the strip where it leaves the board largest, with as many lanes as there is room for. */
export function placeStrip(picture: number, space: Space): { isSideways: boolean; lanes: number } {
  const { slotPx } = space;
  const height = space.height - (space.tools && TOOLBAR_PX);
  const width = space.width - sideToolbar(space).width;
  const boardBelow = Math.min(space.width, (height - slotPx) * picture);
  const boardBeside = Math.min(width - slotPx, space.height * picture);
  const isSideways = boardBeside > boardBelow;
  const spare = isSideways ? width - boardBeside : height - boardBelow / picture;
  return { isSideways, lanes: clamp(Math.floor((spare - SPARE_PX) / slotPx), 1, MAX_LANES) };
}
