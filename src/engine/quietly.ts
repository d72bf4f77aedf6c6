import type { Change, Game } from './game.js';
import type { GameTypes } from './rules.js';

/** Runs `work` without telling the game's `onChange`. Returns the last change that it has missed. */
export function quietly<T extends GameTypes>(
  game: Game<T>,
  work: () => void,
): Change<T> | undefined {
  const { onChange } = game;
  let last: Change<T> | undefined;
  game.onChange = (change): unknown => (last = change);
  work();
  game.onChange = onChange;
  return last;
}
