import { puzzleElement } from './host/puzzle/element.js';
import { jigsawBoard } from './games/jigsaw-board/definition.js';
import { define } from './host/define.js';

/**
 * A jigsaw of 2 to 20,000 pieces, cut from any picture.
 *
 * @tag jigsaw-board
 * @csspart tools - The bar of zoom and sorting tools over the table.
 * @csspart reference - The window that shows the whole picture.
 */
export class JigsawBoard extends puzzleElement(jigsawBoard) {}

define('jigsaw-board', JigsawBoard);

declare global {
  interface HTMLElementTagNameMap {
    'jigsaw-board': JigsawBoard;
  }
}
