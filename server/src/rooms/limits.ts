const MB = 1024 * 1024;

/** The limits that no setting changes, with their refusals' codes. docs/server.md states each. */
export const LIMITS = {
  /** `full`: in a room at once, and over its whole life. */
  players: 100,
  names: 1000,
  pagesPerPlayer: 8,
  /** `rooms`: for one browser. The setting `perAddress` is for a whole address. */
  roomsPerClient: 20,

  /** `rate`: in a minute, in each process. */
  joins: { perAddress: 6000, perClient: 120 },
  uploads: { perAddress: 1200, perClient: 30 },
  wrongPassphrases: 60,
  /** `rate`: for one page. */
  messagesPerSecond: 100,
  /** `rate`: the costly requests that one player or one client may have waiting. */
  waitingPerClient: 8,
  /** `rate`: the uploads that are being read, replayed or stored. Small ones count no bytes. */
  waitingUploads: 1000,
  waitingBytes: 512 * MB,
  smallUploadBytes: 64 * 1024,
  /** `rate`: the tasks that wait for a worker thread, and how long one may take with its wait. */
  waitingTasks: 2000,
  taskMs: 100_000,

  /** `size`: an upload's body, the memory for reading it, and its photo. */
  bodyBytes: 16 * MB,
  workerHeapMb: 1024,
  photoBytes: 8 * MB,
  photoPixels: 40_000_000,
  /** `record`: a puzzle as it is shared. The unit of work is a piece that a move touches. */
  upload: { work: 20_000_000, bytes: 4 * MB },
  /** `record`: the table's area, in cells. 20,000 square pieces need a quarter of it. */
  tableCells: 1_000_000,

  /** `length`: past this, a puzzle takes only the moves that finish it. */
  play: { work: 39_000_000, bytes: 8 * MB },
  /** `length`: past this it takes none. It leaves enough to finish any, and `verify` accepts it. */
  record: { work: 50_000_000, bytes: 12 * MB },
  /** `share`: parts of `play`. A guest always has `own`, and `earned` for joining every piece. */
  share: { own: 1 / 8000, earned: 3 / 4 },
  /** `share`: a guest may borrow `each` beyond that, until the puzzle has used `until`. */
  loan: { each: 1 / 4, until: 3 / 4 },

  /** While other rooms are played in, one maker's costly steps get this part of the event loop. */
  loopShare: 1 / 60,
  /** The serials that a welcome lists. A page has one message of moves under way at a time. */
  storedSerials: 1000,
  /** A hand that has not moved for this long lets go. */
  quietMs: 15_000,
};
