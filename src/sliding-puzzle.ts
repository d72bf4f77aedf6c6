import { define } from './element/define.js';
import { SlidingPuzzle } from './games/sliding-puzzle/element.js';

define('sliding-puzzle', SlidingPuzzle);

export { SlidingPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'sliding-puzzle': SlidingPuzzle;
  }
}
