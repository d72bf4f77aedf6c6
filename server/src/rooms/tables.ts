export interface RoomRow {
  id: string;
  /** A hash of the address that made it. */
  creator: string;
  round: number;
  /** How many inputs the puzzle has, those that it came with included. */
  length: number;
  /** Rises with every change but a move. */
  revision: number;
  is_closed: number;
  allows_help: number;
  /** Of the photo, the puzzle and its moves. */
  bytes: number;
  moved_at: number;
  used_at: number;
}

export interface PuzzleRow {
  room: string;
  /** A `StoredPuzzle`, as JSON. */
  puzzle: string;
  /** A `Checkpoint`, as JSON. */
  checkpoint: string | null;
  photo_type: string | null;
  photo: Buffer | null;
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
  room_players: PlayerRow;
  room_moves: MoveRow;
};
