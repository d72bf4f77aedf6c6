import { define } from './element/define.js';
import { SnakeGame } from './games/snake-game/element.js';

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}

define('snake-game', SnakeGame);

export { SnakeGame };
