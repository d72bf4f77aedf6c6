import type { Entry } from '../../../src/engine/room-protocol.js';
import { noSuchRoom, type Db } from './store.js';
import { Table, type Checkpoint } from './table.js';
import type { PlayerRow, RoomRow } from './tables.js';
import type { StoredPuzzle } from './upload.js';

export interface ReplicaListener {
  /** The table has played these. `putDown` are the players whose hands they have emptied. */
  followed(from: number, entries: Entry[], putDown: number[]): void;
  /** The players, the settings or the puzzle have changed. */
  revised(isNewPuzzle: boolean): void;
}

/** This process's copy of one stored room. It changes only by following the database. */
export class Replica {
  row?: RoomRow;
  table!: Table;
  puzzle!: Omit<StoredPuzzle, 'record'> & { hasPhoto: boolean };
  players: PlayerRow[] = [];
  /** How many of its inputs the table has from a checkpoint. */
  loadedLength = 0;

  constructor(readonly listener: ReplicaListener) {}

  isBehind({ length, revision }: RoomRow): boolean {
    return !this.row || revision > this.row.revision || length > this.table.by.length;
  }

  /** `row` must be locked, or else only its moves have changed. */
  async catchUp(db: Db, row: RoomRow): Promise<void> {
    const isNewPuzzle = row.round !== this.row?.round;
    const isRevised = row.revision !== this.row?.revision;
    const { table, puzzle, loadedLength } = isNewPuzzle ? await readPuzzle(db, row.id) : this;
    const entries = row.length > table.by.length ? await readMoves(db, row, table.by.length) : [];
    const players = isRevised ? await readPlayers(db, row.id) : this.players;
    Object.assign(this, { table, puzzle, loadedLength, players, row });
    if (isNewPuzzle) for (const entry of entries) table.follow(entry);
    else this.follow(entries);
    if (isRevised) this.listener.revised(isNewPuzzle);
  }

  follow(entries: Entry[]): void {
    if (!entries.length) return;
    const from = this.table.by.length;
    const drops = entries.filter((entry) => (this.table.follow(entry)?.type ?? 'turn') !== 'turn');
    const putDown = drops.map(([, player]) => player);
    this.listener.followed(from, entries, putDown);
  }
}

async function readPuzzle(
  db: Db,
  room: string,
): Promise<Pick<Replica, 'table' | 'puzzle' | 'loadedLength'>> {
  const { puzzle, photo_type, checkpoint } = await db
    .selectFrom('room_puzzles')
    .select(['puzzle', 'photo_type', 'checkpoint'])
    .where('room', '=', room)
    .executeTakeFirstOrThrow(noSuchRoom);
  const { record, ...rest } = JSON.parse(puzzle) as StoredPuzzle;
  const table = new Table(checkpoint ? (JSON.parse(checkpoint) as Checkpoint) : record);
  const loadedLength = checkpoint ? table.by.length : 0;
  return { table, loadedLength, puzzle: { ...rest, hasPhoto: !!photo_type } };
}

async function readMoves(db: Db, { id, round, length }: RoomRow, from: number): Promise<Entry[]> {
  const rows = await db
    .selectFrom('room_moves')
    // Without the lock, the next puzzle may have begun since the row was read.
    .innerJoin('rooms', (join) => join.onRef('id', '=', 'room').on('round', '=', round))
    .select(['input', 'player', 'sender', 'serial'])
    .where('room', '=', id)
    .where('position', '>=', from)
    .where('position', '<', length)
    .orderBy('position')
    .execute();
  return rows.map((row) => [JSON.parse(row.input), row.player, row.sender, row.serial]);
}

function readPlayers(db: Db, room: string): Promise<PlayerRow[]> {
  return db.selectFrom('room_players').selectAll().where('room', '=', room).orderBy('id').execute();
}

/** Adds entries to a locked room. Returns its row as it then is. */
export async function storeMoves(
  db: Db,
  row: RoomRow,
  entries: Entry[],
  now: number,
): Promise<RoomRow> {
  const moves = entries.map(([input, player, sender = '', serial = 0], index) => ({
    room: row.id,
    position: row.length + index,
    input: JSON.stringify(input),
    player,
    sender,
    serial,
  }));
  const bytes = moves.reduce((sum, { input }) => sum + input.length, row.bytes);
  const changes = { length: row.length + moves.length, bytes, moved_at: now };
  await db.insertInto('room_moves').values(moves).execute();
  await db.updateTable('rooms').set(changes).where('id', '=', row.id).execute();
  return { ...row, ...changes };
}

export async function storeCheckpoint(db: Db, { id, bytes }: RoomRow, table: Table): Promise<void> {
  const checkpoint = table.checkpoint();
  const { before } = await db
    .selectFrom('room_puzzles')
    .select(({ fn }) => fn<number | null>('length', ['checkpoint']).as('before'))
    .where('room', '=', id)
    .executeTakeFirstOrThrow();
  bytes += checkpoint.length - (before ?? 0);
  await db.updateTable('room_puzzles').set({ checkpoint }).where('room', '=', id).execute();
  await db.updateTable('rooms').set({ bytes }).where('id', '=', id).execute();
}
