import { optional } from '../platform/optional.js';
import { replaying } from './replaying.js';

export const optionalReplaying = optional(replaying);
