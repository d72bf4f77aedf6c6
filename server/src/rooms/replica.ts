import type { Entry } from '../../../src/engine/room-protocol.js';
import type { OpenPuzzle } from './checkpoint.js';
import { isShortReplay, type Extent } from './costs.js';
import { readMoves } from './moves.js';
import { inSlices } from './pace.js';
import type { Db } from './store.js';
import type { PlayerRow, RoomRow } from './tables.js';

interface ReplicaListener {
  /** The table has played these. `putDown` are the players whose hands they have emptied. */
  followed(from: number, entries: Entry[], putDown: number[]): void;
  /** The players, the settings or the puzzle have changed. */
  revised(isNewPuzzle: boolean): void;
}

/**
 * This process's copy of one stored room. It changes only by following the database, so any query
 * may fail, and the next catch-up repairs it.
 */
export class Replica {
  row?: RoomRow;
  players: PlayerRow[] = [];
  /** Absent until a player who is admitted needs it, and again once the next has begun. */
  puzzle?: OpenPuzzle;
  /** How far the puzzle had come at its last checkpoint. */
  #saved?: Extent;

  constructor(readonly listener: ReplicaListener) {}

  /** Whether so much has been played that opening the room again would need a worker's replay. */
  get needsCheckpoint(): boolean {
    return !!this.puzzle && !isShortReplay(this.#saved!, this.#extent);
  }

  noteCheckpoint(): void {
    this.#saved = this.#extent;
  }

  isBehind({ length, revision }: RoomRow): boolean {
    return (
      !this.row || revision > this.row.revision || length > (this.puzzle?.table.length ?? length)
    );
  }

  /** Takes the puzzle of this round, as its checkpoint has it. A catch-up must follow. */
  open(puzzle: OpenPuzzle): void {
    this.puzzle = puzzle;
    this.noteCheckpoint();
  }

  async catchUp(db: Db, row: RoomRow): Promise<void> {
    const isNewPuzzle = row.round !== this.row?.round;
    const isRevised = row.revision !== this.row?.revision;
    if (isRevised) this.players = await readPlayers(db, row.id);
    if (isNewPuzzle) this.puzzle = undefined;
    this.row = row;
    if (isRevised) this.listener.revised(isNewPuzzle);
    if (!this.puzzle || row.length <= this.puzzle.table.length) return;
    for await (const entries of readMoves(db, row, this.puzzle.table.length))
      await this.follow(entries);
  }

  async follow(entries: Entry[]): Promise<void> {
    if (!entries.length) return;
    const { table } = this.puzzle!;
    const from = table.length;
    const putDown: number[] = [];
    await inSlices(entries, (entry) => {
      if ((table.follow(entry)?.type ?? 'turn') !== 'turn') putDown.push(entry[1]);
    });
    this.listener.followed(from, entries, putDown);
  }

  get #extent(): Extent {
    const { length, cost } = this.puzzle!.table;
    return { length, work: cost.work };
  }
}

function readPlayers(db: Db, room: string): Promise<PlayerRow[]> {
  return db.selectFrom('room_players').selectAll().where('room', '=', room).orderBy('id').execute();
}
