/** Fits text into a box on a canvas, in any script. */

interface Fitted {
  size: number;
  /** Those of each text. */
  lines: string[][];
}

interface Room {
  width: number;
  height: number;
  /** The sizes of type to try, the largest first. */
  sizes: number[];
  font: string;
}

const LINE_HEIGHT = 1.12;
/** At the smallest size, a long word may be narrowed to this share of its width. */
const NARROWEST = 0.8;
/** A line may break after a space, and between the signs of Chinese and Japanese. */
const PIECES =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}][\p{P}ー]* ?|[^ \p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+ ?| /gu;

const fontOf = (size: number, family: string): string => `700 ${size}px ${family}`;

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const piece of text.match(PIECES) ?? []) {
    const last = lines.length - 1;
    if (!lines[last] || fits((lines[last] + piece).trim())) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** The largest size at which all of the texts fit, if any. They share it, so that none stands out. */
export function fit(
  context: CanvasRenderingContext2D,
  texts: readonly string[],
  { width, height, sizes, font }: Room,
): Fitted | undefined {
  const fits = (line: string): boolean => context.measureText(line).width <= width;
  for (const size of sizes) {
    context.font = fontOf(size, font);
    const lines = texts.map((text) => wrap(text, fits));
    const most = size === sizes.at(-1) ? width / NARROWEST : width;
    const isNarrow = lines.flat().every((line) => context.measureText(line).width <= most);
    const isLow = lines.every(({ length }) => length * size * LINE_HEIGHT <= height);
    if (isNarrow && isLow) return { size, lines };
  }
}

/** Writes lines around `y`, and an `x` of 0. Each finds its own direction, whatever the page's is. */
export function write(
  context: CanvasRenderingContext2D,
  lines: string[],
  { y, size, font, width }: { y: number; size: number; font: string; width: number },
): void {
  context.font = fontOf(size, font);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  lines.forEach((line, at) => {
    const down = (at - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    context.fillText(`\u2068${line}\u2069`, 0, y + down + size / 20, width);
  });
}
