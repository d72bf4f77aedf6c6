import type { Verdict } from '../../../src/engine.js';
import { Refusal } from '../refusal.js';
import { isPuzzle, type ContestSettings } from './settings.js';

/** A player's clock may run a little fast. */
const CLOCK_SLACK = { ms: 250, share: 0.01 };

export interface Judged {
  score: number;
  moves: number;
  isWin: boolean;
  /** The figure that ranks it: the lowest leads. */
  first: number;
}

/** Says what a verified record is worth, `elapsedMs` after its round was dealt, or refuses it. */
export function judge(
  { game, rank }: ContestSettings,
  verdict: Verdict,
  elapsedMs: number,
): Judged {
  const refuse = (code: string, message: string): never => {
    throw new Refusal(422, code, message);
  };
  if (!verdict.ok) return refuse('record', verdict.error);
  const { phase, assisted, score, moves, timeMs } = verdict;
  const isWin = phase === 'solved';
  if (assisted) refuse('assisted', 'A game that was played with help does not count.');
  if (isPuzzle(game)) {
    if (!isWin) refuse('lost', 'These moves do not solve the puzzle.');
  } else {
    if (phase === 'playing') refuse('record', 'This game is not finished.');
    if (!isWin && rank !== 'score') refuse('lost', 'Only a game that reaches the goal counts.');
    if (timeMs > elapsedMs * (1 + CLOCK_SLACK.share) + CLOCK_SLACK.ms)
      refuse('record', 'The record holds more play than the time that has passed.');
  }
  return { score, moves, isWin, first: { score: -score, moves, time: elapsedMs }[rank] };
}
