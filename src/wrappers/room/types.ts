export interface RoomMember {
  /** The `player` of a `move` event. The host is 1. */
  id: number;
  name: string;
  /** A CSS colour, dark enough for white text. */
  color: string;
  /** How many pieces they have joined in this puzzle. */
  joins: number;
}

export interface RoomState {
  status: 'alone' | 'connecting' | 'joined' | 'offline';
  /** The room's id. */
  room: string | null;
  /** Those who are in the room now. */
  players: RoomMember[];
  /** This player's id. */
  you: number | null;
}

export interface RoomEventMap {
  statechange: CustomEvent<null>;
  error: CustomEvent<{ code: string; message: string }>;
}
