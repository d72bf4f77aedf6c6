import type { CommonState } from './game.js';
import type { Answer } from './questions/field.js';

/** How a game has gone, as the page's events and `verify` both tell it. */
export interface GameResult {
  game: string;
  seed: string;
  score: number;
  moves: number;
  timeMs: number;
  hints: number;
  assisted: boolean;
  /** From 1 to 3 for an unassisted win, and else 0. */
  stars: number;
  /** For the questions that have been answered. */
  answers: Answer[];
  /** From 0 to 100. */
  grade: number;
  /** In a game of two snakes: 0, 1, or null for a draw. */
  winner?: number | null;
}

export function resultOf(state: CommonState & Pick<GameResult, 'winner'>): GameResult {
  const { game, seed, score, moves, timeMs, hints, assisted, stars, answers, grade } = state;
  const result = { game, seed, score, moves, timeMs, hints, assisted, stars, answers, grade };
  return 'winner' in state ? { ...result, winner: state.winner } : result;
}
