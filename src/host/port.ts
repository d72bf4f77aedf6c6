import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Context } from './context.js';

/** The key of a game element's port. Separate bundles on one page arrive at the same one. */
export const PORT = Symbol.for('playtags.port');

/**
 * All that a wrapper may use of a game, besides the element's public members. It is internal: a
 * wrapper and its game come from the same release.
 *
 * - `add(part)` lets a part hear the session and present, after the game's own. It returns the
 *   function that removes it.
 * - `override(values)` puts parsed values over the author's properties, until the next call.
 *   A `seed` takes over the deal and hides the pickers; `storageKey: null` suspends the saves.
 * - `session.referee` takes the deals, the moves and the clock out of the game's hands.
 */
export type Port<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>> = Pick<
  Context<T, G>,
  | 'add'
  | 'addStyles'
  | 'override'
  | 'element'
  | 'properties'
  | 'session'
  | 'dealer'
  | 'records'
  | 'laziness'
  | 'store'
  | 'importRecord'
  | 'runner'
  | 'dialogs'
  | 'frame'
  | 'surface'
  | 'look'
  | 'text'
  | 't'
  | 'content'
  | 'resultLine'
  | 'say'
  | 'notify'
  | 'redraw'
  | 'refresh'
  | 'stateChanged'
>;

/** Undefined for anything but a game, and for a game whose tag is not defined yet. */
export function portOf<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>>(
  element: Element,
): Port<T, G> | undefined {
  return (element as unknown as Record<symbol, Port<T, G> | undefined>)[PORT];
}
