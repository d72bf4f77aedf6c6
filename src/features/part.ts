import type { Game } from '../engine/game.js';
import type { Carried } from '../engine/questions/field.js';
import type { GameTypes } from '../engine/rules.js';
import type { Listener } from '../session/events.js';
import type { Source } from '../session/source.js';
import type { Content, Share } from '../ui/content.js';
import type { QuestionLook, Race } from './play.js';

/** What the element itself tells its parts. */
export interface ElementEvents {
  /** The author has changed a property. Unlike `configured`, this comes at once. */
  propertyChanged(name: string): void;
  /** The settings are about to be read, even in a game that sleeps. */
  readingSettings(): void;
  /** The settings are about to count: the moment to `need` optional code, which the deal then waits for. */
  configuring(): void;
  /** The surface has a new size or lost its pixels, or the look has changed. A draw follows. */
  restyled(): void;
  /** The game is far out of sight: free what can be painted again. No draw comes before the next `restyled`. */
  released(): void;
  /** The frame shows what the parts have presented. */
  rendered(): void;
}

/** One part of an element. It hears events, and may add to what the element shows and offers. */
export interface Part<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>>
  extends Listener<T, G>, Partial<ElementEvents> {
  /** Its share of what the frame shows of a game, given that of the parts before it. It changes nothing. */
  present?(game: G, soFar: Readonly<Content>): Share | void;
  /** As `present`, just before it, and also while there is no game. */
  presentAlways?(soFar: Readonly<Content>): Share | void;
  /** The view has drawn a frame. Returns whether this part needs another. */
  drawn?(now: number, isMoving: boolean): boolean | void;
  /** More fields for the element's `state`. */
  state?(): object;
  /** Answers the element's `challenge()`. */
  makeLink?(name: unknown): Promise<string>;
  /** Where it may have a game for the board. */
  readonly source?: Source<G>;
  /** The answers that a deal with these options takes over. The first part that has some decides. */
  carry?(options: T['options']): Carried | undefined;
  /** Whether the questions must be read even while the game sleeps. */
  readonly needsQuestions?: boolean;
  /** What it lends to a view that shows questions. */
  readonly questions?: QuestionLook;
  /** The challenge that it runs. */
  readonly race?: Race<G>;
  /** Whether the board must take no input now. */
  readonly blocksInput?: boolean;
  /** Whether a win earns something. */
  readonly isPrize?: boolean;
  /** Whether it keeps a win, so that a new game does not lose its prize. */
  readonly keepsWins?: boolean;
  /** Whether it matters, short of a prize, that a win is unassisted. */
  readonly isStake?: boolean;
}
