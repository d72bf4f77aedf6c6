/** For a page: what each game would put in its frame, before `hud` has its say. */
import { angelJumper } from '../../src/games/angel-jumper/definition.js';
import { jigsawBoard } from '../../src/games/jigsaw-board/definition.js';
import { slidingPuzzle } from '../../src/games/sliding-puzzle/definition.js';
import { snakeGame } from '../../src/games/snake-game/definition.js';
import { tilePuzzle } from '../../src/games/tile-puzzle/definition.js';
import '../../src/index.js';
import { stageOf, watchStages } from '../support/stages.js';

watchStages(angelJumper, jigsawBoard, slidingPuzzle, snakeGame, tilePuzzle);

export const contentOf = (element: Element) => stageOf(element).content();
