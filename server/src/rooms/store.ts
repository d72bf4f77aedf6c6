import type { Kysely } from 'kysely';
import { HOST } from '../../../src/engine/room-protocol.js';
import { Refusal } from '../refusal.js';
import { hashOf, newToken } from '../tokens.js';
import type { PlayerRow, RoomRow, RoomTables } from './tables.js';
import type { Upload } from './upload.js';

export type Db = Kysely<RoomTables>;

export interface Quotas {
  days: number;
  perAddress: number;
  megabytes: number;
}

const DAY_MS = 86_400_000;

export const noSuchRoom = (): Refusal =>
  new Refusal(404, 'gone', 'There is no such room. It may have been deleted, or have expired.');

/** The rooms as the database has them. Every change holds its room's row until it is committed. */
export class Store {
  constructor(
    readonly db: Db,
    readonly quotas: Quotas,
  ) {}

  /** A room that was last used before this has expired. */
  get #cutoff(): number {
    return Math.round(Date.now() - this.quotas.days * DAY_MS);
  }

  /** Runs `work` in a transaction that no other process can enter for this room. */
  locked<T>(id: string, work: (db: Db, row: RoomRow) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(async (db) => {
      const row = await db
        .updateTable('rooms')
        .set({ used_at: Date.now() })
        .where('id', '=', id)
        .where('used_at', '>=', this.#cutoff)
        .returningAll()
        .executeTakeFirst();
      if (!row) throw noSuchRoom();
      return work(db, row);
    });
  }

  /** Those of the rooms that still exist. */
  rows(ids: string[]): Promise<RoomRow[]> {
    const query = this.db.selectFrom('rooms').selectAll();
    return query.where('id', 'in', ids).where('used_at', '>=', this.#cutoff).execute();
  }

  async player(room: string, token: string): Promise<PlayerRow | undefined> {
    if (!(await this.rows([room])).length) throw noSuchRoom();
    return this.db
      .selectFrom('room_players')
      .selectAll()
      .where('room', '=', room)
      .where('token_hash', '=', hashOf(token))
      .where('is_removed', '=', 0)
      .executeTakeFirst();
  }

  create(address: string, name: string, upload: Upload): Promise<{ room: string; token: string }> {
    const [room, token, creator, now] = [newToken(), newToken(), hashOf(address), Date.now()];
    const { length, bytes } = upload;
    return this.db.transaction().execute(async (db) => {
      const flags = { round: 1, revision: 0, is_closed: 0, allows_help: 0 };
      const row = { id: room, creator, length, bytes, moved_at: now, used_at: now, ...flags };
      await db.insertInto('rooms').values(row).execute();
      await this.#checkAddress(db, creator);
      await this.#checkSpace(db);
      await db
        .insertInto('room_puzzles')
        .values({ room, ...upload.row })
        .execute();
      const host = { room, id: HOST, name, token_hash: hashOf(token), is_removed: 0 };
      await db.insertInto('room_players').values(host).execute();
      return { room, token };
    });
  }

  /** The last puzzle goes, with its photo. */
  replacePuzzle(id: string, { row: puzzle, length, bytes }: Upload): Promise<void> {
    return this.locked(id, async (db, row) => {
      await db.deleteFrom('room_moves').where('room', '=', id).execute();
      await db.updateTable('room_puzzles').set(puzzle).where('room', '=', id).execute();
      await revise(db, row, { round: row.round + 1, length, bytes, moved_at: Date.now() });
      if (bytes > row.bytes) await this.#checkSpace(db);
    });
  }

  removePlayer(room: string, player: number): Promise<void> {
    return this.locked(room, async (db, row) => {
      const query = db.updateTable('room_players').set({ is_removed: 1 });
      await query.where('room', '=', room).where('id', '=', player).execute();
      await revise(db, row);
    });
  }

  async delete(id: string): Promise<void> {
    await this.db.deleteFrom('rooms').where('id', '=', id).execute();
  }

  async deleteExpired(): Promise<void> {
    await this.db.deleteFrom('rooms').where('used_at', '<', this.#cutoff).execute();
  }

  async #checkAddress(db: Db, creator: string): Promise<void> {
    const { perAddress } = this.quotas;
    const query = db.selectFrom('rooms').select('id').where('creator', '=', creator);
    if ((await query.where('used_at', '>=', this.#cutoff).execute()).length > perAddress)
      throw new Refusal(429, 'rooms', `You have ${perAddress} rooms already. Delete one first.`);
  }

  async #checkSpace(db: Db): Promise<void> {
    const query = db.selectFrom('rooms').select(({ fn }) => fn.sum<number>('bytes').as('bytes'));
    if ((await query.executeTakeFirstOrThrow()).bytes > this.quotas.megabytes * 1024 * 1024)
      throw new Refusal(413, 'storage', 'The server has no space for another puzzle.');
  }
}

/** Notes a change that is no move, in a locked room, so that every process reads it afresh. */
export async function revise(db: Db, row: RoomRow, changes?: Partial<RoomRow>): Promise<RoomRow> {
  const values = { ...changes, revision: row.revision + 1 };
  await db.updateTable('rooms').set(values).where('id', '=', row.id).execute();
  return { ...row, ...values };
}
