import type { Game } from '../engine/game.js';
import type { Question } from '../engine/questions/list.js';
import type { GameRecord } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import type { Part } from '../features/part.js';
import type { Play } from '../features/play.js';
import { RELEASE } from '../locales/registry.js';
import type { Look } from '../platform/look.js';
import type { Surface } from '../platform/surface.js';
import type { Source } from '../session/source.js';
import type { Content } from '../ui/content.js';
import type { HostElement } from './host-element.js';
import type { SharedTable } from './shared-table.js';

/** The key of a game element's port. Separate bundles arrive at the same one, if they are of one release. */
export const PORT = Symbol.for(`playtags.port ${RELEASE}`);

/** Parsed values for some of the element's properties. */
export type Overrides = Record<string, unknown>;

/** What is on screen, for a wrapper that reads it or draws over it. */
export interface Board {
  readonly surface: Surface;
  readonly look: Look;
  /** Only a jigsaw has one, and only while it shows a game. */
  readonly table?: SharedTable;
  readonly isFullscreen: boolean;
  content(): Content;
  /** What a deal would be made from now. Only a puzzle has a `picture`. */
  nextDeal(): { options: object; setup?: object; picture?(): HTMLCanvasElement };
  redraw(): void;
  /** Gives the game the keys, once it has been rendered. */
  focusSoon(): void;
}

/** All that a wrapper may use of a game, besides its public members. It is internal: both are of one release. */
export interface Port<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>> {
  readonly element: HostElement;
  readonly play: Play<T, G>;
  readonly board: Board;
  /** The author's list, once it has been read. Undefined if there is none, or it was refused. */
  readonly questions?: readonly Question[];
  /** Lets a part hear and present, after the game's own. Returns the function that removes it. */
  add(part: Part<T, G>, styles?: string): () => void;
  /**
   * Puts values over the author's, until the next call. A `seed` hides the pickers, `storage: 'none'`
   * suspends the saves, and `automaticKey` takes the place of the page's key, or with null of any.
   */
  override(values: Overrides): void;
  /** Empties the board, overrides, and lets `source` decide the games. Without one, the element goes on with `game`, or its own. */
  handTo(source: Source<G> | undefined, values: Overrides, game?: G): void;
  /** Continues a stored record, if the author's rules allow it. Returns its game if they do. */
  restore(record: string): G | undefined;
  /** As `restore`, but leaves the board as it is. */
  rebuild(record: GameRecord): G | undefined;
  /** Drops all that a sleeping game holds in memory of its player. Its saves stay. */
  forget(): void;
  /** Takes the game off the board and frees its picture, until `wake`. It loses no progress. */
  sleep(): void;
  /** Resolves once it has loaded. */
  wake(): Promise<void> | undefined;
  say(text: string): void;
  notify(text: string): void;
  /** Asks for a `present`. */
  refresh(): void;
}

/** Undefined for anything but a game of this release, and for a game whose tag is not defined yet. */
export function portOf<T extends GameTypes = GameTypes, G extends Game<T> = Game<T>>(
  element: Element,
): Port<T, G> | undefined {
  return (element as unknown as Record<symbol, Port<T, G> | undefined>)[PORT];
}
