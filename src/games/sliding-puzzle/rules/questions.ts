import { askOnCards } from '../../../kit/rules.js';
import { slidingRules } from './index.js';

export const askingRules = askOnCards(slidingRules[0]);
