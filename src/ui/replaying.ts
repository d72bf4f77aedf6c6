import { Replay } from '../session/replay.js';
import { replayBar } from './replay-bar.js';

/** All that only a replay needs. */
export const replaying = { Replay, replayBar };
