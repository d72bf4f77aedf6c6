import type { Engine, Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Phase } from '../session/events.js';
import type { Choices } from '../session/rule-options.js';
import type { Settings } from '../session/settings.js';
import type { Wait } from '../session/source.js';

/** The best of each, over all unassisted games with the same rule options. It is stored as it is. */
export interface Best {
  score: number;
  /** The shortest win and the fewest moves in one; null until there is a win. */
  timeMs: number | null;
  moves: number | null;
  /** The highest climb, in a game that has one. */
  height?: number;
}

/** How things stand, for views, features and wrappers to read. Nothing can be changed through it. */
export interface Play<T extends GameTypes, G extends Game<T> = Game<T>> {
  readonly engine: Engine<T, G>;
  /** The game on the board, which may be a replay's. */
  readonly game?: G;
  /** The player's own game, which waits while a replay shows. */
  readonly live?: G;
  /** The live game, if it takes moves now. */
  readonly playing?: G;
  readonly phase: Phase;
  readonly isReplay: boolean;
  /** Whether time passes in the live game. */
  readonly isRunning: boolean;
  /** Whether the live game began by `autostart`, with nobody known to be there. */
  readonly startedItself: boolean;
  /** Whether a win would be on the author's terms. */
  readonly canEarn: boolean;
  /** Whether the live game has been won unassisted, on those terms. */
  readonly isEarned: boolean;
  /** Whether a win earns something. */
  readonly hasPrize: boolean;
  readonly settings: Readonly<Settings>;
  /** Set while the board is empty. */
  readonly waitingFor?: Wait;
  /** Whether a daily game still waits at its start screen, though its day has passed. */
  readonly isOutdated: boolean;
  /** The rule properties, as the author and then the player have set them. */
  readonly chosen: Choices;
  readonly best: Best | null;
  readonly acceptsInput: boolean;
  readonly isInSight: boolean;
}
