import type { Command, PickerWord, Readout } from './controls.js';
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
  stats: Readout[];
  /** Where a wrapper leads on to. It takes the main button from Play again. */
  onward?: { label: string; run(): void };
  stars: number;
  isNewBest?: boolean;
}

/** What the frame shows of a game, and all that the player can ask for. */
export interface Content {
  title: string;
  tagline: string;
  /** What the picture shows, or who the hero is. */
  subject?: string;
  /** A picture for the start screen. */
  emblem?: Element;
  /** A picture behind the board. */
  backdrop?: Element;
  /** How this game is played, a line for each point. */
  guide: string;
  /** What the help says after that. */
  help: string[];
  readouts: Readout[];
  commands: Command[];
  /** Short lines for the start and pause screens. */
  notes: string[];
  /** More lines for a result that is shared. */
  sharedLines: string[];
  /** The first result of this deal, as a line. It can be shared while the deal is played again. */
  earlierResult?: string;
  /** Set where the board is no part of the game, as in a practice on cards. */
  hidesBoard?: boolean;
  /** Goes between the bar and the board. */
  above?: unknown;
  /** What goes over the board, such as a toolbar. */
  overlay: unknown[];
  /** Only those that the player may use. */
  pickers: { word: PickerWord; summary?(): string; render(): unknown }[];
  /** Present once the game has ended. */
  result?: Result;
  /** Goes at the foot of the start, pause or result screen. */
  footer?: unknown;
  /** Goes over the whole frame, screens included. */
  cover?: unknown;
  error?: Screen;
}

/** A new entry, which goes `after` the one with that id or else last, or changes to the entry that has its id. */
export type Entry<Whole> = (Partial<Whole> & { id: string; after?: string }) | false | undefined;

/** One part's share of the content. A list is added to, and any other value replaces the one before. */
export interface Share extends Partial<Omit<Content, 'readouts' | 'commands' | 'result'>> {
  readouts?: Entry<Readout>[];
  commands?: Entry<Command>[];
  /** It is ignored until the game has ended. */
  result?: Partial<Omit<Result, 'stats'>> & { stats?: Entry<Readout>[] };
}

function addEntries(list: Readout[], entries: Entry<Readout>[]): void {
  const indexOf = (wanted?: string): number => list.findIndex(({ id }) => id === wanted);
  for (const entry of entries) {
    if (!entry) continue;
    const at = indexOf(entry.id);
    if (at >= 0) list[at] = { ...list[at], ...entry };
    // Changes to an entry that this game lacks come to nothing.
    else if (entry.label !== undefined)
      list.splice(indexOf(entry.after) + 1 || list.length, 0, entry as Readout);
  }
}

export function addShare(content: Content | Result, share: Share | Share['result'] | void): void {
  const into = content as unknown as Record<string, never>;
  for (const [name, value] of Object.entries(share ?? {}) as [string, never][]) {
    if (value === undefined) continue;
    if (name === 'result') addShare(into.result ?? {}, into.result && value);
    else if (/^(readouts|commands|stats)$/.test(name)) addEntries(into[name], value);
    else if (Array.isArray(into[name])) (into[name] as unknown[]).push(...(value as unknown[]));
    else into[name] = value;
  }
}

/** The board's name for a screen reader. */
export function labelOf({ title, subject }: Readonly<Content>): string {
  return subject ? `${title}: ${subject}` : title;
}

export function helpOf({ guide, help }: Content): string[] {
  return [...guide.split('\n'), ...help];
}

export function resultText({ text, notes }: Result): string {
  // The dot between two notes stands in for the first one's full stop.
  return [text, ...notes]
    .filter(Boolean)
    .join(' · ')
    .replace(/[.。] ·/g, ' ·');
}
