import type { Game } from '../engine/game.js';
import { isObject } from '../engine/record.js';
import type { Part } from '../features/part.js';
import { Timer } from '../platform/lifetime.js';
import type { Host } from './host.js';

/** A view that keeps changing, as under a pan, is saved no oftener than this. */
const SAVE_MS = 500;

/** Keeps how the player left the view with the live game, and gives it back when that is shown again. */
export function keepViewState({ element, session, runner }: Host): Part {
  const { view } = runner;
  if (!view.saveView) return { shown: (game) => (game.view = undefined) };
  const timer = new Timer(element);
  const describe = (): string => JSON.stringify(view.saveView!());
  let shownGame: Game | undefined;
  let known = '';
  const lookForChange = (): void => {
    if (!shownGame || shownGame !== session.live || timer.isSet || known === describe()) return;
    timer.set(SAVE_MS, () => session.checkpoint());
  };
  return {
    shown(game): void {
      shownGame = game;
      if (isObject(game.view)) view.restoreView!(game.view);
      known = describe();
    },

    rendered: lookForChange,
    drawn: (_, isMoving) => void (isMoving || lookForChange()),

    checkpoint(): void {
      const { live } = session;
      if (!live || live !== shownGame) return;
      const saved = view.saveView!();
      known = JSON.stringify(saved);
      live.view = live.phase === 'playing' && session.phase !== 'ready' ? saved : undefined;
    },
  };
}
