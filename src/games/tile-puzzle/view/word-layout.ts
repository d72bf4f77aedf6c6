import { clamp, type Grid } from '../../../kit/rules.js';
import { createCanvas } from '../../../kit/view.js';

/** The size at which words read well, and the room around them, in CSS pixels. */
const FONT_PX = 20;
const PADDING_PX = 30;
const MIN_HEIGHT_PX = 72;
/** A script without spaces breaks anywhere, so no run counts as longer than this. */
const UNBROKEN_PX = 150;

/** The grid as it is shown in `width`, where one row wraps like a sentence, and its shape. */
export function wrapWords(
  words: readonly string[],
  grid: Grid,
  width: number,
  font: string,
): Grid & { aspect: number } {
  const pen = createCanvas(1, 1);
  pen.font = `700 ${FONT_PX}px ${font}`;
  const widest = (texts: readonly string[]): number =>
    Math.max(...texts.map((text) => pen.measureText(text).width));
  const whole = widest(words);
  const unbroken = Math.min(UNBROKEN_PX, widest(words.flatMap((text) => text.split(' '))));
  const wanted = Math.max(unbroken, Math.min(whole, Math.sqrt(whole * 3 * FONT_PX))) + PADDING_PX;
  let { cols, rows } = grid;
  if (rows === 1) {
    rows = Math.ceil(cols / clamp(Math.floor(width / Math.max(wanted, 64)), 1, cols));
    cols = Math.ceil(cols / rows);
  }
  const cellWidth = Math.min(width / cols, Math.max(whole + 4 * PADDING_PX, 2 * wanted));
  const lines = Math.ceil((1.1 * whole) / Math.max(cellWidth - PADDING_PX, unbroken));
  const height = Math.max(MIN_HEIGHT_PX, lines * 1.3 * FONT_PX + PADDING_PX);
  return { cols, rows, aspect: (cols * Math.max(cellWidth, 0.8 * height)) / (rows * height) };
}
