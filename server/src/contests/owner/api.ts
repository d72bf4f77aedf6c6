/** What the owner's routes and the owner's page agree on. It imports nothing, since a browser loads it. */

export const MAX_LIST_BYTES = 10_000_000;
export const MAX_CODES = 100_000;
export const MAX_DRAWN = 100;

export interface Day {
  /** In the contest's time zone, as 2027-03-01. */
  day: string;
  rounds: number;
  finishes: number;
  entries: number;
  prizes: number;
}

export interface Summary {
  id: string;
  game: string;
  status: 'early' | 'open' | 'closed';
  rounds: number;
  finishes: number;
  players: number;
  prizes: number;
  /** Winners who wait for more codes. */
  owed: number;
  /** Winners who wait for the owner, since their address had had its share. */
  heldBack: number;
  /** Null where the prize is no code. */
  codesLeft: number | null;
}

export interface Overview extends Summary {
  rank: 'score' | 'moves' | 'time';
  opens: number | null;
  closes: number | null;
  /** Set while games that began before the close can still be entered. */
  graceEnds: number | null;
  /** How many days after the close a result can wait for its entry form. 0 without a form. */
  formDays: number;
  timeZone: string;
  today: string;
  /** Those on which anything happened, in order. */
  days: Day[];
  /** The form's labels, by field name. */
  labels: Record<string, string>;
  draw: Draw | null;
}

export interface Player {
  player: string;
  name: string;
  /** Known among the best 1,000. */
  place?: number;
  isHidden: number;
  score: number;
  moves: number;
  timeMs: number;
  isSlow: number;
  prize: string | null;
  /** 1 for a winner who waits for a code. */
  isOwed: number;
  fields: Record<string, string | true>;
  consent: { text: string; at: number } | null;
}

export interface HeldBack {
  player: string;
  name: string;
  wonAt: number;
}

export interface Draw {
  drawnAt: number;
  entrants: number;
  /** In the order drawn. One who has been erased is null. */
  winners: (Player | null)[];
}

/** A list whose column is in doubt has only `cells` to choose from. */
export interface CodesPreview {
  /** The headings, or without any, the first row. */
  cells: string[];
  found?: { column: number; hasHeading: boolean; first: string[]; count: number; fresh: number };
}
