/** The limits that no setting changes. docs/server.md states each. */
export const LIMITS = {
  /** In a room at once, and over its whole life. */
  players: 100,
  names: 1000,
  pagesPerPlayer: 8,
  /** For one address, in each process. */
  joinsPerMinute: 1200,
  uploadsPerMinute: 30,
  /** For one page. A message of costly moves counts as several. */
  messagesPerSecond: 100,
  /** The serials that a welcome lists. A page has one message of moves under way at a time. */
  storedSerials: 1000,
  photoBytes: 8 * 1024 * 1024,
  photoPixels: 40_000_000,
  /** One puzzle's record, and the pieces that its moves touch: `verify` accepts more of both. */
  recordBytes: 8 * 1024 * 1024,
  recordWork: 40_000_000,
  /** A hand that has not moved for this long lets go. */
  quietMs: 15_000,
};
