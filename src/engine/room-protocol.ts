/** What `<playtags-room>` and its server say to each other, and the few rules that both apply. */
import type { GameRecord, Input } from './record.js';
import type { TableState } from './room-table.js';

/** Rises when an older page could no longer follow. */
export const ROOM_PROTOCOL = 1;
/** Whoever made the room. */
export const HOST = 1;
export const MAX_MOVES_PER_MESSAGE = 100;
/** Of a larger selection, only this many groups are held against others. */
export const MAX_HELD = 200;
/** How often cursors and carried pieces are told. */
export const POINT_MS = 100;
/** An untimed room's clock stops this long after the latest move, so that a night does not count. */
export const IDLE_MS = 120_000;

/** The jigsaw's attributes that travel with a puzzle. */
export interface RoomLook {
  ghost: boolean;
  mystery: boolean;
  alt: string | null;
  headline: string | null;
}

/** A puzzle as the host sends it. With neither `src` nor `photo`, it has the built-in picture. */
export interface PuzzleUpload {
  record: unknown;
  look?: RoomLook;
  src?: string;
  /** In base 64. */
  photo?: string;
}

export interface RoomPlayer {
  id: number;
  name: string;
  isHere: boolean;
  isRemoved: boolean;
}

export interface Roster {
  /** Rises with each puzzle. */
  round: number;
  isClosed: boolean;
  allowsHelp: boolean;
  players: RoomPlayer[];
}

export interface JoinRequest {
  protocol: number;
  room: string;
  /** The player's secret. */
  token: string;
  name?: string;
  /** Tells this page's serials from those of the player's other pages. */
  sender: string;
  /** The puzzle that the page has already, and how many of its inputs. */
  round?: number;
  length?: number;
  /** The lowest serial that the page still has undecided. */
  undecided?: number;
}

/** A room's game as it stands. In a `Welcome` it is JSON, which Socket.IO need not search for binary data. */
export interface RoomGame {
  record: GameRecord;
  table: TableState;
  /** Who gave each input of the record. */
  by: number[];
  joins: [player: number, pieces: number][];
}

export interface Welcome {
  you: number;
  roster: Roster;
  /** Absent where the page has this round. */
  puzzle?: { game: string; look: RoomLook; src?: string; hasPhoto: boolean };
  missed: Entry[];
  /** The latest of this sender's moves that has been decided. */
  serial: number;
  /**
   * Where the page named one as `undecided`: this sender's serials from that one on that are stored
   * in this round, the first 1,000 at most. The others up to `serial` were refused.
   */
  stored?: number[];
  /** The time since the latest input. */
  sinceMs: number;
}

/** A move or a shared input. `seen` is how many inputs its player had when making it. */
export interface Move {
  serial: number;
  seen: number;
  action?: unknown;
  assisted?: boolean;
  code?: string;
}

/** One stored input. */
export type Entry = [input: Input, player: number, sender?: string, serial?: number];

/** A cursor, in cells. With `held`, it is the centre of the first of those pieces. */
export type Pointing = [] | [x: number, y: number, ...held: number[]];

export type Reply<T> = T | { error: string; code: string };

export interface ClientEvents {
  join(request: JoinRequest, answer: (welcome: Reply<Welcome>) => void): void;
  /** Moves up to `serial` are decided: stored and told, or refused. The rest must be sent again. */
  moves(round: number, moves: Move[], answer: (done: Reply<{ serial: number }>) => void): void;
  point(pointing: Pointing): void;
}

export interface ServerEvents {
  entries(round: number, from: number, entries: Entry[]): void;
  roster(roster: Roster): void;
  points(points: [player: number, ...Pointing][]): void;
  /** Someone else has the piece that this player has picked up. */
  taken(): void;
  ended(code: 'removed' | 'gone'): void;
}

/** The time that a room's clock has run since its latest input. */
export function runningMs(sinceMs: number, timeLimit: number | null): number {
  return Math.max(0, Math.min(Math.floor(sinceMs), timeLimit ? Infinity : IDLE_MS));
}

/** The pieces that a well-formed jigsaw action takes hold of. A sort and a tidy take none. */
export function piecesNamed(action: object): number[] {
  const { type, piece, other, pieces = [] } = action as Record<string, never>;
  if (type === 'sort') return [];
  return piece === undefined ? pieces : other === undefined ? [piece] : [piece, other];
}
