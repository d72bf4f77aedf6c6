import { createCanvas } from '../../controllers/canvas.js';
import type { Look } from '../../controllers/look.js';
import type { Particles } from '../../controllers/particles.js';
import type { Box, Point, Surface } from '../../controllers/surface.js';
import { colOf, rowOf, type Grid } from '../../core/grid.js';
import { clamp, easeOut, lerp } from '../../core/numbers.js';
import { drawFloor } from './art/floor.js';
import { CLASSIC_SHAPES, ITEM_ART, ITEM_COLORS } from './art/items.js';
import { Pen } from './art/pen.js';
import { poseOf } from './art/pose.js';
import { drawSnake, drawSquares } from './art/snake.js';
import { Spine } from './art/spine.js';
import { cheeseTicks } from './food.js';
import type { Item, ItemKind, World } from './world.js';

const SECOND_COLOR = '#f58a1f';
/** A sprite's side, in cells, and the size of its art beside a cell. */
const SPRITE_CELLS = 1.5;
const ITEM_SCALE = 1.15;
/** On a board of tiny cells, a few rats are drawn as if a cell were this wide. */
const MIN_ITEM_PX = 11;
const CRASH_MS = 450;

/** Draws the floor once, and what moves on a canvas above it. All drawing is in cells. */
export class SnakeView {
  readonly #surface: Surface;
  readonly #particles: Particles;
  readonly #floor: CanvasRenderingContext2D;
  readonly #actors: CanvasRenderingContext2D;
  #sprites: Partial<Record<ItemKind, HTMLCanvasElement>> = {};
  /** What the floor shows. A restart or a replay's jump keeps it. */
  #floorKey?: string;
  #world?: World;
  #crashedAt = -Infinity;

  constructor(surface: Surface, particles: Particles) {
    this.#surface = surface;
    this.#particles = particles;
    this.#floor = surface.addCanvas();
    this.#actors = surface.addCanvas();
  }

  restyle(): void {
    this.#floorKey = this.#world = undefined;
  }

  crash(): void {
    this.#crashedAt = performance.now();
  }

  /** A cell on the surface. */
  boxOf(grid: Grid, cell: number): Box {
    const { x, y, side } = this.#fit(grid);
    const { ratio } = this.#surface;
    return {
      x: (x + colOf(grid, cell) * side) / ratio,
      y: (y + rowOf(grid, cell) * side) / ratio,
      width: side / ratio,
      height: side / ratio,
    };
  }

  /** Sparks, and a word that rises, from a cell. */
  celebrate({ board }: World, cell: number, text: string, color: string, kind?: ItemKind): void {
    const unit = Math.max(1, 16 / this.boxOf(board, 0).width);
    const { x, y } = middleOf(board, cell);
    const margin = Math.min(unit * text.length * 0.3, board.cols / 2);
    const size = Math.min(unit, board.cols / 12);
    if (kind) this.#particles.burst(x, y, unit * 1.5, ITEM_COLORS[kind]);
    const top = Math.max(y - size * (kind ? 0.6 : 1.8), size * (kind ? 3 : 4.2));
    this.#particles.pop(clamp(x, margin, board.cols - margin), top, size, color, text);
  }

