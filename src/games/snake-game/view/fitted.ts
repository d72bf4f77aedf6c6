import type { Grid } from '../../../kit/rules.js';
import { ASKING_BOARDS, FITTED } from '../rules/options.js';

/** For a desktop, or a phone on its side. */
const WIDE = { cols: 23, rows: 11 };

/** The boards that these rule properties leave to the element's shape. */
export function fittedBoards(chosen: Record<string, unknown>): Grid[] {
  const { size, cols, rows, map, pace, questions } = chosen;
  if ((size ? size !== 'fit' : !questions) || cols || rows || map) return [];
  if (questions) return ASKING_BOARDS;
  // At the classic pace, a page that says `size="fit"` keeps the boards that it has always had.
  return (pace ?? 'classic') === 'classic' ? FITTED : [...FITTED, WIDE];
}
