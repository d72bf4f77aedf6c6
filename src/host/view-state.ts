import type { Game } from '../engine/game.js';
import { isObject } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import type { Part } from '../features/feature.js';
import type { Context } from './context.js';

/** Keeps how the player left the view with the live game, and gives it back when that is shown again. */
export function keepViewState<T extends GameTypes, G extends Game<T>>({
  session,
  runner,
}: Context<T, G>): Part<T, G> {
  const { view } = runner;
  let shownGame: G | undefined;
  return {
    shown(game): void {
      shownGame = game;
      if (isObject(game.view)) view.restoreView?.(game.view);
    },

    checkpoint(): void {
      const { live } = session;
      if (!live || live !== shownGame) return;
      live.view =
        live.phase === 'playing' && session.phase !== 'ready' ? view.saveView?.() : undefined;
    },
  };
}
