/** The contract between a game and the host. */
import type { Fields } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Part } from '../features/part.js';
import type { Best, Play } from '../features/play.js';
import type { Strings } from '../locales/registry.js';
import type { KeyHandlers } from '../platform/keys.js';
import type { Life } from '../platform/lifetime.js';
import type { Look } from '../platform/look.js';
import type { Optional } from '../platform/optional.js';
import type { PointerHandlers } from '../platform/pointer.js';
import type { Skin } from '../platform/skin/index.js';
import type { Sound } from '../platform/sound.js';
import type { Box, Surface } from '../platform/surface.js';
import type { TextController, Translate } from '../platform/text.js';
import type { Choices } from '../session/rule-options.js';
import type { Picker } from '../ui/controls.js';
import type { Optionals } from './optionals.js';
import type { SharedTable } from './shared-table.js';

export type InputHandlers = PointerHandlers & KeyHandlers;

export type Target = { cell: number } | { piece: number };

/** What every game says of itself. See `PuzzleDefinition` and `ArcadeDefinition` for the rest. */
export interface Definition<G> {
  /** The first part of its string keys. It needs `<name>.title`, `.tagline` and `.help`. */
  name: string;
  strings: Strings;
  /** Attributes that change only the look. The rules' fields are attributes too. */
  attributes?: Fields;
  /** Its own words for the `hud` attribute. */
  hudWords?: string[];
  styles?: string[] | string;
  /**
   * The slots for pictures of its own things. Where the author has filled one, a string's `.own` form
   * is used if it has a hole by that name. `thing.<slot>` names a picture that has no `alt`.
   */
  sprites?: string[];
  /** Up to five `--playtags-*` colours of its own, for `look.colors`. */
  colors?: string[];
  /** Its rules for `questions`, with whatever its view needs for them. */
  questions?: Optional<{ askingRules: { version: number } }>;
  /** The boards that these rule properties leave to the element's shape. A seed always gets the first. */
  fits?(chosen: Choices): object[];
  /** What it adds to a result for the best results, or counts differently. */
  best?(game: G): Partial<Best>;
  /** Whether a game may never end, so that its score counts as it goes. */
  isEndless?(game: G): boolean;
}

/** All that a view may touch. `A` is the game's own attributes. */
export interface Stage<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>, A = unknown> {
  readonly attributes: Readonly<
    A & { dir: string; hud: string[] | null; screens: string; strings: Strings | null }
  >;
  readonly play: Play<T, G>;
  readonly life: Life;
  readonly optionals: Pick<Optionals, 'need' | 'ask' | 'load' | 'use'>;
  readonly surface: Surface;
  readonly look: Look;
  readonly skin: Skin;
  readonly sound: Sound;
  readonly text: TextController;
  readonly t: Translate;
  /** Makes the player's move. Returns whether it was legal. */
  act(action: T['action']): boolean;
  /** Deals again with the player's choice of rule properties. */
  choose(choices: Choices): void;
  /** Speaks to a screen reader. A replay is silent. */
  say(text: string): void;
  /** Shows a short message, and speaks it. An empty one takes the last away. */
  notify(text: string): void;
  /** Tells the author of settings that cannot be shown well. */
  report(message: string): void;
  /** Asks for a `draw`. */
  redraw(): void;
  /** Asks for a `present`. Resolves once that shows. */
  refresh(): Promise<unknown>;
  /** Gives the stage another shape than `aspect` gave. */
  reshape(aspect: number): void;
  /** Lets a helper of the view hear and present as the view does, and before it. Only while the view is made. */
  add(part: Part<T, G>): void;
}

/** Draws a game, and turns input into actions. One view shows all of an element's games. */
export interface View<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>> extends Part<
  T,
  G
> {
  readonly input: InputHandlers;
  readonly pickers?: Picker<G>[];
  /** What it offers to a room, while it shows a game. */
  readonly table?: SharedTable;
  /** The width over the height that the stage should have, where the page sets no height. */
  aspect(options: T['options']): number;
  /** What the page fixes for a new deal. The surface has been measured. */
  setup?(options: T['options']): object;
  /** Whether a deal from elsewhere was made for a picture like this one. */
  fitsPicture?(deal: { setup: T['setup'] }): boolean;
  /** Returns whether anything is still moving, and so needs another frame. */
  draw(now: number, game: G): boolean;
  /** What should come back with a saved game besides its moves, as plain data. The host watches it for changes. */
  saveView?(): object | undefined;
  /** Takes that back, just after its game is shown. It is untrusted. */
  restoreView?(saved: Record<string, unknown>): void;
  boxOf?(target: Target, game: G): Box | undefined;
}
