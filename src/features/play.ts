import type { Engine, Game } from '../engine/game.js';
import type { Given } from '../engine/questions/quiz.js';
import type { GameTypes } from '../engine/rules.js';
import type { Dealer } from '../session/dealer.js';
import type { RuleOptions } from '../session/rule-options.js';
import type { Session } from '../session/session.js';

type OfSession = 'phase' | 'isRunning' | 'startedItself' | 'canEarn' | 'isEarned';
type OfDealer = 'settings' | 'waitingFor' | 'isOutdated';

/** The best of each, over all unassisted games with the same rule options. It is stored as it is. */
export interface Best {
  score: number;
  /** The shortest win and the fewest moves in one; null until there is a win. */
  timeMs: number | null;
  moves: number | null;
  /** The highest climb, in a game that has one. */
  height?: number;
}

/** One result of a challenge. */
export interface Rival {
  name: string;
  score: number;
  moves: number;
  timeMs: number;
  /** How high the climb went, in a game that has one. */
  height?: number;
}

/** A rival's game, played beside the live one tick for tick. It stays at its end. */
export interface Ghost<G> {
  readonly name: string;
  readonly game: G;
}

/** The challenge that the game on the board is played for. */
export interface Race<G = Game> {
  /** Tells its saves from the player's own, and from another challenge's. */
  readonly id: number;
  /** The best first. */
  readonly rivals: readonly Rival[];
  /** Absent in a puzzle or a replay, where the link has no record, and while it is turned off. */
  readonly ghost?: Ghost<G>;
}

/** What a view needs to show questions as the panel does. */
export interface QuestionLook {
  /** Of the letters A to D, which stand for the choices. White can be read on each. */
  readonly colors: readonly string[];
  /** The address of the author's picture for a question. */
  pictureOf(text: string): string | undefined;
  /** The answer that the panel shows in place of the next question. */
  verdict(): Given | undefined;
}

/** How things stand, for views, features and wrappers to read. Nothing can be changed through it. */
export interface Play<
  T extends GameTypes = GameTypes,
  G extends Game<T> = Game<T>,
> extends Readonly<
  Pick<Session, OfSession> & Pick<Dealer, OfDealer> & Pick<RuleOptions, 'chosen'>
> {
  readonly engine: Engine<T, G>;
  /** These three are as in the session. */
  readonly game?: G;
  readonly live?: G;
  readonly playing?: G;
  readonly isReplay: boolean;
  /** Whether a win earns something. */
  readonly hasPrize: boolean;
  /** Whether the game is won, and a new one would take its prize away. */
  readonly holdsPrize: boolean;
  /** Whether a win counts for more than a best: a prize, a streak or a result that is handed in. */
  readonly hasStake: boolean;
  /** Whether the live game cannot be lost, and so may never end. */
  readonly isEndless: boolean;
  /** Whether the live game would be there after a reload. */
  readonly isKept: boolean;
  readonly best: Best | null;
  readonly race?: Race<G>;
  /** There once a game with questions shows. */
  readonly questions?: QuestionLook;
  /** Whether the live game only goes over missed questions, while the game that counts waits. */
  readonly isPractice: boolean;
  readonly acceptsInput: boolean;
  readonly isInSight: boolean;
}
