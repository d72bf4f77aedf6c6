/** The pictures of a row. Each is painted once, and depends on nothing but its place and its text. */
import { range } from '../../../../kit/rules.js';
import { widthOf, type Row } from '../../rules/row.js';
import { VIEW_WIDTH } from '../../rules/world.js';
import { INK, WHITE, discs, stamp, type Pen, type Stamp } from '../art/pen.js';
import { fit, write } from './text.js';

export const SIGN_HEIGHT = 62;
export const PAD_RADIUS = 17;
/** How far under the floor the pads' letters are. */
export const PAD_DEPTH = 42;
const LETTERS = 'ABCD';
/** The coloured top of a sign, which the angel lands on. */
const PLANK = 17;
const GAP = 4;
/** In CSS pixels. Where an answer needs smaller type, all are lettered. */
const SMALLEST_TYPE = 12;
const LARGEST_TYPE = 30;
const HINT = { width: 270, height: 44, sizes: [18, 16, 14, 12, 10] };

function rounded(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

function print(
  pen: Pen,
  lines: string[],
  y: number,
  size: number,
  color: string,
  width = HINT.width,
): void {
  const { context, look } = pen;
  context.fillStyle = look.forcedColors ? look.text : color;
  write(context, lines, { y, size, font: look.font, width });
}

/** The answers' platforms, each with its origin in the middle of its top. `scale` is CSS pixels to a unit. */
export function signsOf(pen: Pen, row: Row, colors: readonly string[], scale: number): Stamp[] {
  const width = widthOf(row) - GAP;
  const least = Math.max(SMALLEST_TYPE / scale, 11);
  const sizes = range(LARGEST_TYPE)
    .map((step) => least + LARGEST_TYPE - 1 - step)
    .filter((size) => size <= LARGEST_TYPE);
  const room = { width: width - 7, height: SIGN_HEIGHT - PLANK - 3, sizes, font: pen.look.font };
  const fitted = fit(pen.context, row.choices, room);
  return row.choices.map((_, at) =>
    stamp([-width / 2 - 2, -2, width + 4, SIGN_HEIGHT + 4], (pen) => {
      pen.solid(rounded(-width / 2, 0, width, SIGN_HEIGHT, 9), colors[at], WHITE);
      if (!fitted) return print(pen, [LETTERS[at]], SIGN_HEIGHT / 2, 40, WHITE);
      pen.tint(rounded(-width / 2 + 2, PLANK, width - 4, SIGN_HEIGHT - PLANK - 2, 7), WHITE);
      print(pen, [LETTERS[at]], PLANK / 2 + 0.5, 14, WHITE);
      print(
        pen,
        fitted.lines[at],
        (PLANK + SIGN_HEIGHT - 2) / 2,
        fitted.size,
        '#1d1733',
        room.width,
      );
    }),
  );
}

/** The letter under the place to stop for an answer. */
export function padStamp(choice: number, color: string): Stamp {
  const side = 2 * PAD_RADIUS + 4;
  return stamp([-side / 2, -side / 2, side, side], (pen) => {
    pen.solid(discs(0, 0, PAD_RADIUS), color, WHITE);
    print(pen, [LETTERS[choice]], 0, 21, WHITE);
  });
}

export function hintStamp(text: string): Stamp {
  const { height } = HINT;
  return stamp([-VIEW_WIDTH / 2, -height, VIEW_WIDTH, 2 * height], (pen) => {
    const { context, look } = pen;
    const fitted = fit(context, [text], { ...HINT, font: look.font });
    if (!fitted) return;
    const [lines] = fitted.lines;
    const wide = Math.max(...lines.map((line) => context.measureText(line).width)) + 26;
    const high = lines.length * 20 + 14;
    pen.solid(rounded(-wide / 2, -high / 2, wide, high, 16), INK, WHITE);
    print(pen, lines, 0, fitted.size, WHITE);
  });
}

/** The cloud under the floor, which hides the climb below. */
export const BANK = stamp([0, 0, VIEW_WIDTH, 110], (pen) => {
  const puffs = range(6).flatMap((at) => [32 + 51.2 * at, 42, 32, 32 + 51.2 * at, 72, 32]);
  if (pen.look.forcedColors) pen.fill(pen.look.background, discs(...puffs));
  else pen.tint(discs(...puffs), pen.look.dark ? '#575a8c' : WHITE);
});

const mark = (color: string, path: string): Stamp =>
  stamp([-19, -19, 38, 38], (pen) => {
    pen.solid(discs(0, 0, 16), color, WHITE);
    pen.line(path, WHITE, 4);
  });

export const TICK = mark('#1c7c3c', 'M-8 0l6 6 10-12');
export const CROSS = mark('#c4262e', 'M-6-6 6 6M6-6-6 6');
