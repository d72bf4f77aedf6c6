import {
  arcadeFields,
  gridFields,
  keywordField,
  plain,
  questionsField,
  wordsField,
  type ArcadeLimits,
  type Grid,
} from '../../../kit/rules.js';
import { MAX_SIDE, MIN_SIDE, mapField } from './map.js';

export const MODES = [
  'wrap',
  'obstacles',
  'portals',
  'feast',
  'bonus',
  'runaway',
  'poison',
  'steady',
  'zen',
  'duel',
  'rival',
] as const;

export type Mode = (typeof MODES)[number];

const PACES = ['classic', 'easy', 'normal', 'fast'] as const;

export type Pace = (typeof PACES)[number];

const grid = gridFields(MIN_SIDE, MAX_SIDE);

/** The boards of `size="fit"`. The rules know no screen, so to them it is the first. */
export const FITTED: Grid[] = [
  { cols: 16, rows: 16 },
  { cols: 13, rows: 19 },
  { cols: 19, rows: 13 },
];

/** The same with `questions`, where they are also the default. They have the room that the panel leaves. */
export const ASKING_BOARDS: Grid[] = [
  { cols: 13, rows: 13 },
  { cols: 13, rows: 16 },
  { cols: 18, rows: 12 },
  { cols: 23, rows: 10 },
];

const size: typeof grid.size = {
  fallback: null,
  accepts: `fit, ${grid.size.accepts}`,
  parse: (input) => (/^fit(ted)?$/.test(plain(input)) ? 'fit' : grid.size.parse(input)),
};

export const snakeFields = {
  ...arcadeFields,
  ...grid,
  size,
  mode: wordsField(MODES, null),
  map: mapField,
  pace: keywordField(PACES),
  questions: questionsField,
};

export interface SnakeOptions extends ArcadeLimits, Grid {
  mode: Mode[];
  /** The rows of the level, parted by slashes. */
  map: string | null;
  /** Absent while it is `classic`. */
  pace?: Pace;
}

export function hasTwoSnakes(mode: readonly Mode[]): boolean {
  return mode.includes('duel') || mode.includes('rival');
}

/** Whether a person steers the second snake. `rival` wins over `duel`. */
export function isDuel(mode: readonly Mode[]): boolean {
  return mode.includes('duel') && !mode.includes('rival');
}
