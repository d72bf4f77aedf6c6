import { createCanvas, type Look, type Skin } from '../../../../kit/view.js';
import type { ItemKind } from '../../rules/item.js';
import { Pen } from './pen.js';
import { ITEM_SLOTS, drawItem, skinOf } from './skins.js';
import { HEAD_CELLS, MIN_HEAD_PX, type BodyCell } from './snake.js';

/** The side of an item's sprite, in cells. */
export const ITEM_CELLS = 1.6;
const MAX_SIDE = 1024;

/** Paints each sprite once, for one look and one size of cell, in canvas pixels. */
export class Sprites {
  readonly #painted = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly look: Look,
    readonly own: Skin,
    readonly side: number,
  ) {}

  /** `scale` is how much larger than its cell it will be drawn. */
  item(kind: ItemKind, turn: number, scale: number): HTMLCanvasElement {
    const { look, own } = this;
    turn %= own.pictures(ITEM_SLOTS[kind]).length || 1;
    // Twice the pixels keep it sharp while it moves between them.
    return this.#sprite(`${kind}${turn} ${scale}`, ITEM_CELLS, scale * 2, (pen) => {
      const { context } = pen;
      context.scale(1 / 20, 1 / 20);
      // A pool of light tells what is good to eat from across the board.
      const glow = context.createRadialGradient(0, 0, 6, 0, 0, 16);
      glow.addColorStop(0, look.dark ? '#ffffff38' : '#ffffffd0');
      glow.addColorStop(1, '#fff0');
      context.fillStyle = glow;
      if (kind !== 'poison' && skinOf(look).isLively && !look.forcedColors)
        context.fillRect(-16, -16, 32, 32);
      drawItem(pen, own, kind, turn);
    });
  }

  body(cell: BodyCell): HTMLCanvasElement {
    const key = `${cell.player} ${cell.entry} ${cell.exit}`;
    return this.#sprite(key, 1, 1, (pen) => skinOf(this.look).body(pen, cell));
  }

  /** The author's, if there is one. */
  head(player: number): HTMLCanvasElement | undefined {
    const art = this.own.picture('head', player + Math.max(0, this.own.deal));
    const fineness = 2 * Math.max(1, MIN_HEAD_PX / this.side);
    return (
      art &&
      this.#sprite(`head${player}`, HEAD_CELLS, fineness, ({ context }) =>
        art.draw(context, 0, 0, HEAD_CELLS, HEAD_CELLS),
      )
    );
  }

  /** The author's, if there are any. */
  obstacles(): HTMLCanvasElement[] {
    return this.own
      .pictures('obstacle')
      .map((art, turn) =>
        this.#sprite(`stone${turn}`, 1, 1, ({ context }) => art.draw(context, 0, 0, 1, 1)),
      );
  }

  /** `paint` draws round the origin, in cells. */
  #sprite(
    key: string,
    cells: number,
    fineness: number,
    paint: (pen: Pen) => void,
  ): HTMLCanvasElement {
    if (!this.#painted.has(key)) {
      const side = Math.min(this.side * cells * fineness, MAX_SIDE);
      const pen = new Pen(createCanvas(side, side), this.look);
      const { canvas } = pen.context;
      pen.at(canvas.width / 2, canvas.width / 2, () => paint(pen), 0, canvas.width / cells);
      this.#painted.set(key, canvas);
    }
    return this.#painted.get(key)!;
  }
}
