import { optional } from '../../platform/optional.js';

/** For a definition's `builtInPicture`. */
export const builtInPicture = optional(() => import('./built-in-picture.js'));
