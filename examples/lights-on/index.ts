import { define } from '../../src/host/define.js';
import { puzzleElement } from '../../src/host/puzzle/element.js';
import { lightsOn } from './definition.js';

define('lights-on', puzzleElement(lightsOn));
