/** All that only a replay needs. */
export { Replay } from '../session/replay.js';
export { replayBar } from './replay-bar.js';
