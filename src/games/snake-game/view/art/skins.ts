import type { Look, Skin } from '../../../../kit/view.js';
import type { Terrain } from '../../rules/board.js';
import type { ItemKind } from '../../rules/item.js';
import { drawPlainFloor, drawPortals, drawStones, type Scene } from './floor.js';
import { drawGarden } from './garden.js';
import { ITEM_ART } from './items.js';
import type { Pen } from './pen.js';
import { drawBodyCell, type BodyCell } from './snake.js';

/** The slot that replaces each kind of item. */
export const ITEM_SLOTS = { rat: 'food', cheese: 'bonus', poison: 'poison' } as const;

/** A whole set of built-in art. An author's picture replaces one thing of it, by name. */
export interface SnakeSkin {
  /** Whether things glide, breathe and sparkle. Otherwise they jump from cell to cell. */
  isLively: boolean;
  /** Everything that stays put. */
  floor(pen: Pen, terrain: Terrain, scene: Scene): void;
  /** Round the origin, 20 units to a cell. */
  item(pen: Pen, kind: ItemKind): void;
  /** One cell of a body, round the origin, in cells. */
  body(pen: Pen, cell: BodyCell): void;
}

const standard: SnakeSkin = {
  isLively: true,
  floor(pen, terrain, scene) {
    const { forcedColors, dark } = pen.look;
    if (forcedColors) return drawPlainFloor(pen, terrain, scene);
    drawGarden(pen, terrain, scene);
    drawStones(pen, terrain, scene, 0.22, [
      [pen.ink, 0, 0],
      ['#58626e', 0.07, 0],
      [dark ? '#7b8896' : '#8b96a3', 0.07, 0.18],
    ]);
    drawPortals(pen, terrain, ['#22d3ee', '#f472b6', '#fbbf24'], pen.ink, true);
  },
  item: (pen, kind) => ITEM_ART[kind](pen),
  body: drawBodyCell,
};

/** It tells items apart by shape alone. */
const CLASSIC_SHAPES: Record<ItemKind, string> = {
  rat: 'M-9-9H9V9H-9z',
  cheese: 'M0-10L10 0L0 10L-10 0z',
  poison: 'M-9-5l4-4l5 5l5-5l4 4l-5 5l5 5l-4 4l-5-5l-5 5l-4-4l5-5z',
};

const classic: SnakeSkin = {
  isLively: false,
  floor: drawPlainFloor,
  item: (pen, kind) => pen.fill(pen.look.text, CLASSIC_SHAPES[kind]),
  body(pen, { player }) {
    const { colors, text, background } = pen.look;
    pen.fill((player ? colors.rival : colors.snake) ?? text, 'M-.45-.45h.9v.9h-.9z');
    // The second player's squares are hollow.
    if (player) pen.fill(background, 'M-.25-.25h.5v.5h-.5z');
  },
};

export const skinOf = (look: Look): SnakeSkin => (look.classic ? classic : standard);

/** Draws an item round the origin, 20 units to a cell: the author's, or else the skin's. */
export function drawItem(pen: Pen, own: Skin, kind: ItemKind, turn = 0): void {
  const art = own.picture(ITEM_SLOTS[kind], turn);
  if (art) art.draw(pen.context, 0, 0, 22, 22);
  else skinOf(pen.look).item(pen, kind);
}
