import type { LitElement } from 'lit';
import type { Game } from '../engine/game.js';
import type { Store } from '../platform/store.js';
import type { TextController, Translate } from '../platform/text.js';
import type { Choices, RuleOptions } from '../session/rule-options.js';
import type { Opening } from '../session/source.js';
import type { Content } from '../ui/content.js';
import type { Play } from './play.js';

/** What a feature may ask for of the games on the board. */
export interface Games {
  newGame(): void;
  /** Shows a game that the feature's source has found after its answer. */
  reopen(opening: Opening): void;
  /** Has the result of an earlier visit's game counted. */
  recall(game: Game): void;
  /** The game of a record that was stored, or that the player brought, if the author's rules allow it. */
  importRecord(record: unknown, isFromStorage?: boolean): Game | undefined;
  /** Those of some stored choices that the player may still make. */
  allowedChoices(choices: Choices): Choices;
}

/** All that a feature may use. */
export interface FeatureContext {
  readonly element: LitElement & {
    hud: string[] | null;
    name: string | null;
    required: boolean;
    pause(): void;
  };
  readonly play: Play;
  readonly rules: Readonly<Pick<RuleOptions, 'choices' | 'authorsOptions' | 'keyOf'>>;
  readonly games: Games;
  readonly store: Store;
  readonly text: TextController;
  readonly t: Translate;
  /** What the frame would show now. */
  content(): Content;
  /** The readable line that a form or a share sends. */
  resultLine(game: Game): string;
  notify(text: string): void;
  stateChanged(): void;
}
