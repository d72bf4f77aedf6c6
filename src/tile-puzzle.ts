import { define } from './element/define.js';
import { TilePuzzle } from './games/tile-puzzle/element.js';

define('tile-puzzle', TilePuzzle);

export { TilePuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'tile-puzzle': TilePuzzle;
  }
}
