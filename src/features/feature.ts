import type { LitElement } from 'lit';
import type { Game } from '../engine/game.js';
import type { Optional } from '../platform/optional.js';
import type { Store } from '../platform/store.js';
import type { TextController, Translate } from '../platform/text.js';
import type { Choices, RuleOptions } from '../session/rule-options.js';
import type { Opening } from '../session/source.js';
import type { Content } from '../ui/content.js';
import type { Dialogs } from '../ui/dialogs.js';
import type { Part } from './part.js';
import type { Best, Play } from './play.js';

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
  /** Whether the author's seed and the picks on offer can lead to these. */
  isOffered(deal: Pick<Game, 'seed' | 'options'>): boolean;
  /** What this page would fix for a deal. */
  setupFor(options: Game['options']): object | undefined;
  fitsPicture(deal: Pick<Game, 'setup'>): boolean;
  /** Stores the game, empties the board, and asks the sources anew. A `game` then takes their place. */
  startOver(game?: Game): void;
  /** Has a lazy game load. */
  wake(): void;
  redraw(): void;
}

/** All that a feature may use. */
export interface FeatureContext {
  readonly element: LitElement & {
    hud: string[] | null;
    name: string | null;
    required: boolean;
    screens: string;
    pause(): void;
  };
  readonly play: Play;
  readonly rules: Readonly<Pick<RuleOptions, 'choices' | 'authorsOptions' | 'keyOf'>>;
  readonly games: Games;
  readonly dialogs: Pick<Dialogs, 'open' | 'close' | 'confirm'>;
  readonly optionals: {
    need<Value>(code: Optional<Value>): Value | undefined;
    use<Value>(code: Optional<Value>, run: (value: Value) => unknown): void;
  };
  readonly store: Store;
  readonly text: TextController;
  readonly t: Translate;
  /** What the frame would show now. */
  content(): Content;
  /** The readable line that a form or a share sends. */
  resultLine(game: Game): string;
  /** What the game adds to a result, or counts differently. */
  bestOf(game: Game): Partial<Best> | undefined;
  /** Whether the game is in a series, a room or a contest. */
  isWrapped(): boolean;
  /** Lets a part that came late hear and present, after all the others. */
  add<Late extends Part>(part: Late): Late;
  say(text: string): void;
  notify(text: string): void;
  /** Has the settings read again. */
  reconfigure(): void;
  stateChanged(): void;
}
