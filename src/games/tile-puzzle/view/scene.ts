import type { GridLayout, Look } from '../../../kit/view.js';
import type { TileWorld } from '../rules/index.js';
import type { TileInput } from './input.js';

export interface TileScene {
  board: TileWorld;
  layout: GridLayout;
  look: Look;
  input: TileInput;
  /** Before play there is a title; a preview shows the answer for a while. */
  moment: 'title' | 'preview' | 'play';
}
