import { createCanvas } from '../../controllers/canvas.js';
import type { Look } from '../../controllers/look.js';
import type { Particles } from '../../controllers/particles.js';
import type { Box, Point, Surface } from '../../controllers/surface.js';
import { colOf, rowOf, type Grid } from '../../core/grid.js';
import { clamp } from '../../core/numbers.js';
import { paintEmblem } from './art/emblem.js';
import { drawFloor } from './art/floor.js';
import { ITEM_COLORS } from './art/items.js';
import { Larder } from './art/larder.js';
import { Pen } from './art/pen.js';
import { poseOf } from './art/pose.js';
import { drawSnake, drawSquares } from './art/snake.js';
import { Spine } from './art/spine.js';
import { middleOf } from './board.js';
import type { ItemKind, World } from './world.js';

const SECOND_COLOR = '#f58a1f';
/** Two snakes wear their names for this many ticks. */
const NAME_TICKS = 9;
const CRASH_MS = 450;
/** How far names and sparks may reach past the board's sides, in CSS pixels. */
const OVERHANG_PX = 48;

/** Draws the floor once, and what moves on a canvas above it. All drawing is in cells. */
export class SnakeView {
  readonly #surface: Surface;
  readonly #particles: Particles;
  readonly #floor: CanvasRenderingContext2D;
  readonly #actors = createCanvas(1, 1);
  /** How far in from each side of the surface that canvas begins, in its pixels. */
  #inset = 0;
  #larder?: Larder;
  #emblem?: HTMLCanvasElement;
  /** What the floor shows. A restart or a replay's jump keeps it. */
  #floorKey?: string;
  #world?: World;
  #crashedAt = -Infinity;

  constructor(surface: Surface, particles: Particles) {
    this.#surface = surface;
    this.#particles = particles;
    this.#floor = surface.addCanvas();
    surface.element.append(this.#actors.canvas);
  }

  restyle(): void {
    this.#floorKey = this.#emblem = this.#world = undefined;
  }

  crash(): void {
    this.#crashedAt = performance.now();
  }

  emblem(look: Look): HTMLCanvasElement {
    return (this.#emblem ??= paintEmblem(look, this.#surface.ratio));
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
    const cellPx = this.boxOf(board, 0).width || 1;
    const size = clamp(cellPx, 16, 26) / cellPx;
    const { x, y } = middleOf(board, cell);
    const margin = Math.min(size * text.length * 0.3, board.cols / 2);
    if (kind) this.#particles.burst(x, y, Math.max(size, 1) * 1.5, ITEM_COLORS[kind]);
    const top = Math.max(y - size * (kind ? 0.6 : 1.8), size * (kind ? 3 : 4.2));
    this.#particles.pop(clamp(x, margin, board.cols - margin), top, size, color, text);
  }

  /** `blend` is how far the last tick has come. Returns whether an effect is still running. */
  draw(now: number, world: World, look: Look, blend: number, names: string[]): boolean {
    const { board, snakes, tick } = world;
    const { side } = this.#fit(board);
    if (world !== this.#world) this.#drawFloor(world, look);
    const pen = this.#begin(this.#actors, board, look, this.#inset);
    const { context } = pen;
    const hasCrashed = snakes.some(({ alive }) => !alive);
    const crash =
      hasCrashed && !look.reducedMotion ? clamp((now - this.#crashedAt) / CRASH_MS, 0, 1) : 1;
    if (hasCrashed || !tick || look.classic) blend = 1;

    this.#larder!.draw(pen, world, blend);
    context.save();
    if (board.wrap) {
      context.beginPath();
      context.rect(0, 0, board.cols, board.rows);
      context.clip();
    }
    const heads = snakes.map((snake, player) => {
      const hasGrown = snake.mealTick === tick && snake.meal!.kind !== 'poison';
      const spine = new Spine(board, snake, 1 - blend, snake.length - (hasGrown ? 1 : blend));
      const second = look.forcedColors ? look.text : SECOND_COLOR;
      const pose = poseOf(world, snake, blend, crash, look.reducedMotion);
      if (look.classic) drawSquares(pen, board, snake, player);
      else
        drawSnake(pen, spine, {
          ...pose,
          cellPx: side,
          player,
          color: player ? second : look.accent,
        });
      return spine.pointAt(spine.front);
    });
    context.restore();
    if (tick < NAME_TICKS && !world.end) {
      names.forEach((name, player) => drawName(pen, heads[player], name, 1 / this.#larder!.cellPx));
    }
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

  #begin(context: CanvasRenderingContext2D, grid: Grid, look: Look, inset = 0): Pen {
    const { x, y, side } = this.#fit(grid);
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(side, 0, 0, side, x - inset, y);
    return new Pen(context, look);
  }

  #drawFloor(world: World, look: Look): void {
    const { board } = (this.#world = world);
    const key = [board.cols, board.rows, board.wrap, board.walls, board.portals].join(' ');
    if (key === this.#floorKey) return;
    this.#floorKey = key;
    const { x, side, rim } = this.#fit(board);
    const { ratio } = this.#surface;
    this.#cropActors(Math.max(0, Math.floor(x - Math.max(OVERHANG_PX * ratio, side))));
    this.#larder = new Larder(side / ratio, ratio);
    drawFloor(this.#begin(this.#floor, board, look), board, rim / side);
  }

  /** The browser copies a whole canvas for each frame, so this one leaves out the empty sides. */
  #cropActors(inset: number): void {
    const { canvas } = this.#actors;
    const { width, height } = this.#floor.canvas;
    this.#inset = inset;
    canvas.width = width - 2 * inset;
    canvas.height = height;
    canvas.style.left = `${(100 * inset) / width}%`;
    canvas.style.width = `${(100 * canvas.width) / width}%`;
  }
}

/** A label over a snake's head. */
function drawName(pen: Pen, { x, y }: Point, name: string, scale: number): void {
  const { context, look } = pen;
  const label = (): void => {
    context.font = `700 13px ${look.font}`;
    context.textAlign = 'center';
    const half = context.measureText(name).width / 2 + 8;
    context.beginPath();
    context.roundRect(-half, -11, half * 2, 22, 11);
    pen.fill(look.text);
    context.fillStyle = look.background;
    context.fillText(name, 0, 4.5);
  };
  pen.at(x, y + (y < 2 ? 1 : -1) * (0.8 + scale * 12), label, 0, scale);
}
