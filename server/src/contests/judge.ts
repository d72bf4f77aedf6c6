import { SLOW, type GameRecord } from '../../../src/engine/record.js';
import { Refusal } from '../refusal.js';
import type { Replayed } from './replay.js';
import { isPuzzle, type ContestSettings } from './settings.js';
import type { Clock, Result } from './tables.js';

/** A player's clock may run a little fast. */
const CLOCK_SLACK = { ms: 250, share: 0.01 };

export interface Judged extends Omit<Result, 'entered_at'> {
  isWin: boolean;
  /** A game that has won the prize, and goes on. */
  isUnfinished: boolean;
  /** The figure that ranks it: the lowest leads. */
  first: number;
}

/** Whether any tick of a verified arcade record passed at the slow pace. */
function wasSlow(json: string): boolean {
  const { inputs } = JSON.parse(json.trim()) as GameRecord;
  const switches = inputs.filter(([, code]) => code === SLOW);
  const end = inputs.at(-1)?.[0];
  return switches.some(([at, , isOn], index) => isOn && at < (switches[index + 1]?.[0] ?? end));
}

/** Says what a verified record is worth, `elapsedMs` after its round was dealt, or refuses it. */
export function judge(
  { settings: { game, rank }, clock }: { settings: ContestSettings; clock: Clock },
  json: string,
  verdict: Replayed,
  elapsedMs: number,
): Judged {
  const refuse = (code: string, message: string): never => {
    throw new Refusal(422, code, message);
  };
  if (!verdict.ok) return refuse('record', verdict.error);
  const { phase, assisted, score, moves, timeMs, hasReached } = verdict;
  const isWin = hasReached ?? phase === 'solved';
  const isUnfinished = phase === 'playing';
  if (assisted) refuse('assisted', 'A game that was played with help does not count.');
  if (isPuzzle(game)) {
    if (!isWin) refuse('lost', 'These moves do not solve the puzzle.');
  } else {
    if (isUnfinished && !isWin) refuse('record', 'This game is not finished.');
    if (!isWin && rank !== 'score') refuse('lost', 'Only a game that reaches the goal counts.');
    if (timeMs > elapsedMs * (1 + CLOCK_SLACK.share) + CLOCK_SLACK.ms)
      refuse('record', 'The record holds more play than the time that has passed.');
  }
  const time_ms = clock === 'ticks' ? timeMs : elapsedMs;
  const is_slow = +(!isPuzzle(game) && wasSlow(json));
  const first = { score: -score, moves, time: time_ms }[rank];
  return { score, moves, time_ms, is_slow, isWin, isUnfinished, first };
}
