import type { Change, Game, GamePhase } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Choices } from './rule-options.js';

export type Phase = GamePhase | 'loading' | 'ready' | 'paused' | 'error';

export type Milestone = 'ready' | 'start' | 'pause' | 'resume';

/**
 * All that a session tells. Listeners hear each event in their order.
 *
 * A page's listener can restart the game. So only the last three events reach the page, and they
 * come after the others: a result is stored before any page hears of it.
 */
export interface SessionEvents<T extends GameTypes, G> {
  /** The author's settings have been read. Another game may follow. */
  configured(): void;
  /** A fresh deal is about to be made. */
  dealing(options: T['options']): void;
  /** Another game is on the board: a deal, a restore, or a jump in a replay. */
  shown(game: G): void;
  /** The player, the page or a solver has asked for a move, legal or not. */
  attempted(action: unknown, isSolvers: boolean): void;
  /** One move, undo or tick has happened, in play or in a replay. */
  changed(change: Change<T>, game: G): void;
  /** In place of `changed`, for the action `answer`. An answer that a move or a tick gives is only in `quiz.log`. */
  answered(change: Change<T>, game: G): void;
  /** In a room, the world shows a move of this player's. `changed` follows once it is confirmed. */
  proposed(change: Change<T>): void;
  /** In a room, the world has caught up with the server, which may have refused a move. */
  reconciled(): void;
  /** Time may have begun or stopped passing. */
  activityChanged(): void;
  phaseChanged(): void;
  /** The live game is worth writing down as it stands. */
  checkpoint(): void;
  /** The live game has just ended, by play. */
  ended(game: G): void;
  /** A game that ended as an earlier visit left, so that its result may not have been stored. It need not be on the board. */
  recalled(game: G): void;
  /** The player has picked rule options, or they have been dropped. */
  chose(choices: Choices): void;
  /** All the player's choices have been dropped, those of the view too. */
  reset(): void;

  reached(milestone: Milestone): void;
  /** Follows `changed` or `answered` in the live game. */
  stepped(change: Change<T>, game: G): void;
  /** Follows `ended`, whatever a listener has done since. */
  decided(game: G): void;
}

export type Listener<T extends GameTypes = GameTypes, G = Game<T>> = Partial<SessionEvents<T, G>>;

/** Tells each listener that has a method for the event. */
export function tellAll(listeners: readonly object[], type: string, details: unknown[]): void {
  for (const listener of listeners as Record<
    string,
    ((...details: unknown[]) => void) | undefined
  >[])
    listener[type]?.(...details);
}
