export * from './angel-jumper.js';
export * from './jigsaw-board.js';
export * from './series.js';
export * from './sliding-puzzle.js';
export * from './snake-game.js';
export * from './tile-puzzle.js';
export type { GameRecord } from './engine/record.js';
export type {
  ErrorDetail,
  GameEventMap,
  GameOverDetail,
  PhaseDetail,
  ResultDetail,
} from './host/dom-events.js';
export type { Phase } from './session/events.js';
export type { Strings } from './locales/registry.js';
