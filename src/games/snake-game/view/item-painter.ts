import { DIRECTIONS, STEPS, easeOut, lerp } from '../../../kit/rules.js';
import { middleOf } from '../rules/board.js';
import { cheeseTicks } from '../rules/food.js';
import type { Item } from '../rules/item.js';
import type { World } from '../rules/world.js';
import type { Pen } from './art/pen.js';
import { skinOf } from './art/skins.js';
import { ITEM_CELLS, type Sprites } from './art/sprites.js';
import type { Trunks } from './trunks.js';

/** Where cells are narrower than this in CSS pixels, food is drawn as if they were not. */
const MIN_FOOD_PX = 15;
/** More rats than this would cover one another if enlarged, and keep still to save time. */
const CROWD = 40;

/** Draws the rats, cheese and poison of one game. */
export class ItemPainter {
  readonly #turns = new WeakMap<Item, number>();
  readonly #counts = { rat: 0, cheese: 0, poison: 0 };

  /** Its place among those of its kind so far, which decides its picture. */
  turnOf(item: Item): number {
    if (!this.#turns.has(item)) this.#turns.set(item, this.#counts[item.kind]++);
    return this.#turns.get(item)!;
  }

  /** `cellPx` is in CSS pixels. */
  draw(
    pen: Pen,
    world: World,
    blend: number,
    sprites: Sprites,
    trunks: Trunks,
    cellPx: number,
  ): void {
    const { context, look } = pen;
    const { board, items, snakes, tick } = world;
    const { isLively } = skinOf(look);
    const isCrowded = items.rat.length > CROWD;
    const foodScale = !isLively || isCrowded ? 1 : Math.max(1, MIN_FOOD_PX / cellPx);
    const isStill = look.reducedMotion || !isLively || isCrowded;
    // An author's picture may have writing on it.
    const canFlip = !sprites.own.picture('food');
    const stamp = (item: Item, share = 1): void => {
      const { kind, cell, since, way } = item;
      const arrival = easeOut((tick - since + blend) / 2);
      const [dx, dy] = way === undefined ? [0, 0] : STEPS[DIRECTIONS[way]];
      const lag = isLively ? 1 - arrival : 0;
      const { x, y } = middleOf(board, cell);
      const scale = kind === 'poison' && isLively ? (1 + foodScale) / 2.2 : foodScale;
      const growth = isStill || way !== undefined || !since || world.end ? 1 : arrival;
      const breath = isStill ? 0 : 0.04 * Math.sin((tick + blend) / world.level + cell);
      const size = ITEM_CELLS * scale * share * growth;
      const facing = canFlip && kind === 'rat' && (dx ? dx < 0 : x > board.cols / 2) ? -1 : 1;
      const [width, height] = [size * (1 - breath), size * (1 + breath)];
      context.scale(facing, 1);
      const [left, top] = [facing * (x - dx * lag) - width / 2, y - dy * lag - height / 2];
      context.drawImage(sprites.item(kind, this.turnOf(item), scale), left, top, width, height);
      context.scale(facing, 1);
      trunks.touch(x - dx * lag, y - dy * lag, foodScale);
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
}
