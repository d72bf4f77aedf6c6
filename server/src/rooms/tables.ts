export interface RoomRow {
  id: string;
  /** Hashes of the address that made it and of the browser's id, or empty where that is unknown. */
  creator: string;
  client: string;
  round: number;
  /** How many inputs the puzzle has, those that it came with included. */
  length: number;
  /** What playing them takes. A room of an earlier release has 0 until it is opened. */
  work: number;
  /** Rises with every change but a move. */
  revision: number;
  is_closed: number;
  allows_help: number;
  /** Of the photo, the puzzle, its moves and its checkpoint. */
  bytes: number;
  moved_at: number;
  used_at: number;
}

export interface PuzzleRow {
  room: string;
  /** A `StoredPuzzle`, as JSON. */
  puzzle: string;
  photo_type: string | null;
  photo: Uint8Array | null;
}

export interface CheckpointRow {
  room: string;
  round: number;
  /** As in the room's row, when it was made. */
  length: number;
  work: number;
  /** `checkpoint.ts` writes and reads it. */
  state: Uint8Array;
}

export interface PlayerRow {
  room: string;
  id: number;
  token_hash: string;
  name: string;
  is_removed: number;
}

interface MoveRow {
  room: string;
  /** The input's index in the record. */
  position: number;
  player: number;
  sender: string;
  serial: number;
  /** As JSON. */
  input: string;
}

export type RoomTables = {
  rooms: RoomRow;
  room_puzzles: PuzzleRow;
  room_checkpoints: CheckpointRow;
  room_players: PlayerRow;
  room_moves: MoveRow;
};
