/** Plays an entry's record. It runs in a worker. */
import { verify, type Verdict, type VerifyOptions } from '../../../src/engine.js';
import { Playback } from '../../../src/engine/playback.js';
import { readRecord } from '../../../src/engine/record.js';
import { snakeEngine } from '../../../src/games/snake-game/rules/index.js';

export type Replayed = Verdict & {
  /** Whether the score was ever as high as the prize's. */
  hasReached?: boolean;
};

/** Poison takes points away, so a snake's last score need not be its highest. */
function snakeReaches(record: string, score: number): boolean {
  const playback = new Playback(snakeEngine, readRecord(record.trim()));
  let hasReached = false;
  playback.game.onChange = (): void => void (hasReached ||= playback.game.score >= score);
  playback.run();
  return hasReached;
}

export function replayEntry(record: string, options: VerifyOptions, prizeScore?: number): Replayed {
  const verdict = verify(record, options);
  if (!verdict.ok || !prizeScore) return verdict;
  const { score, game } = verdict;
  const hasReached =
    score >= prizeScore || (game === 'snake-game' && snakeReaches(record, prizeScore));
  return { ...verdict, hasReached };
}
