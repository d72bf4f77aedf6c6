/** All that only a replay needs. */
export { Replay } from '../session/replay.js';
export { replayBar } from './replay-bar.js';
export { rangeStyles as styles } from './styles/range.js';
export { strings } from './replay-strings.js';
