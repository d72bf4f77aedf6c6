import { clamp, range, type Grid } from '../../../kit/rules.js';
import { createCanvas } from '../../../kit/view.js';
import { WHOLE_WORDS_PX } from './word-fit.js';
import { runsOf } from './word-runs.js';

/** The size at which words read well, and the room around them, in CSS pixels. */
const FONT_PX = 20;
const PADDING_PX = 30;
const MIN_HEIGHT_PX = 72;
/** A script without spaces breaks anywhere, so no word counts as longer than this. */
const UNBROKEN_PX = 150;
/** A sentence wraps at this width, however wide the game. */
const LINE_PX = 900;
const FINGER_PX = 44;
const LINE_HEIGHT = 1.2;
/** The share of a cell that its text may fill. */
const FACE = 0.85;

/** The widest of each, at `FONT_PX`. */
export interface Widths {
  text: number;
  word: number;
  number: number;
}

/** The grid as it is shown, and its width over its height. */
export interface Shape extends Grid {
  aspect: number;
}

export function measureWords(texts: readonly string[], font: string): Widths {
  const pen = createCanvas(1, 1);
  pen.font = `700 ${FONT_PX}px ${font}`;
  const widest = (all: readonly string[]): number =>
    Math.max(1, ...all.map((text) => pen.measureText(text).width));
  const numbers = texts.flatMap(runsOf).filter(({ isNumber }) => isNumber);
  const number = widest(numbers.map(({ text }) => text));
  const word = Math.min(UNBROKEN_PX, widest(texts.flatMap((text) => text.split(' '))));
  return { text: widest(texts), word: Math.max(word, number), number };
}

/** One row of `count` cells, on lines that are as even as they can be. */
const onLines = (count: number, lines: number): Grid => {
  const cols = Math.ceil(count / lines);
  return { cols, rows: Math.ceil(count / cols) };
};

/** The shape that the words want in `width`, if they may have any height. One row wraps like a sentence. */
export function wantedShape(widths: Widths, grid: Grid, width: number): Shape {
  const { text, word } = widths;
  const line = clamp(width, 200, LINE_PX);
  const wanted = Math.max(word, Math.min(text, Math.sqrt(text * 3 * FONT_PX))) + PADDING_PX;
  const perLine = clamp(Math.floor(line / Math.max(wanted, 64)), 1, grid.cols);
  const { cols, rows } = grid.rows > 1 ? grid : onLines(grid.cols, Math.ceil(grid.cols / perLine));
  const cellWidth = Math.min(line / cols, Math.max(text + 4 * PADDING_PX, 2 * wanted));
  const lines = Math.ceil((1.1 * text) / Math.max(cellWidth - PADDING_PX, word));
  const height = Math.max(MIN_HEIGHT_PX, lines * 1.3 * FONT_PX + PADDING_PX);
  const [squarish, tall] = [Math.max(cellWidth, 0.8 * height), cellWidth].map(
    (wide) => (cols * wide) / (rows * height),
  );
  // Tall tiles look odd, so they are only for text that needs them.
  const sizeAt = (aspect: number): number => textSize(widths, { cols, rows }, line, line / aspect);
  const needsHeight = sizeAt(squarish) < Math.min(WHOLE_WORDS_PX, sizeAt(tall));
  return { cols, rows, aspect: needsHeight ? tall : squarish };
}

/** Roughly how large the text can be, up to `FONT_PX`, on a board of this grid and size. */
function textSize(
  { text, word, number }: Widths,
  grid: Grid,
  width: number,
  height: number,
): number {
  const [across, down] = [(FACE * width) / grid.cols, (FACE * height) / grid.rows];
  const sizeWith = (unbroken: number): number =>
    Math.max(
      ...range(16).map((breaks) => {
        // Lines are seldom full.
        const line = Math.max(unbroken, (breaks ? 1.3 * text : text) / (breaks + 1));
        return Math.min((FONT_PX * across) / line, down / (LINE_HEIGHT * (breaks + 1)));
      }),
    );
  return clamp(sizeWith(word), Math.min(WHOLE_WORDS_PX, sizeWith(number)), FONT_PX);
}

/** How good a board is: the size of its text, and less if its tiles are too small for a finger. */
function meritOf(widths: Widths, grid: Grid, width: number, height: number): number {
  const side = Math.min(width / grid.cols, height / grid.rows, FINGER_PX);
  return textSize(widths, grid, width, height) * Math.sqrt(side / FINGER_PX);
}

/**
 * The shape for a board of at most `width` × `height`. Where the wanted one would be cramped, it
 * takes more of the room, and one row wraps onto whatever lines suit it best.
 */
export function shapeInRoom(widths: Widths, grid: Grid, width: number, height: number): Shape {
  const wanted = wantedShape(widths, grid, width);
  const wantedWidth = Math.min(width, height * wanted.aspect);
  let best = wanted;
  // The wanted shape looks better, so a slight gain is not worth leaving it.
  let bestMerit = 1.05 * meritOf(widths, wanted, wantedWidth, wantedWidth / wanted.aspect);
  const others =
    grid.rows > 1 ? [] : range(grid.cols).map((index) => onLines(grid.cols, index + 1));
  for (const { cols, rows } of [wanted, ...others]) {
    const wide = Math.min(width, cols * (widths.text + 4 * PADDING_PX));
    const merit = meritOf(widths, { cols, rows }, wide, height);
    if (merit <= bestMerit) continue;
    best = { cols, rows, aspect: wide / height };
    bestMerit = merit;
  }
  return best;
}
