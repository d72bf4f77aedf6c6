import {
  chosenSides,
  clamp,
  countField,
  gridFields,
  keywordField,
  puzzleFields,
  puzzleLimits,
  questionsField,
  quote,
  readAlike,
  switchField,
  throwRangeError,
  type Alike,
  type Grid,
  type Refuse,
  type ValuesOf,
} from '../../../kit/rules.js';

const MAX_PIECES = 20_000;
const MAX_SIDE = 1000;
const DEFAULT_PIECES = 24;
const DEFAULT_SHAPE = 1.5;

export const jigsawFields = {
  pieces: countField(2, MAX_PIECES, null),
  ...gridFields(1, MAX_SIDE),
  cut: keywordField(['classic', 'wavy', 'shards', 'blocks']),
  rotate: switchField('rotate'),
  questions: questionsField,
  ...puzzleFields,
};

export type JigsawValues = ValuesOf<typeof jigsawFields>;
export type JigsawOptions = Omit<JigsawValues, 'size' | 'questions'>;
export type CutName = JigsawValues['cut'];

/** The grid, and the two shapes (width ÷ height) that it and the scatter follow. */
export interface Setup extends Grid {
  picture: number;
  table: number;
  /** For blocks alone. */
  alike?: Alike;
}

export function resolveOptions(values: JigsawValues, refuse: Refuse): JigsawOptions {
  let { cols, rows } = chosenSides(values);
  if (cols && rows && (cols * rows < 2 || cols * rows > MAX_PIECES)) {
    refuse(`size="${cols}x${rows}" was refused. It accepts 2 to ${MAX_PIECES} pieces in all.`);
    const shrink = Math.sqrt(MAX_PIECES / (cols * rows));
    if (shrink > 1) cols = 2;
    else [cols, rows] = [Math.floor(cols * shrink), Math.floor(rows * shrink)];
  }
  const pieces = cols || rows ? null : (values.pieces ?? DEFAULT_PIECES);
  return { pieces, rows, cols, cut: values.cut, rotate: values.rotate, ...puzzleLimits(values) };
}

/** The grid that best weighs being near `pieces` against having square cells. */
export function gridNear(pieces: number, picture: number): Grid {
  let best = { cols: pieces, rows: 1 };
  let lowest = Infinity;
  for (let cols = 1; cols <= Math.min(pieces + 1, MAX_SIDE); cols++) {
    for (const rows of [Math.floor(pieces / cols), Math.ceil(pieces / cols)]) {
      const count = cols * rows;
      const miss = Math.abs(count - pieces) / pieces;
      if (miss > 0.25 || count > MAX_PIECES || rows > MAX_SIDE) continue;
      const cell = (picture * rows) / cols;
      const stretch = Math.max(cell, 1 / cell) - 1;
      const cost = miss + (stretch * stretch) / 2;
      if (cost < lowest) [best, lowest] = [{ cols, rows }, cost];
    }
  }
  return best;
}

function gridFor({ pieces, cols, rows }: JigsawOptions, picture: number): Grid {
  const other = (side: number, ideal: number): number =>
    clamp(Math.round(ideal), side > 1 ? 1 : 2, Math.min(MAX_SIDE, Math.floor(MAX_PIECES / side)));
  if (cols) return { cols, rows: rows ?? other(cols, cols / picture) };
  return rows ? { cols: other(rows, rows * picture), rows } : gridNear(pieces!, picture);
}

/** A width ÷ height as a setup holds it: to four places, and no more extreme than `limit`. */
export function toShape(ratio: number, limit = 1000): number {
  return Math.round(clamp(ratio, 1 / limit, limit) * 10_000) / 10_000;
}

export function readSetup(setup: Record<string, unknown>, options: JigsawOptions): Setup {
  const read = (name: string, fallback: number, limit?: number): number => {
    const ratio = setup[name] ?? fallback;
    if (typeof ratio !== 'number' || !(ratio > 0)) {
      throwRangeError(`The setup's ${name} is ${quote(ratio)}, not a width divided by a height.`);
    }
    return toShape(ratio, limit);
  };
  const { cols, rows } = options;
  const picture = read('picture', cols && rows ? cols / rows : DEFAULT_SHAPE);
  const grid = gridFor(options, picture);
  if ((setup.cols ?? grid.cols) !== grid.cols || (setup.rows ?? grid.rows) !== grid.rows) {
    throwRangeError(`The setup's grid is not the ${grid.cols}x${grid.rows} that its options give.`);
  }
  const alike = options.cut === 'blocks' && readAlike(setup.alike, grid.cols * grid.rows);
  return { ...grid, picture, table: read('table', DEFAULT_SHAPE, 5), ...alike };
}
