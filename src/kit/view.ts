/** All that a game's definition and view may import, besides `rules.ts`. */
export type {
  ArcadeDefinition,
  ArcadeInput,
  ArcadeStage,
  ArcadeStatus,
  ArcadeView,
} from '../host/arcade/definition.js';
export type { InputHandlers, Target } from '../host/definition.js';
export type {
  Hint,
  PuzzleDefinition,
  PuzzleStage,
  PuzzleStatus,
  PuzzleView,
  Solver,
} from '../host/puzzle/definition.js';
export type { SharedTable } from '../host/shared-table.js';
export type { Ghost, Race, Rival } from '../features/play.js';
export type { Strings } from '../locales/registry.js';
export {
  MAX_CANVAS_PIXELS,
  maxScale,
  createCanvas,
  scaledCopy,
  freeCanvas,
  readPixels,
} from '../platform/canvas.js';
export { ARROW_KEYS, WASD_KEYS, directionOf, keyOf } from '../platform/keys.js';
export { nextTask, viewOf, type Timer } from '../platform/lifetime.js';
export type { Look } from '../platform/look.js';
export { optional } from '../platform/optional.js';
export type { PictureSlot } from '../platform/picture.js';
export type { Pointer } from '../platform/pointer.js';
export { optionalFiles, type Art, type Cue, type Skin } from '../platform/skin/index.js';
export { arpeggio, type Note, type Tune } from '../platform/sound.js';
export { css } from '../platform/style-sheets.js';
export type { Box, Point, Surface } from '../platform/surface.js';
export type { Translate } from '../platform/text.js';
export { chip, nameField } from '../ui/chips.js';
export type { Content, Share } from '../ui/content.js';
export { controlButton, type Command, type Picker } from '../ui/controls.js';
export { directionPad } from '../ui/direction-pad.js';
export { showsWord, wanted } from '../ui/hud.js';
export * as icons from '../ui/icons.js';
export { box, fill, unseenButton, words, type Markup } from '../ui/markup.js';
export { isSquarish, findAlike } from './art/look-alikes.js';
export { builtInPicture } from './art/optional-picture.js';
export { Particles } from './art/particles.js';
export { type Paint, mix, BasePen } from './art/pen.js';
export { type GridAttributes, GridBoard } from './grid/board.js';
export { CellInput } from './grid/cell-input.js';
export { GridLayout, placeOver, addDecoration } from './grid/layout.js';
export { gridStrings } from './grid/strings.js';
export { gridStyles } from './grid/styles.js';
export { modePicker } from './pickers/mode-picker.js';
export { wordPicker } from './pickers/word-picker.js';
export {
  choicesField,
  gridIcon,
  difficultyKey,
  sizePicker,
  sidesOf,
  sizeOfGrid,
} from './pickers/size-picker.js';
