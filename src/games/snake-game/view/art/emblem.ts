import { createRandom } from '../../../../kit/rules.js';
import { createCanvas, type Look, type Skin } from '../../../../kit/view.js';
import { Snake } from '../../rules/snake.js';
import { drawBush, drawLawn } from './garden.js';
import { Pen } from './pen.js';
import { drawItem } from './skins.js';
import { drawBody, drawHead } from './snake.js';
import { Spine } from './spine.js';
import { Sprites } from './sprites.js';

const GRID = { cols: 9, rows: 5 };
/** In CSS pixels. */
const CELL_PX = 44;
/** The snake's moves from its tail's cell, as ways. */
const ROUTE = [1, 0, 0, 1, 1, 2, 2, 1, 1, 0, 1];
const START = GRID.cols * 3;
/** Each one's place and size. */
const BUSHES = [
  [0.1, 0.1, 1.1],
  [8, -0.3, 0.9],
  [9.1, 0.4, 1],
  [9, 4.9, 1.1],
  [0.5, 5.2, 0.8],
];

/** The start screen's picture: a snake that is about to have a meal. */
export function paintEmblem(look: Look, own: Skin, ratio: number): HTMLCanvasElement {
  const cellPx = CELL_PX * Math.max(2, ratio);
  const { cols, rows } = GRID;
  const context = createCanvas(cols * cellPx, rows * cellPx);
  const pen = new Pen(context, look);
  const backdrop = own.picture('backdrop');
  context.scale(cellPx, cellPx);
  context.roundRect(0, 0, cols, rows, 0.4);
  context.clip();
  if (!look.forcedColors) {
    backdrop?.cover(context);
    drawLawn(pen, GRID, { cellPx, hasBackdrop: !!backdrop });
    const { next } = createRandom('emblem', 'bushes');
    if (!backdrop)
      for (const [x, y, size] of BUSHES) pen.at(x, y, () => drawBush(pen, next), 0, size / 40);
  }

  const snake = new Snake({ cells: [START], way: 1 }, ROUTE.length);
  for (const way of ROUTE) {
    snake.way = way;
    snake.advance(snake.head + (way % 2 || (way - 1) * cols));
  }
  const figure = { angle: 0, gape: 1, tongue: 0, lump: 0, lunge: 0, cellPx, player: 0 };
  const spine = new Spine(GRID, snake, 0.3, ROUTE.length - 0.3);
  drawBody(pen, spine, figure, true);
  drawHead(pen, spine, figure, new Sprites(look, own, cellPx).head(0));
  pen.at(7.95, 2.45, () => drawItem(pen, own, 'rat'), 0, 1.2 / 20);
  context.canvas.setAttribute('aria-hidden', 'true');
  return context.canvas;
}
