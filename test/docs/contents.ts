/** For a page: what each game would put in its frame, before `hud` has its say. */
import { portOf } from '../../src/host/port.js';
import '../../src/index.js';

export const contentOf = (element: Element) => portOf(element)!.board.content();
