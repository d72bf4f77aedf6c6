import { switchField } from '../../kit/rules.js';
import {
  choicesField,
  gridStrings,
  gridStyles,
  optional,
  type GridAttributes,
  type PuzzleDefinition,
} from '../../kit/view.js';
import { slidingFields, slidingRules, type SlidingTypes } from './rules/index.js';
import { slidingStrings } from './strings.js';
import { slidingStyles } from './view/styles.js';
import { SlidingView } from './view/view.js';

export interface SlidingAttributes extends GridAttributes {
  /** A board to deal, with 0 for the gap: `8 6 7 / 2 5 4 / 3 0 1`. It wins over the size and `scramble`. */
  board: string | number[] | number[][] | null;
  /** Deals a board this many moves from solved. */
  scramble: number | null;
  /** Lays the tiles' numbers over a picture. */
  numbers: boolean;
}

export const slidingPuzzle: PuzzleDefinition<SlidingTypes, SlidingAttributes> = {
  name: 'sliding',
  rules: slidingRules,
  attributes: { choices: choicesField(slidingFields.size), numbers: switchField('numbers') },
  strings: { ...gridStrings, ...slidingStrings },
  styles: [gridStyles, slidingStyles],
  view: (stage, status) => new SlidingView(stage, status),
  questions: optional(() => import('./rules/questions.js')),
  solver: optional(() => import('./assist/solver.js')),
};
