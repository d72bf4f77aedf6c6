import type { Game } from '../engine/game.js';
import type { Choices } from './rule-options.js';

/** What an empty board waits for: to come near, its code, its picture, or a source. */
export type Wait = 'sight' | 'parts' | 'picture' | 'save' | 'round' | 'room';

/** The dealer's call for a game. */
export interface Request<G = Game> {
  /** New settings from the author, or under the same ones a new game or a restart. */
  readonly reason: 'settings' | 'new' | 'restart';
  /** Aborts when the settings change. It outlasts the answer. */
  readonly signal: AbortSignal;
  /** The game on the board, where the new settings would let it stay. */
  readonly kept?: G;
}

export type FreshDeal = Pick<Game, 'seed' | 'options' | 'setup' | 'rules'>;

/** A source's answer. Without a game or a deal, the next source is asked. */
export interface Opening<G = Game> {
  game?: G;
  /** Takes the place of a fresh deal. */
  deal?: FreshDeal;
  /** The player's picks, from then on. */
  choices?: Choices;
}

/**
 * Where a game comes from, other than a fresh deal: a save, a challenge, a room or a contest. The dealer asks one
 * at a time. The one whose game is on the board may also decide its moves and its clock.
 */
export interface Source<G = Game> {
  /** What the board waits for while `open` is unanswered. */
  readonly waitsFor: Wait;
  /** Set where several people play its game. Nobody here may replace it, and a win earns nothing. */
  readonly isShared?: boolean;
  /** Whether tiles that look the same must each reach their own place, in a fresh deal too. */
  readonly tellsApart?: boolean;
  /** A promise empties the board. It must not reject, and its answer is dropped once it is outdated. */
  open(request: Request<G>): Promise<Opening<G> | void> | Opening<G> | void;
  /** Takes a move in place of the game. Returns whether it looks legal. */
  act?(action: unknown, assisted: boolean): boolean;
  /** As `act`, for the inputs that all games share. */
  send?(code: string): boolean;
  /** What a puzzle's clock reads. It runs on through a pause. */
  clockMs?(): number;
  /** Where a solver must wait for its moves to be decided, a promise that they are. */
  decided?(): Promise<void> | undefined;
}
