import type { LitElement } from 'lit';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Look } from '../platform/look.js';
import type { Skin } from '../platform/skin/index.js';
import type { Sound } from '../platform/sound.js';
import type { Store } from '../platform/store.js';
import type { Surface } from '../platform/surface.js';
import type { TextController, Translate } from '../platform/text.js';
import type { Choices, Dealer } from '../session/dealer.js';
import type { Listener } from '../session/events.js';
import type { Session } from '../session/session.js';
import type { Content } from '../ui/content.js';
import type { Frame } from '../ui/frame.js';

/** One part of an element. It hears the session's events, and may add to what the element shows. */
export interface Part<T extends GameTypes, G extends Game<T> = Game<T>> extends Listener<T, G> {
  /** Adds to what the frame shows of a game, or changes what the parts before it gave. */
  present?(content: Content, game: G): void;
  /** As `present`, just before it, and also while there is no game. */
  presentAlways?(content: Content): void;
  /** More fields for the element's `state`. */
  state?(): object;
  /** The author has changed a property. Unlike `configured`, this comes at once. */
  propertyChanged?(name: string): void;
  /** The surface has a new size or lost its pixels, or the look has changed. A draw follows. */
  restyled?(): void;
  /** The game is far out of sight: free what can be painted again. No draw comes before the next `restyled`. */
  released?(): void;
  /** Whether the board must take no input now. */
  readonly blocksInput?: boolean;
  /** Whether a win earns something. */
  readonly isPrize?: boolean;
}

/** All that a feature may use. */
export interface FeatureContext<T extends GameTypes> {
  readonly element: LitElement & {
    storageKey: string | null;
    hud: string[] | null;
    name: string | null;
    required: boolean;
  };
  readonly session: Session<T>;
  readonly dealer: Dealer<T>;
  readonly store: Store;
  readonly text: TextController;
  readonly t: Translate;
  readonly skin: Skin;
  readonly sound: Sound;
  readonly surface: Surface;
  readonly frame: Frame;
  readonly look: Look;
  readonly isInSight: boolean;
  readonly hasPrize: boolean;
  /** What the frame would show now. */
  content(): Content;
  /** The readable line that a form or a share sends. */
  resultLine(game: Game<T>): string;
  /** The game of a record that was stored, or that the player brought, if the author's rules allow it. */
  importRecord(record: unknown, isFromStorage?: boolean): Game<T> | undefined;
  /** Those of some stored choices that the player may still make. */
  allowedChoices(choices: Choices): Choices;
  say(text: string): void;
  notify(text: string): void;
  stateChanged(): void;
}
