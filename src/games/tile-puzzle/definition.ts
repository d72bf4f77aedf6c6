import {
  builtInPicture,
  choicesField,
  gridStrings,
  gridStyles,
  optional,
  type GridAttributes,
  type PuzzleDefinition,
} from '../../kit/view.js';
import { tileRules, type TileTypes } from './rules/index.js';
import { pictureSides } from './rules/options.js';
import { tileStrings } from './strings.js';
import { Boards, optionalMatching } from './view/boards.js';
import { tileStyles } from './view/styles.js';

export interface TileAttributes extends GridAttributes {
  /** Which tiles can swap: `any` two, or only `neighbors`. */
  swap: 'any' | 'neighbors';
  /** Deals the tiles in quarter turns. */
  rotate: boolean;
  /** A tile that is right stays put. */
  lock: boolean;
  /** Shows the picture for this long, and then starts; the property is in seconds. */
  preview: number | string | null;
  /** Text tiles in their solved order, parted by `|` or tabs, in rows parted by lines or `||`. Equal words can trade places, as can those with the same `{key}`. */
  words: string | string[] | string[][] | null;
}

export const tilePuzzle: PuzzleDefinition<TileTypes, TileAttributes> = {
  name: 'tile',
  rules: tileRules,
  attributes: { choices: choicesField(pictureSides.size) },
  hudWords: ['par'],
  strings: { ...gridStrings, ...tileStrings },
  styles: [gridStyles, tileStyles],
  view: (stage, status) => new Boards(stage, status),
  needsPicture: ({ words, questions }) => !words && !questions,
  questions: optionalMatching,
  asksOnOwnBoard: true,
  builtInPicture,
  solver: optional(() => import('./assist/solver.js')),
};
