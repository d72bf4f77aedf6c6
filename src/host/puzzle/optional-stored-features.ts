import { optional } from '../../platform/optional.js';

export const optionalStoredFeatures = optional(() => import('./stored-features.js'));
