import { puzzleElement } from './host/puzzle/element.js';
import { tilePuzzle } from './games/tile-puzzle/definition.js';
import { define } from './host/define.js';

/**
 * A picture cut into tiles, which the player swaps until it is whole.
 *
 * @tag tile-puzzle
 */
export class TilePuzzle extends puzzleElement(tilePuzzle) {}

define('tile-puzzle', TilePuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'tile-puzzle': TilePuzzle;
  }
}
