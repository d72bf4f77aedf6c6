import { daily } from '../features/daily.js';
import { Saves } from '../features/saves/index.js';
import { share } from '../features/share.js';

/** The features that only `storage-key`, a daily seed or a share button need. */
export const keeping = { Saves, daily, share };