  /** `blend` is how far the last tick has come. Returns whether an effect is still running. */
  draw(now: number, world: World, look: Look, blend: number): boolean {
    const { board, snakes, tick } = world;
    const { side, rim } = this.#fit(board);
    if (world !== this.#world) this.#drawFloor(world, look, rim / side);
    const pen = this.#begin(this.#actors, board, look);
    const { context } = pen;
    const hasCrashed = snakes.some(({ alive }) => !alive);
    const crash =
      hasCrashed && !look.reducedMotion ? clamp((now - this.#crashedAt) / CRASH_MS, 0, 1) : 1;
    if (hasCrashed || !tick || look.classic) blend = 1;

    this.#drawItems(pen, world, side, blend);
    context.save();
    if (board.wrap) {
      context.beginPath();
      context.rect(0, 0, board.cols, board.rows);
      context.clip();
    }
    snakes.forEach((snake, player) => {
      if (look.classic) return drawSquares(pen, board, snake, player);
      const hasGrown = snake.mealTick === tick && snake.meal!.kind !== 'poison';
      const spine = new Spine(board, snake, 1 - blend, snake.length - (hasGrown ? 1 : blend));
      const second = look.forcedColors ? look.text : SECOND_COLOR;
      const pose = poseOf(world, snake, blend, crash, look.reducedMotion);
      drawSnake(pen, spine, { ...pose, player, color: player ? second : look.accent });
    });
    context.restore();
    return this.#particles.draw(context, now) || crash < 1;
  }

  /** The board's corner, a cell's side and the fence's width, in the canvas's own pixels. */
  #fit({ cols, rows }: Grid): Point & { side: number; rim: number } {
    const { width, height, ratio } = this.#surface;
    const rim = Math.round(clamp(Math.min(width, height) / 110, 3, 8) * ratio);
    const room = (px: number, cells: number): number => (px * ratio - rim * 4) / cells;
    const exact = Math.max(Math.min(room(width, cols), room(height, rows)), 0.01);
    // Whole pixels keep the squares sharp, unless that would waste much of the room.
    const side = exact < 7 ? exact : Math.floor(exact);
    const corner = (px: number, cells: number): number =>
      Math.round((px * ratio - cells * side) / 2);
    return { x: corner(width, cols), y: corner(height, rows), side, rim };
  }

  #begin(context: CanvasRenderingContext2D, grid: Grid, look: Look): Pen {
    const { x, y, side } = this.#fit(grid);
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(side, 0, 0, side, x, y);
    return new Pen(context, look);
  }

  #drawFloor(world: World, look: Look, rim: number): void {
    const { board } = (this.#world = world);
    const key = [board.cols, board.rows, board.wrap, board.walls, board.portals].join(' ');
    if (key === this.#floorKey) return;
    this.#floorKey = key;
    this.#sprites = {};
    drawFloor(this.#begin(this.#floor, board, look), board, rim);
  }

  #drawItems(pen: Pen, world: World, side: number, blend: number): void {
    const { context, look } = pen;
    const { board, items, snakes, tick } = world;
    const least = items.rat.length > 20 ? 0 : (MIN_ITEM_PX * this.#surface.ratio) / side;
    const scale = look.classic ? 1 : Math.max(ITEM_SCALE, least);
    const isStill = look.reducedMotion || look.classic;
    const stamp = ({ kind, cell, since, way }: Item, share = 1): void => {
      const age = tick - since + blend;
      const { x, y } = middleOf(board, cell);
      const isRunning = way !== undefined && !look.classic;
      const lag = isRunning ? 1 - easeOut(age / 2) : 0;
      const [dx, dy] = isRunning ? [way % 2 && 2 - way, way % 2 ? 0 : way - 1] : [0, 0];
      const growth = isStill || isRunning || !since ? 1 : easeOut(age / 2);
      const breath = isStill ? 0 : 0.04 * Math.sin((tick + blend) * 0.9 + cell);
      const size = SPRITE_CELLS * scale * share * growth;
      const facing = kind === 'rat' && (dx ? dx < 0 : x > board.cols / 2) ? -1 : 1;
      const sprite = (this.#sprites[kind] ??= paintSprite(kind, side * scale, look));
      context.save();
      context.translate(x - dx * lag, y - dy * lag);
      context.scale(size * facing * (1 - breath), size * (1 + breath));
      context.drawImage(sprite, -0.5, -0.5, 1, 1);
      context.restore();
    };
    for (const item of [...items.poison, ...items.rat, ...items.cheese]) stamp(item);
    for (const { cell, since } of items.cheese) {
      const { x, y } = middleOf(board, cell);
      const left = 1 - (tick - since + blend - 1) / cheeseTicks(world);
      context.beginPath();
      context.arc(x, y, 0.85 * scale, -Math.PI / 2, lerp(-0.5, 1.5, Math.min(left, 1)) * Math.PI);
      pen.stroke(look.text, 0.12 * scale);
    }
    // A meal is gone from the rules a moment before the mouth gets there.
    for (const { meal, mealTick } of snakes) {
      if (mealTick === tick && blend < 1) stamp(meal!, 1 - blend * blend);
    }
  }
}

function middleOf(grid: Grid, cell: number): Point {
  return { x: colOf(grid, cell) + 0.5, y: rowOf(grid, cell) + 0.5 };
}

function paintSprite(kind: ItemKind, cellPx: number, look: Look): HTMLCanvasElement {
  const context = createCanvas(cellPx * SPRITE_CELLS, cellPx * SPRITE_CELLS);
  const pen = new Pen(context, look);
  const { width } = context.canvas;
  pen.at(width / 2, width / 2, width / SPRITE_CELLS / 20, 0, () => {
    if (look.classic) pen.fill(look.text, 0, CLASSIC_SHAPES[kind]);
    else ITEM_ART[kind](pen);
  });
  return context.canvas;
}
