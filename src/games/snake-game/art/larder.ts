import { createCanvas } from '../../../controllers/canvas.js';
import { DIRECTIONS, STEPS } from '../../../core/grid.js';
import { easeOut, lerp } from '../../../core/numbers.js';
import { middleOf } from '../board.js';
import { cheeseTicks } from '../food.js';
import type { Item, ItemKind, World } from '../world.js';
import { CLASSIC_SHAPES, ITEM_ART } from './items.js';
import { Pen } from './pen.js';

/** A sprite's side, in cells. */
const SPRITE_CELLS = 1.6;
/** Where cells are narrower than this in CSS pixels, food is drawn as if they were not. */
const MIN_FOOD_PX = 15;
/** More rats than this would cover one another if enlarged, and keep still to save time. */
const CROWD = 40;

/** Draws rats, cheese and poison from sprites that it paints for one size and look. */
export class Larder {
  readonly #sprites: Partial<Record<ItemKind, HTMLCanvasElement>> = {};

  /** A cell is `cellPx` CSS pixels wide, with `ratio` canvas pixels to each. */
  constructor(
    readonly cellPx: number,
    readonly ratio: number,
  ) {}

  draw(pen: Pen, world: World, blend: number): void {
    const { context, look } = pen;
    const { board, items, snakes, tick } = world;
    const isCrowded = items.rat.length > CROWD;
    const foodScale = look.classic || isCrowded ? 1 : Math.max(1, MIN_FOOD_PX / this.cellPx);
    const isStill = look.reducedMotion || look.classic || isCrowded;
    const stamp = ({ kind, cell, since, way }: Item, share = 1): void => {
      const arrival = easeOut((tick - since + blend) / 2);
      const [dx, dy] = way === undefined ? [0, 0] : STEPS[DIRECTIONS[way]];
      const lag = look.classic ? 0 : 1 - arrival;
      const { x, y } = middleOf(board, cell);
      const scale = kind === 'poison' ? (1 + foodScale) / 2.2 : foodScale;
      const growth = isStill || way !== undefined || !since || world.end ? 1 : arrival;
      const breath = isStill ? 0 : 0.04 * Math.sin((tick + blend) / world.level + cell);
      const size = SPRITE_CELLS * (look.classic ? 1 : scale) * share * growth;
      const facing = kind === 'rat' && (dx ? dx < 0 : x > board.cols / 2) ? -1 : 1;
      const [width, height] = [size * (1 - breath), size * (1 + breath)];
      context.scale(facing, 1);
      const [left, top] = [facing * (x - dx * lag) - width / 2, y - dy * lag - height / 2];
      context.drawImage(this.#sprite(kind, scale, pen), left, top, width, height);
      context.scale(facing, 1);
    };
    for (const list of [items.poison, items.rat, items.cheese])
      for (const item of list) stamp(item);
    for (const { cell, since } of items.cheese) {
      const { x, y } = middleOf(board, cell);
      const left = Math.min(1 - (tick - since + blend - 1) / cheeseTicks(world), 1);
      context.beginPath();
      context.arc(x, y, 0.8 * foodScale, -Math.PI / 2, lerp(-0.5, 1.5, left) * Math.PI);
      pen.stroke(look.text, 0.1 * foodScale);
    }
    // A meal is gone from the rules a moment before the mouth gets there.
    for (const { meal, mealTick } of snakes) {
      if (mealTick === tick && blend < 1) stamp(meal!, 1 - blend * blend);
    }
  }

  #sprite(kind: ItemKind, scale: number, { look }: Pen): HTMLCanvasElement {
    if (this.#sprites[kind]) return this.#sprites[kind];
    // Twice the pixels keep it sharp while it moves between them.
    const side = Math.min(this.cellPx * this.ratio * scale * SPRITE_CELLS * 2, 1024);
    const context = createCanvas(side, side);
    const pen = new Pen(context, look);
    const { width } = context.canvas;
    const paint = (): void => {
      if (look.classic) return pen.fill(look.text, CLASSIC_SHAPES[kind]);
      // A pool of light tells what is good to eat from across the board.
      const glow = context.createRadialGradient(0, 0, 6, 0, 0, 16);
      glow.addColorStop(0, look.dark ? '#ffffff38' : '#ffffffd0');
      glow.addColorStop(1, '#fff0');
      context.fillStyle = glow;
      if (kind !== 'poison' && !look.forcedColors) context.fillRect(-16, -16, 32, 32);
      ITEM_ART[kind](pen);
    };
    pen.at(width / 2, width / 2, paint, 0, width / SPRITE_CELLS / 20);
    return (this.#sprites[kind] = context.canvas);
  }
}
