import { puzzleElement } from './host/puzzle/element.js';
import { slidingPuzzle } from './games/sliding-puzzle/definition.js';
import { define } from './host/define.js';

/**
 * The fifteen puzzle: tiles slide into the one gap, until they are in order.
 *
 * @tag sliding-puzzle
 * @csspart tile - Each tile. One that is in its place is also named `home`.
 */
export class SlidingPuzzle extends puzzleElement(slidingPuzzle) {}

define('sliding-puzzle', SlidingPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'sliding-puzzle': SlidingPuzzle;
  }
}
