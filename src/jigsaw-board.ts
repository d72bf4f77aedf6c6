import { define } from './element/define.js';
import { JigsawBoard } from './games/jigsaw-board/element.js';

define('jigsaw-board', JigsawBoard);

export { JigsawBoard };

declare global {
  interface HTMLElementTagNameMap {
    'jigsaw-board': JigsawBoard;
  }
}
