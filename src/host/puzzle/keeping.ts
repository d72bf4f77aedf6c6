/** All that a puzzle needs to keep a game, in storage or in a file, and the player's photo. */
import { keepingStrings } from '../keeping-strings.js';
import { fileAndPhotoStrings } from './keeping-strings.js';

export const strings = { ...keepingStrings, ...fileAndPhotoStrings };
export { identify } from '../../platform/picture-identity.js';
export { Saves, daily } from '../keeping.js';
export { openFromFile, saveToFile } from './game-file.js';
export { OwnPhoto } from './own-photo.js';
