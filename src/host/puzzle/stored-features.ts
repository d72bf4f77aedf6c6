/** All that a puzzle needs to keep a game, in storage or in a file, and the player's photo. */
import { storedFeaturesStrings } from '../stored-features-strings.js';
import { fileAndPhotoStrings } from './file-and-photo-strings.js';

export const strings = { ...storedFeaturesStrings, ...fileAndPhotoStrings };
export { identify } from '../../platform/picture-identity.js';
export { Saves, daily } from '../stored-features.js';
export { openFromFile, saveToFile } from './game-file.js';
export { OwnPhoto } from './own-photo.js';
