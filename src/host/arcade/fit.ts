import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import type { Host } from '../host.js';
import type { ArcadeView } from './definition.js';

/** Where the rules leave the board to the element's shape, the options of the one that is nearest to it. */
export function fittedBoard(
  { rules, frame, surface }: Host<Arcade>,
  view: ArcadeView,
): ArcadeTypes['options'] | undefined {
  const boards = rules.fitted();
  if (boards.length < 2) return;
  // Without a height of its own the element follows its board, so it is asked for the tallest.
  frame.setAspect(Math.min(...boards.map((board) => view.aspect(board))));
  const shape = surface.width / surface.height || 1;
  const misfit = (board: ArcadeTypes['options']): number =>
    Math.abs(Math.log(view.aspect(board) / shape));
  return boards.sort((a, b) => misfit(a) - misfit(b))[0];
}
