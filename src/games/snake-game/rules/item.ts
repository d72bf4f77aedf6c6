import type { Way } from './board.js';

export type ItemKind = 'rat' | 'cheese' | 'poison';

export interface Item {
  kind: ItemKind;
  cell: number;
  /** The tick on which it appeared or last ran. */
  since: number;
  /** The way it last ran. */
  way?: Way;
  /** Its place in the list of its kind. */
  index: number;
}
