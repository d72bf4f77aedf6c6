import { HOST, type JoinRequest } from '../../../src/engine/room-protocol.js';
import { readName } from '../names.js';
import { Refusal } from '../refusal.js';
import { hashOf } from '../tokens.js';
import { LIMITS } from './limits.js';
import { revise, type Db } from './store.js';
import type { RoomRow } from './tables.js';

export const removed = (): Refusal => new Refusal(403, 'removed', 'The host has removed you.');

async function nextId(db: Db, room: string): Promise<number> {
  const query = db.selectFrom('room_players').select('id').where('room', '=', room);
  return (await query.orderBy('id', 'desc').limit(1).executeTakeFirstOrThrow()).id + 1;
}

/** Finds or adds a token's player, in a locked room, and loads nothing. `here` are those in it now. */
export async function admit(
  db: Db,
  row: RoomRow,
  here: Set<number>,
  { token, name: typed }: JoinRequest,
): Promise<{ player: number; row: RoomRow }> {
  const hash = hashOf(token);
  const players = db.selectFrom('room_players').selectAll().where('room', '=', row.id);
  const known = await players.where('token_hash', '=', hash).executeTakeFirst();
  if (known?.is_removed) throw removed();
  if (!known && row.is_closed) throw new Refusal(403, 'closed', 'The room is closed to newcomers.');
  const id = known?.id ?? (await nextId(db, row.id));
  // One place is always kept for the host.
  if (new Set([...here, HOST, id]).size > LIMITS.players || id > LIMITS.names)
    throw new Refusal(403, 'full', 'The room is full.');
  const name = known && typed === undefined ? known.name : readName(typed);
  if (name === known?.name) return { player: id, row };
  await db
    .insertInto('room_players')
    .values({ room: row.id, id, name, token_hash: hash, is_removed: 0 })
    .onConflict((conflict) => conflict.columns(['room', 'id']).doUpdateSet({ name }))
    .execute();
  return { player: id, row: await revise(db, row) };
}
