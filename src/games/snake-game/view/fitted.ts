import type { Grid } from '../../../kit/rules.js';
import { FITTED } from '../rules/options.js';

/** For a desktop, or a phone on its side. */
const WIDE = { cols: 23, rows: 11 };

/** The boards that these rule properties leave to the element's shape. */
export function fittedBoards({ size, cols, rows, map, pace }: Record<string, unknown>): Grid[] {
  if (size !== 'fit' || cols || rows || map) return [];
  // At the classic pace, a page that says `size="fit"` keeps the boards that it has always had.
  return (pace ?? 'classic') === 'classic' ? FITTED : [...FITTED, WIDE];
}
