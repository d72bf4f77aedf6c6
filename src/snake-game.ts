import { arcadeElement } from './host/arcade/element.js';
import { snakeGame } from './games/snake-game/definition.js';
import { define } from './host/define.js';

/**
 * Steer a snake to its food, and away from the fence and its own tail.
 *
 * @tag snake-game
 * @slot head - A picture in place of the snake's head. It faces right, and is turned.
 * @slot food - A picture in place of the rat.
 * @slot bonus - A picture in place of the cheese.
 * @slot poison - A picture in place of the toadstool.
 * @slot obstacle - A picture in place of each stone.
 * @cssprop --playtags-snake - The snake's body. It is the accent by default.
 * @cssprop --playtags-rival - The second snake's body.
 * @cssprop --playtags-field - The field inside the fence. It is the surface by default.
 * @cssprop --playtags-fence - The fence.
 * @csspart controls - The line under the board that names the controls.
 * @csspart pad - The direction pad.
 */
export class SnakeGame extends arcadeElement(snakeGame) {}

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
