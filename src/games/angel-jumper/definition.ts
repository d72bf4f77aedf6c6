import { textField } from '../../kit/rules.js';
import { optional, type ArcadeDefinition } from '../../kit/view.js';
import { jumperRules, type JumperTypes } from './rules/index.js';
import type { CourseName, Mode } from './rules/world.js';
import { jumperStrings } from './strings.js';
import { TUNE } from './view/sounds.js';
import { jumperStyles } from './view/styles.js';
import { JumperView, optionalQuestions } from './view/view.js';

export interface JumperAttributes {
  /** Words that combine: `wrap`, `crumble`, `powerups`, `storm` and `adventure`. */
  mode: Mode[] | string | null;
  /** `classic`, or `rising`, which starts dense and gentle, and keeps getting harder. */
  course: CourseName;
  /** The address of a picture that takes the angel's place. */
  sprite: string | null;
}

export const angelJumper: ArcadeDefinition<JumperTypes, JumperAttributes> = {
  name: 'jumper',
  rules: jumperRules,
  attributes: { sprite: textField },
  hudWords: ['course', 'tilt'],
  strings: jumperStrings,
  styles: jumperStyles,
  sprites: ['hero', 'platform', 'spring', 'enemy', 'powerup'],
  colors: ['sky', 'fence'],
  view: (stage, status) => new JumperView(stage, status),
  pilot: optional(() => import('./assist/pilot.js')),
  questions: optionalQuestions,
  tune: TUNE,
  best: ({ world }) => ({ height: world.height }),
};
