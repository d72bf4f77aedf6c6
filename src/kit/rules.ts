/**
 * All that a game's rules may import. None of it needs a DOM, and all of it is frozen, since
 * released records depend on it: `test/engine/frozen.node.ts` pins what each export gives.
 */
export { looksOf, readAlike, type Alike, type LookOf } from '../engine/alike.js';
export { arcadeEngine, arcadeFields, arcadeLimits } from '../engine/arcade.js';
export type {
  Arcade,
  ArcadeLimits,
  ArcadeRules,
  ArcadeTypes,
  ArcadeWorld,
} from '../engine/arcade.js';
export { Refusal, quote, readField, throwRangeError } from '../engine/field.js';
export type { Field, Refuse, ValuesOf } from '../engine/field.js';
export {
  chosenSides,
  countField,
  gridFields,
  keywordField,
  plain,
  switchField,
  textField,
  timeField,
  wordsField,
  type Size,
} from '../engine/fields.js';
export type { Change } from '../engine/game.js';
export { DIRECTIONS, STEPS, cellAt, colOf, neighbor, rowOf, stepsApart } from '../engine/grid.js';
export type { Direction, Grid } from '../engine/grid.js';
export { clamp, easeOut, isIndex, lerp, range } from '../engine/numbers.js';
export { puzzleEngine, puzzleFields, puzzleLimits } from '../engine/puzzle.js';
export type { Applied } from '../engine/move-stack.js';
export type { Puzzle, PuzzleLimits, PuzzleRules, PuzzleTypes } from '../engine/puzzle.js';
export { asking, dealQuiz } from '../engine/questions/asking.js';
export { askOnCards } from '../engine/questions/cards.js';
export { questionsField } from '../engine/questions/field.js';
export type { Given, Quiz } from '../engine/questions/quiz.js';
export { createRandom, shuffle, type Random } from '../engine/random.js';
export type { Deal, Reason } from '../engine/rules.js';
