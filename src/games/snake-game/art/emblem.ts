import { createCanvas } from '../../../controllers/canvas.js';
import type { Look } from '../../../controllers/look.js';
import { Snake } from '../snake.js';
import { ITEM_ART } from './items.js';
import { Pen } from './pen.js';
import { drawSnake } from './snake.js';
import { Spine } from './spine.js';

const GRID = { cols: 9, rows: 2 };
/** In CSS pixels. */
const CELL_PX = 30;
/** The snake's moves from its tail's cell, as ways. */
const ROUTE = [1, 0, 1, 1, 2, 1, 1, 1];

/** The start screen's picture: a snake that is about to have a rat. */
export function paintEmblem(look: Look, ratio: number): HTMLCanvasElement {
  const cellPx = CELL_PX * ratio;
  const context = createCanvas(GRID.cols * cellPx, (GRID.rows + 0.3) * cellPx);
  const pen = new Pen(context, look);
  const snake = new Snake({ cells: [GRID.cols], way: 1 }, ROUTE.length);
  for (const way of ROUTE) {
    snake.way = way;
    snake.advance(snake.head + (way % 2 || (way - 1) * GRID.cols));
  }
  context.scale(cellPx, cellPx);
  const pose = { angle: 0, gape: 0, tongue: 1, lump: Infinity, lunge: 0 };
  const spine = new Spine(GRID, snake, 0.2, ROUTE.length);
  drawSnake(pen, spine, { ...pose, cellPx, player: 0, color: look.accent });
  pen.at(8.2, 1.45, () => ITEM_ART.rat(pen), 0, 1.1 / 20);
  context.canvas.setAttribute('aria-hidden', 'true');
  return context.canvas;
}
