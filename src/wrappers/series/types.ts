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

export interface SeriesState {
  /** The game that shows. Null on the gallery and the final screen. */
  index: number | null;
  count: number;
  /** How many games are behind the player: won, finished where there is no goal, or skipped. */
  done: number;
  /** The mean of the games' grades, from 0 to 100: an unassisted win is 100, and questions count by their first try. */
  grade: number;
  /** Each game's best result. */
  results: (SeriesResult | null)[];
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
