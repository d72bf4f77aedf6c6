import type { Quiz } from '../../../../kit/rules.js';
import type { Way } from '../board.js';
import type { Plate } from '../snapshot.js';
import type { World } from '../world.js';

/** What has brought the snake to rest. */
export interface Stop {
  cause: 'right' | 'wrong' | 'wall' | 'obstacle' | 'self';
  /** Where the head was, and its heading. */
  head: number;
  way: Way;
  /** The answers as they lay then. */
  plates: readonly Plate[];
  /** The change in the score. */
  points: number;
}

export interface AskingWorld extends World {
  quiz: Quiz;
  /** One for each choice of the question that is asked, in their order. */
  plates: readonly Plate[];
  /** Four that are fair to a snake at its start, for when no others are found. */
  sparePlates: readonly Plate[];
  /** Whether the snake has come to its place by the last tick's step. */
  hasStepped: boolean;
  /** The latest. */
  stop?: Stop;
}
