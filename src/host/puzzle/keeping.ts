/** All that a puzzle needs to keep a game, in storage or in a file, and the player's photo. */
export { identify } from '../../platform/picture-identity.js';
export { Saves, daily } from '../keeping.js';
export { openFromFile, saveToFile } from './game-file.js';
export { OwnPhoto } from './own-photo.js';
