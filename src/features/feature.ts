import type { LitElement } from 'lit';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Store } from '../platform/store.js';
import type { TextController, Translate } from '../platform/text.js';
import type { Choices, RuleOptions } from '../session/rule-options.js';
import type { Opening } from '../session/source.js';
import type { Content } from '../ui/content.js';
import type { Play } from './play.js';

/** What a feature may ask for of the games on the board. */
export interface Games<T extends GameTypes> {
  newGame(): void;
  /** Shows a game that the feature's source has found after its answer. */
  reopen(opening: Opening<Game<T>>): void;
  /** Has the result of an earlier visit's game counted. */
  recall(game: Game<T>): void;
  /** The game of a record that was stored, or that the player brought, if the author's rules allow it. */
  importRecord(record: unknown, isFromStorage?: boolean): Game<T> | undefined;
  /** Those of some stored choices that the player may still make. */
  allowedChoices(choices: Choices): Choices;
}

/** All that a feature may use. */
export interface FeatureContext<T extends GameTypes> {
  readonly element: LitElement & {
    storageKey: string | null;
    hud: string[] | null;
    name: string | null;
    required: boolean;
    pause(): void;
  };
  readonly play: Play<T>;
  readonly rules: Readonly<Pick<RuleOptions<T>, 'choices' | 'authorsOptions' | 'keyOf'>>;
  readonly games: Games<T>;
  readonly store: Store;
  readonly text: TextController;
  readonly t: Translate;
  /** What the frame would show now. */
  content(): Content;
  /** The readable line that a form or a share sends. */
  resultLine(game: Game<T>): string;
  notify(text: string): void;
  stateChanged(): void;
}
