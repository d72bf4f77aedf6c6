import {
  builtInPicture,
  gridStrings,
  gridStyles,
  optional,
  type PuzzleDefinition,
} from '../../src/kit/view.js';
import { lightsRules, type LightsTypes } from './rules.js';
import { lightsView } from './view.js';

export const lightsOn: PuzzleDefinition<LightsTypes> = {
  name: 'lights',
  rules: lightsRules,
  styles: gridStyles,
  strings: {
    ...gridStrings,
    'grid.table': 'The lights, row by row.',
    'lights.title': 'Lights on',
    'lights.tagline': 'Light up the whole picture.',
    'lights.help': 'A tap, or the arrow keys and Enter, switch a light and those beside it.',
    'lights.hint': 'Press {place}.',
    'lights.on': 'on',
    'lights.off': 'off',
  },
  view: lightsView,
  builtInPicture,
  solver: optional(() => import('./solver.js')),
};
