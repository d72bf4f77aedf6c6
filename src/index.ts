export * from './angel-jumper.js';
export * from './jigsaw-board.js';
export * from './sliding-puzzle.js';
export * from './snake-game.js';
export * from './tile-puzzle.js';
export type { GameRecord } from './core/record.js';
export type {
  ErrorDetail,
  GameEventMap,
  GameOverDetail,
  Phase,
  PhaseDetail,
  ResultDetail,
} from './element/events.js';
export type { Strings } from './locales/registry.js';
