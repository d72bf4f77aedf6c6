/** The features that only storage or a daily seed need. */
export { daily } from '../features/daily.js';
export { Saves } from '../features/saves/index.js';
export { storedFeaturesStrings as strings } from './stored-features-strings.js';
