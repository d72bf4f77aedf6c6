import {
  chosenSides,
  gridFields,
  keywordField,
  puzzleFields,
  puzzleLimits,
  questionsField,
  range,
  switchField,
  timeField,
  type Field,
  type Grid,
  type PuzzleLimits,
  type Refuse,
  type ValuesOf,
} from '../../../kit/rules.js';
import type { TileBoard } from './board.js';
import { readWords, tileWordsField } from './words.js';

const MAX_SIDE = 32;

export const pictureSides = gridFields(2, MAX_SIDE);
const wordSides = gridFields(1, MAX_SIDE);

/** Words may stand in one row or column. Anything else is refused as it is for a picture. */
function withSingleLine<Value>(picture: Field<Value>, words: Field<Value>): Field<Value> {
  return {
    ...picture,
    parse(input): Value {
      try {
        const value = words.parse(input);
        if (words !== wordSides.size || value !== 1) return value;
      } catch {
        // The picture's field gives the message, and the nearest size.
      }
      return picture.parse(input);
    },
  };
}

export const tileFields = {
  size: withSingleLine(pictureSides.size, wordSides.size),
  rows: withSingleLine(pictureSides.rows, wordSides.rows),
  cols: withSingleLine(pictureSides.cols, wordSides.cols),
  swap: keywordField(['any', 'neighbors'], {
    neighbor: 'neighbors',
    neighbour: 'neighbors',
    neighbours: 'neighbors',
  }),
  rotate: switchField('rotate'),
  lock: switchField('lock'),
  preview: { ...timeField(600), bare: 3 },
  words: tileWordsField,
  questions: questionsField,
  ...puzzleFields,
};

export type TileValues = ValuesOf<typeof tileFields>;

export interface TileOptions extends Grid, PuzzleLimits {
  swap: TileBoard['swap'];
  rotate: boolean;
  lock: boolean;
  preview: number | null;
  /** Present only for a puzzle of words. */
  words?: string | null;
  /** Present only for a matching board, which `questions.ts` plays. */
  questions?: string;
}

function pictureGrid(values: TileValues, refuse: Refuse): Grid {
  const { cols, rows } = chosenSides(values);
  for (const [name, side] of Object.entries({ cols, rows })) {
    const given = values[name as keyof Grid] === null ? 'size' : (name as keyof Grid);
    if (side === 1)
      refuse(`${given}="${values[given]}" was refused. It accepts ${pictureSides[given].accepts}.`);
  }
  return { cols: Math.max(2, cols ?? 4), rows: Math.max(2, rows ?? 4) };
}

/** The grid of the rows given. One row takes the author's size, or if it is too long the squarest. */
function wordGrid(values: TileValues, refuse: Refuse): Grid | undefined {
  const lines = readWords(values.words!);
  const count = lines.flat().length;
  const { cols, rows } = chosenSides(values);
  const possible = range(MAX_SIDE)
    .map((index) => ({ cols: count / (index + 1), rows: index + 1 }))
    .filter((grid) => Number.isInteger(grid.cols) && grid.cols <= MAX_SIDE)
    .filter((grid) => lines.length === 1 || grid.rows === lines.length);
  const natural =
    possible[0]?.rows === lines.length
      ? possible[0]
      : possible.filter((grid) => grid.cols >= grid.rows).at(-1);
  const given = `${count} words${lines.length > 1 ? ` in ${lines.length} rows` : ''}`;
  if (!natural) refuse(`${given} fill no grid with at most ${MAX_SIDE} to a side.`);
  if (!natural || (cols ?? rows) === null) return natural;
  const asked = possible.find(
    (grid) => grid.cols === (cols ?? grid.cols) && grid.rows === (rows ?? grid.rows),
  );
  const size = [cols && `${cols} columns`, rows && `${rows} rows`].filter(Boolean).join(' and ');
  if (!asked) refuse(`${given} do not fill ${size}. Change the words, or leave the size out.`);
  return asked ?? natural;
}

export function resolveOptions(values: TileValues, refuse: Refuse): TileOptions {
  const { swap, rotate, lock, preview } = values;
  const ofWords = values.words ? wordGrid(values, refuse) : undefined;
  if (ofWords && rotate) refuse('rotate was refused: words are always upright.');
  return {
    ...(ofWords ?? pictureGrid(values, refuse)),
    swap,
    rotate: rotate && !ofWords,
    lock,
    preview,
    ...puzzleLimits(values),
    words: ofWords ? values.words : null,
  };
}
