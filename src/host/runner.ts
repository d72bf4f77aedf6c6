import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Choices } from '../session/rule-options.js';
import type { PictureState } from '../session/settings.js';
import type { FrameContent } from '../ui/frame.js';
import type { View } from './definition.js';
import type { Row } from './parts.js';

/** One element's game, as its kind runs it. */
export interface Runner<G extends Game = Game> {
  readonly view: View<GameTypes, G>;
  /** Its rows of the table of parts. The view follows them. */
  readonly parts: Row<G>[];
  /** The element's further public methods. */
  readonly methods?: object;
  /** Whether a game that paused out of sight may go on by itself when it is back. */
  readonly resumesItself: boolean;
  /** Places a card beside or below the board. */
  readonly dock?: FrameContent['dock'];
  /** The options of the board that suits the element, where the rules leave that open. */
  fit?(): Game['options'] | undefined;
  /** What stands for the player's picks until they make their own. */
  openingPicks?(): Choices;
  /** Asks for the picture that the deal must wait for. */
  loadPicture?(): PictureState | undefined;
  /** The picture that a puzzle is cut from. */
  canvas?(): HTMLCanvasElement;
  releasePicture?(): void;
  /** Moves time on before a draw. Returns whether it needs another frame. */
  advance?(now: number): boolean;
  /** The parts of the readable line that a form or a share sends. */
  summary(game: G): string[];
}
