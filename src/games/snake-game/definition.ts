import type { Size } from '../../kit/rules.js';
import { choicesField, optional, type ArcadeDefinition } from '../../kit/view.js';
import { snakeRules, type SnakeTypes } from './rules/index.js';
import { isDuel, snakeFields, type Mode, type Pace } from './rules/options.js';
import { snakeStrings } from './strings.js';
import { fittedBoards } from './view/fitted.js';
import { TUNE } from './view/sounds.js';
import { snakeStyles } from './view/styles.js';
import { SnakeView, optionalQuestions } from './view/view.js';

export interface SnakeAttributes {
  /** The board: `20`, columns × rows as `30x40`, which is the default, or `fit`, for large cells in the element's shape. */
  size: Size | null;
  /** The board's rows, from 5 to 200. It wins over `size`. */
  rows: number | null;
  /** The board's columns, from 5 to 200. It wins over `size`. */
  cols: number | null;
  /** Buttons for these boards, such as `12 fit 30x40`. The first is dealt. */
  choices: Size[] | string | null;
  /** Words that add to the rules, and combine. */
  mode: Mode[] | string | null;
  /** `easy`, `normal` and `fast` start at 5, 7 and 10 cells a second, and rise by at most half. `classic` gains 6 with each level. */
  pace: Pace;
  /** A level drawn as text: `.` floor, `#` wall, `*` rat, `>` snake, and digit pairs for portals. */
  map: string | string[] | null;
}

export const snakeGame: ArcadeDefinition<SnakeTypes, SnakeAttributes> = {
  name: 'snake',
  rules: snakeRules,
  attributes: { choices: choicesField(snakeFields.size) },
  fits: fittedBoards,
  hudWords: ['size', 'pace', 'pad', 'length', 'controls'],
  strings: snakeStrings,
  styles: snakeStyles,
  sprites: ['head', 'food', 'bonus', 'poison', 'obstacle'],
  colors: ['snake', 'rival', 'field', 'fence'],
  view: (stage, status) => new SnakeView(stage, status),
  pilot: optional(() => import('./assist/pilot.js')),
  questions: optionalQuestions,
  tune: TUNE,
  leadInMs: 500,
  waitsForSteer: true,
  // In a duel either player may set the best. A rival's score is not the player's.
  best: ({ world: { snakes, mode }, score }) => ({
    score: isDuel(mode) ? Math.max(score, snakes[1].score) : score,
  }),
  isEndless: ({ options, quiz }) => options.mode.includes('zen') && !quiz,
};
