import { puzzleEngine } from '../../../kit/rules.js';
import { version1 } from './version-1.js';
import { version2 } from './version-2.js';

export type { JigsawAction, JigsawTypes } from './types.js';
export { MAX_TRAY_NAME, perform } from './version-1.js';

/** Every released version of the rules, the newest last. */
export const jigsawRules = [version1, version2];

export const jigsawEngine = puzzleEngine(jigsawRules);
