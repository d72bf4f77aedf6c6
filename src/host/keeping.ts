import { daily } from '../features/daily.js';
import { Saves } from '../features/saves/index.js';

/** The features that only `storage-key` or a daily seed need. A puzzle adds to them. */
export const keeping = { Saves, daily };
