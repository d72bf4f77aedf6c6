import { optional } from '../platform/optional.js';

export const optionalReplaying = optional(() => import('./replaying.js'));
