import { createCanvas } from '../../platform/canvas.js';
import { colorOf } from './jigsaw.js';

/** From the tag's corner to the pointer's tip, across and down. */
export const TIP = 2;

const FONT = '650 12px system-ui, sans-serif';
const POINTER = 'M0 0l16 9-7 2.5L5 18z';
const MAX_CHARACTERS = 16;

/** A player's pointer with their name beside it, at `ratio` pixels to a CSS pixel. */
export function paintNameTag(player: number, name: string, ratio: number): HTMLCanvasElement {
  const characters = [...name];
  const text =
    characters.length > MAX_CHARACTERS
      ? `${characters.slice(0, MAX_CHARACTERS - 1).join('')}…`
      : name;
  const context = createCanvas(1, 1);
  context.font = FONT;
  const width = Math.min(context.measureText(text).width, 200) + 16;
  context.canvas.width = Math.ceil((width + 16) * ratio);
  context.canvas.height = Math.ceil(39 * ratio);
  context.scale(ratio, ratio);
  context.translate(TIP, TIP);
  const shape = new Path2D(POINTER);
  shape.roundRect(12, 15, width, 20, [4, 10, 10, 10]);
  Object.assign(context, { font: FONT, textAlign: 'center', lineJoin: 'round', lineWidth: 2.5 });
  context.strokeStyle = '#fff';
  context.stroke(shape);
  context.fillStyle = colorOf(player);
  context.fill(shape);
  context.fillStyle = '#fff';
  context.fillText(text, 12 + width / 2, 29, width - 16);
  return context.canvas;
}
