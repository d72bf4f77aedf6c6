/** A difference up to this is the network's delay, and needs no explanation. */
const SLACK_MS = 1000;

/** How the leaderboard's time for a round compares with the game's own. */
export interface Timing {
  round: string;
  boardMs: number;
  /** Set where it is longer: the server's clock ran on while the game stood still, or after its end. */
  why?: 'paused' | 'late';
}

export function timingOf(
  { round, ownMs, wallMs }: { round: string; ownMs?: number; wallMs?: number },
  boardMs: number,
): Timing {
  if (ownMs === undefined || boardMs - ownMs <= SLACK_MS) return { round, boardMs };
  wallMs ??= ownMs;
  return { round, boardMs, why: wallMs - ownMs > boardMs - wallMs ? 'paused' : 'late' };
}
