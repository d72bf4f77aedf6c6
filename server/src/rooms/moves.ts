/** A puzzle's moves in the database. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../../../src/engine/room-protocol.js';
import type { Verdict } from './judge.js';
import type { Db } from './store.js';
import type { RoomRow } from './tables.js';

const MOVES_PER_QUERY = 500;

/** The entries after the first `from`, a page at a time. They end early if the puzzle is replaced. */
export async function* readMoves(db: Db, row: RoomRow, from: number): AsyncGenerator<Entry[]> {
  for (let start = from; start < row.length; start += MOVES_PER_QUERY) {
    if (start > from) await nextTurn();
    const rows = await db
      .selectFrom('room_moves')
      .innerJoin('rooms', (join) => join.onRef('id', '=', 'room').on('round', '=', row.round))
      .select(['input', 'player', 'sender', 'serial'])
      .where('room', '=', row.id)
      .where('position', '>=', start)
      .where('position', '<', Math.min(row.length, start + MOVES_PER_QUERY))
      .orderBy('position')
      .execute();
    if (!rows.length) return;
    yield rows.map((move) => [JSON.parse(move.input), move.player, move.sender, move.serial]);
  }
}

/** Adds a verdict's entries to a locked room. Returns its row as it then is. */
export async function storeMoves(
  db: Db,
  row: RoomRow,
  { entries, work }: Pick<Verdict, 'entries' | 'work'>,
  now: number,
): Promise<RoomRow> {
  if (!entries.length) return row;
  const moves = entries.map(([input, player, sender = '', serial = 0], index) => ({
    room: row.id,
    position: row.length + index,
    input: JSON.stringify(input),
    player,
    sender,
    serial,
  }));
  const bytes = moves.reduce((sum, { input }) => sum + input.length, row.bytes);
  const changes = {
    length: row.length + moves.length,
    bytes,
    work: row.work + work,
    moved_at: now,
  };
  await db.insertInto('room_moves').values(moves).execute();
  await db.updateTable('rooms').set(changes).where('id', '=', row.id).execute();
  return { ...row, ...changes };
}
