import { optional } from '../../platform/optional.js';
import { puzzleKeeping } from './keeping.js';

export const optionalKeeping = optional(puzzleKeeping);
