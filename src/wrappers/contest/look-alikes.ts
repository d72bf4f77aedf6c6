import type { Alike } from '../../engine/alike.js';
import { colOf, rowOf, type Grid } from '../../engine/grid.js';
import { LASTING, createCanvas } from '../../platform/canvas.js';

/** A copy of the picture with a number on each cell that looks like another: a server cannot let them trade places. */
export function numberLookAlikes(
  picture: HTMLCanvasElement,
  grid: Grid,
  alike: Alike,
): HTMLCanvasElement {
  const pen = createCanvas(picture.width, picture.height, LASTING);
  const [width, height] = [picture.width / grid.cols, picture.height / grid.rows];
  const size = Math.min(width, height) * 0.3;
  pen.drawImage(picture, 0, 0);
  pen.font = `700 ${size}px system-ui, sans-serif`;
  for (const cell of new Set(alike.flat().map(Math.floor))) {
    const text = `${cell + 1}`;
    // Off the middle, so that it also shows which way is up.
    const [x, y] = [colOf(grid, cell) * width + size / 3, rowOf(grid, cell) * height + size / 3];
    pen.fillStyle = '#23262e';
    pen.beginPath();
    pen.roundRect(x, y, pen.measureText(text).width + size * 0.7, size * 1.35, size / 3);
    pen.fill();
    pen.fillStyle = '#fff';
    pen.fillText(text, x + size * 0.35, y + size * 1.03);
  }
  return pen.canvas;
}
