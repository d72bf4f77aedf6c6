import { optional } from '../../platform/optional.js';
import { builtInScene } from './built-in-picture.js';

/** For a definition's `builtInPicture`. */
export const builtInPicture = optional(builtInScene);
