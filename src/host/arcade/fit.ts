import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import type { Context } from '../context.js';
import type { ArcadeDefinition, ArcadeView } from './definition.js';

/** Where the rules leave the board to the element's shape, deals the one that is nearest to it. */
export function fitBoards<T extends ArcadeTypes>(
  { dealer, session, frame, surface }: Context<T, Arcade<T>>,
  { fits }: ArcadeDefinition<T, unknown>,
  view: ArcadeView<T>,
): void {
  dealer.fits = fits;
  session.fit = (options): T['options'] => {
    const boards = dealer.fitted();
    if (boards.length < 2) return options;
    // Without a height of its own the element follows its board, so it is asked for the tallest.
    frame.setAspect(Math.min(...boards.map((board) => view.aspect(board))));
    const shape = surface.width / surface.height || 1;
    const misfit = (board: T['options']): number => Math.abs(Math.log(view.aspect(board) / shape));
    return boards.sort((a, b) => misfit(a) - misfit(b))[0];
  };
}
