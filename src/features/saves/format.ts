/** How a game is stored. docs/records.md describes it, and every later release must read it. */
import type { GamePhase } from '../../engine/game.js';
import type { Choices } from '../../session/rule-options.js';

const DAY_MS = 86_400_000;
/** How long a finished game stays: a win that its seed brings back, and any other. */
export const KEPT_MS = { seededWin: 90 * DAY_MS, other: 2 * DAY_MS };

/**
 * A game is a list of entries: its deal, then each input. A visit only ever adds to a log of its
 * own, so no tab can write over another's moves. A segment says up to which entry a log holds them.
 */
export type Segment = [log: string, end: number];

/** What changes besides the inputs. */
export interface Facts {
  choices: Choices;
  picture?: unknown;
  /** Whether the picture is the player's own. Releases before 2.0.0 did not say. */
  isOwnPhoto?: boolean;
  /** For a win, the mark of the reward that it was for. */
  reward?: number;
  /** When it may be pruned. Absent for a game that is unfinished, or that holds a prize. */
  expires?: number;
  /** Whether it began before the saves could be read. */
  isSpare?: boolean;
  /** Set from the end of play until the best, the streak and the like have been stored too. */
  isUncounted?: boolean;
}

export interface Summary extends Facts {
  /** Its own key. */
  key: string;
  segments: Segment[];
  rules: number;
  seed: string;
  phase: GamePhase;
  stamp: number;
  view?: object;
  /** The time of its last move; 0 before the first. */
  movedAt: number;
  savedAt: number;
}

/** Some entries of a log, as JSON, and the index of the first. */
export type Chunk = [start: number, entries: string];

export const logKey = (log: string): string => JSON.stringify(['log', log]);

/** Padded, so that the keys sort as the chunks do. */
export const chunkKey = (log: string, start: number): string =>
  JSON.stringify(['log', log, `${start}`.padStart(10, '0')]);

export const lengthOf = ({ segments }: Pick<Summary, 'segments'>): number =>
  segments.at(-1)?.[1] ?? 0;

/** Whether `a` holds every move of `b`. */
export function contains(a: Pick<Summary, 'segments'>, b: Summary): boolean {
  const [log, end] = b.segments.at(-1)!;
  return a.segments.some((segment) => segment[0] === log && segment[1] >= end);
}

/** The saves that no other goes on from. */
export function latestOf(all: Summary[]): Summary[] {
  const lead = (a: Summary, b: Summary): number =>
    lengthOf(a) - lengthOf(b) || a.stamp - b.stamp || a.savedAt - b.savedAt || +(a.key > b.key);
  return all.filter((save) => !all.some((other) => contains(other, save) && lead(other, save) > 0));
}
