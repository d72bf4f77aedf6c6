import { arcadeFields, type ArcadeLimits } from '../../core/arcade.js';
import { gridFields, wordsField } from '../../core/fields.js';
import type { Grid } from '../../core/grid.js';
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

export const snakeFields = {
  ...arcadeFields,
  ...gridFields(MIN_SIDE, MAX_SIDE),
  mode: wordsField(MODES, null),
  map: mapField,
};

export interface SnakeOptions extends ArcadeLimits, Grid {
  mode: Mode[];
  /** The rows of the level, parted by slashes. */
  map: string | null;
}

export function hasTwoSnakes(mode: readonly Mode[]): boolean {
  return mode.includes('duel') || mode.includes('rival');
}

/** Whether a person steers the second snake. `rival` wins over `duel`. */
export function isDuel(mode: readonly Mode[]): boolean {
  return mode.includes('duel') && !mode.includes('rival');
}
