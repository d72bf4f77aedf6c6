import { optional } from '../../platform/optional.js';

export const optionalKeeping = optional(() => import('./keeping.js'));
