import { LASTING, createCanvas } from '../platform/canvas.js';

const MAX_SIDE = 1600;

/** A copy of the picture to lay over the board. A copy, since other games may show the same one. */
export function createPeek(picture: HTMLCanvasElement, label: string, close: () => void): Element {
  const scale = Math.min(1, MAX_SIDE / Math.max(picture.width, picture.height));
  const context = createCanvas(picture.width * scale, picture.height * scale, LASTING);
  const { canvas } = context;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  canvas.className = 'peek';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', label);
  canvas.onclick = close;
  return canvas;
}
