import type { Control, Figure, Readout } from './controls.js';
import type { Screen } from './screens.js';

/** What a result screen says. */
export interface Result {
  title: string;
  /** How it ended. */
  text?: string;
  /** Short remarks that follow the text. */
  notes: string[];
  /** Goes before the figures, such as a contest's place. */
  panel?: unknown;
  stats: Figure[];
  /** Offered after Play again and the replay. */
  actions: Control[];
  /** Where a wrapper leads on to. It takes the main button from Play again. */
  onward?: { label: string; run(): void };
  stars: number;
  isNewBest?: boolean;
}

/** What the frame shows of a game. It is made afresh for each render, and each part adds its own. */
export interface Content {
  title: string;
  tagline: string;
  /** The board's name for a screen reader. */
  label: string;
  /** A picture for the start screen. */
  emblem?: Element;
  /** A picture behind the board. */
  backdrop?: Element;
  help: string[];
  readouts: Readout[];
  /** The game's own, before those that all have. */
  controls: Control[];
  /** Buttons that the game shows over its board, for the help to name. */
  tools?: Control[];
  /** What the pause screen offers besides. */
  extras: Control[];
  /** Short lines for the start and pause screens. */
  notes: string[];
  /** Other games to go to. Every screen offers them, whatever `hud` says. */
  offers: Control[];
  /** More lines for a result that is shared. */
  sharedLines: string[];
  /** The line of this very deal's first result, which can be shared while it is played again. */
  earlierResult?: string;
  /** What goes over the board, such as a toolbar. */
  overlay: unknown[];
  /** Only those that the player may use. */
  pickers: { word: 'size' | 'mode'; render(): unknown }[];
  /** Present once the game has ended. */
  result?: Result;
  /** Goes at the foot of the start, pause or result screen. */
  footer?: unknown;
  /** Goes over the whole frame, screens included. */
  cover?: unknown;
  /** Set where someone else decides when a game begins again, so that no button offers it. */
  isDealtElsewhere?: boolean;
  error?: Screen;
}

export function resultText({ text, notes }: Result): string {
  // The dot between two notes stands in for the first one's full stop.
  return [text, ...notes]
    .filter(Boolean)
    .join(' · ')
    .replace(/[.。] ·/g, ' ·');
}
