import { HOST, type JoinRequest } from '../../../src/engine/room-protocol.js';
import { readName } from '../names.js';
import { Refusal } from '../refusal.js';
import { hashOf } from '../tokens.js';
import { LIMITS } from './limits.js';
import { revise, type Db } from './store.js';
import type { PlayerRow, RoomRow } from './tables.js';

/** Finds or adds a token's player, in a locked room. `here` are those in it now. */
export async function admit(
  db: Db,
  row: RoomRow,
  players: PlayerRow[],
  here: Set<number>,
  { token, name: typed }: JoinRequest,
): Promise<{ player: number; row: RoomRow }> {
  const hash = hashOf(token);
  const known = players.find(({ token_hash }) => token_hash === hash);
  if (known?.is_removed) throw new Refusal(403, 'removed', 'The host has removed you.');
  if (!known && row.is_closed) throw new Refusal(403, 'closed', 'The room is closed to newcomers.');
  const id = known?.id ?? players.length + 1;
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
