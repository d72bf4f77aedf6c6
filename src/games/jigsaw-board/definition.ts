import { keywordField, switchField } from '../../kit/rules.js';
import {
  builtInPicture,
  choicesField,
  MAX_CANVAS_PIXELS,
  optional,
  type PuzzleDefinition,
} from '../../kit/view.js';
import { jigsawRules, type JigsawTypes } from './rules/index.js';
import { jigsawFields } from './rules/options.js';
import { jigsawStrings } from './strings.js';
import { STRIP_MODES } from './view/arrangement.js';
import { JigsawView } from './view/jigsaw-view.js';
import { jigsawStyles } from './view/styles.js';
import { SORTING_FROM, TOOL_WORDS } from './view/tools/toolbar.js';

export interface JigsawAttributes {
  /** About how many pieces to cut, from 2 to 20,000. The default is 24. */
  pieces: number | null;
  /** An exact grid: `4`, or columns × rows as `5x3`. It wins over `pieces`. */
  size: number | string | null;
  /** The number of rows. It wins over `size`. */
  rows: number | null;
  /** The number of columns. It wins over `size`. */
  cols: number | null;
  /** Buttons for these piece counts in place of the slider, such as `12 48 200`. The first is dealt. */
  choices: number[] | string | null;
  /** The shape of the pieces. `blocks` go into slots; the others join each other. */
  cut: 'classic' | 'wavy' | 'shards' | 'blocks';
  /** Deals the pieces in quarter turns. */
  rotate: boolean;
  /** Shows a faint picture on the board. */
  ghost: boolean;
  /** Shows no whole picture until the end. It wins over `ghost`. */
  mystery: boolean;
  /** Whether loose pieces wait in a scrolling strip. With `auto`, where they are too small for a finger. */
  strip: 'auto' | 'on' | 'off';
}

export const jigsawBoard: PuzzleDefinition<JigsawTypes, JigsawAttributes> = {
  name: 'jigsaw',
  rules: jigsawRules,
  attributes: {
    choices: choicesField(jigsawFields.pieces),
    ghost: switchField('ghost'),
    mystery: switchField('mystery'),
    strip: { ...keywordField(STRIP_MODES), bare: 'on' },
  },
  hudWords: [...TOOL_WORDS, 'table'],
  strings: jigsawStrings,
  styles: jigsawStyles,
  view: (stage, status) => new JigsawView(stage, status),
  builtInPicture,
  questions: optional(() => import('./rules/questions.js')),
  solver: optional(() => import('./assist/solver.js')),
  pictureNeeds: ({ cut, pieces, cols, rows }) => ({
    maxPixels: MAX_CANVAS_PIXELS,
    // For blocks that look the same, and for sorting by colour.
    readPixels: cut === 'blocks' || (pieces ?? (cols ?? rows!) * (rows ?? cols!)) >= SORTING_FROM,
  }),
  moveDetail: ({ effect, history }) => ({
    joined: history === 'undo' ? [] : [...(effect?.joined ?? [])],
  }),
};
