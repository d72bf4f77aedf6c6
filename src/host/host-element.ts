import type { LitElement } from 'lit';
import type { GameRecord } from '../engine/record.js';
import type { Strings } from '../locales/registry.js';

/** The options of every game's element. */
export interface CommonOptions {
  /** In a form, the name of the result line; the record goes under `<name>-record`. */
  name: string | null;
  /** In a form, makes the game invalid until it is won unassisted. */
  required: boolean;
  /** Any text: the same seed and rules give the same game. `daily` is the player's date. */
  seed: string | null;
  /** Skips the start screen, without taking the focus. */
  autostart: boolean;
  /** Silences the game. The player's mute button changes the property too. */
  muted: boolean;
  /** `none` removes the start, pause and result screens. */
  screens: 'all' | 'none';
  /** The look. `auto` follows the page's `color-scheme`. */
  theme: 'auto' | 'light' | 'dark' | 'classic';
  /** `auto` remembers the game in progress and the best results. `none` touches no storage. */
  storage: 'auto' | 'none';
  /** Remembers under this name, in place of the page's address. Pages that share it share the game. */
  storageKey: string | null;
  /** The title on the start screen. */
  headline: string | null;
  /** `lazy` fetches and deals nothing until the game is near the viewport, or a method needs it. */
  loading: 'eager' | 'lazy';
  /** In a series, the game is a shut door until this date, such as `2027-12-01` or `2027-12-01 18:00`. Without an offset, it is the player's own. */
  opens: string | null;
  /** In a series, what must be typed to open the game. `|` parts several right codes. Case, spaces and accents do not matter. */
  code: string | null;
  /** The words that ask for `code`. */
  codePrompt: string | null;
  /** A list to play: a line for each question, with its answer and up to three wrong ones, parted by `|` or tabs. The property also takes an array of rows. */
  questions: string | (string | (string | number)[])[] | null;
  /** Replaces any of the strings, by key. */
  strings: Strings | null;
  /** Which readouts and buttons to show, as words, or `none`. A list of only words with a minus, such as `-challenge`, takes them from the default. */
  hud: string[] | null;
}

/** The element, as its own parts see it. */
export type HostElement = LitElement &
  CommonOptions & {
    start(): void;
    pause(): void;
    restart(): void;
    newGame(): void;
    save(): GameRecord | null;
  };
