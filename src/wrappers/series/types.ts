import type { GameRecord } from '../../engine/record.js';
import type { ErrorDetail } from '../../host/dom-events.js';

/** How one game of a series ended. It is stored as it is. */
export interface SeriesResult {
  game: string;
  phase: 'solved' | 'over';
  assisted: boolean;
  stars: number;
  score: number;
  moves: number;
  timeMs: number;
  /** Null for a result that came back from a course, which has no room for it. */
  record: GameRecord | null;
}

/** `early` is before its date, and `locked` waits for its code. */
export type Door = 'open' | 'early' | 'locked';

export interface SeriesState {
  /** The game that shows, or whose lock does. Null on the gallery and the final screen. */
  index: number | null;
  count: number;
  /** How many games are behind the player: won, finished where there is no goal, or skipped. */
  done: number;
  /** The mean of the graded games' grades, from 0 to 100: an unassisted win is 100, and questions count by `grading`. */
  grade: number;
  /** Each game's best result. */
  results: (SeriesResult | null)[];
  doors: Door[];
}

export interface CompleteDetail extends Pick<SeriesState, 'grade' | 'results'> {
  stars: number;
  timeMs: number;
}

export interface SeriesEventMap {
  step: CustomEvent<Pick<SeriesState, 'index'>>;
  complete: CustomEvent<CompleteDetail>;
  error: CustomEvent<ErrorDetail>;
}
