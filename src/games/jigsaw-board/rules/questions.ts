import { askOnCards } from '../../../kit/rules.js';
import { version2 } from './version-2.js';

export const askingRules = askOnCards(version2);
