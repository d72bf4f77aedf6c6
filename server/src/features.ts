import { contests } from './contests/index.js';
import type { Feature } from './feature.js';
import { rooms } from './rooms/index.js';

export const FEATURES: Feature[] = [rooms, contests];
