import { identify } from '../../platform/picture-identity.js';
import { keeping } from '../keeping.js';
import { openFromFile, saveToFile } from './game-file.js';
import { OwnPhoto } from './own-photo.js';

/** All that a puzzle needs to keep a game, in storage or in a file, and the player's photo. */
export const puzzleKeeping = { ...keeping, identify, saveToFile, openFromFile, OwnPhoto };
