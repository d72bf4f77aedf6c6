import type { Kysely } from 'kysely';
import { HOST } from '../../../src/engine/room-protocol.js';
import type { Database } from '../database.js';
import { Refusal } from '../refusal.js';
import { DAY_MS } from '../time.js';
import { hashOf, newToken } from '../tokens.js';
import type { Checkpoint } from './checkpoint.js';
import { LIMITS } from './limits.js';
import type { Owner } from './pace.js';
import { Space } from './space.js';
import type { PlayerRow, RoomRow, RoomTables } from './tables.js';
import type { Upload } from './upload.js';

export type Db = Kysely<RoomTables>;

interface Quotas {
  days: number;
  perAddress: number;
  megabytes: number;
}

export interface NewPuzzle extends Pick<Upload, 'photo'> {
  puzzle: string;
  checkpoint: Checkpoint;
}

export const noSuchRoom = (): Refusal =>
  new Refusal(404, 'gone', 'There is no such room. It may have been deleted, or have expired.');

/** The rooms as the database has them. Every change holds its room's row until it is committed. */
export class Store {
  readonly db: Db;
  readonly #space: Space;

  constructor(
    readonly database: Database,
    readonly quotas: Quotas,
  ) {
    this.db = database.db.withTables<RoomTables>();
    this.#space = new Space(this.db, quotas.megabytes * 1024 * 1024);
  }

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

  async row(id: string): Promise<RoomRow> {
    const [row] = await this.rows([id]);
    if (!row) throw noSuchRoom();
    return row;
  }

  player(room: string, token: string): Promise<PlayerRow | undefined> {
    return this.db
      .selectFrom('room_players')
      .selectAll()
      .where('room', '=', room)
      .where('token_hash', '=', hashOf(token))
      .where('is_removed', '=', 0)
      .executeTakeFirst();
  }

  /** Refuses a maker who may have no further room. */
  async checkRooms(owner: Owner, db = this.db): Promise<void> {
    const limits = { client: LIMITS.roomsPerClient, creator: this.quotas.perAddress };
    for (const [column, most] of Object.entries(limits) as [keyof typeof limits, number][]) {
      if (!owner[column]) continue;
      const { count } = await db
        .selectFrom('rooms')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where(column, '=', owner[column])
        .where('used_at', '>=', this.#cutoff)
        .executeTakeFirstOrThrow();
      const who = column === 'client' ? 'You have' : 'Your network has';
      if (count >= most)
        throw new Refusal(429, 'rooms', `${who} ${most} rooms already. Delete one first.`);
    }
  }

  /** Resolves to the host's token. */
  async create(owner: Owner, name: string, puzzle: NewPuzzle): Promise<string> {
    const [room, token, sizes] = [owner.id, newToken(), sizesOf(puzzle)];
    const insert = async (db: Db): Promise<void> => {
      await this.checkRooms(owner, db);
      const flags = { round: 1, revision: 0, is_closed: 0, allows_help: 0 };
      const row = { ...owner, ...sizes, ...flags, moved_at: Date.now(), used_at: Date.now() };
      await db.insertInto('rooms').values(row).execute();
      await insertPuzzle(db, row, puzzle);
      const host = { room, id: HOST, name, token_hash: hashOf(token), is_removed: 0 };
      await db.insertInto('room_players').values(host).execute();
    };
    await this.#space.use(sizes.bytes, () => this.db.transaction().execute(insert));
    return token;
  }

  /** The last puzzle goes, with its photo. */
  async replacePuzzle(id: string, puzzle: NewPuzzle): Promise<void> {
    const sizes = sizesOf(puzzle);
    const replace = async (db: Db, row: RoomRow): Promise<void> => {
      for (const table of ['room_moves', 'room_checkpoints', 'room_puzzles'] as const)
        await db.deleteFrom(table).where('room', '=', id).execute();
      const next = await revise(db, row, { ...sizes, round: row.round + 1, moved_at: Date.now() });
      await insertPuzzle(db, next, puzzle);
    };
    await this.#space.use(sizes.bytes - (await this.row(id)).bytes, () => this.locked(id, replace));
    await this.database.scrub();
  }

  removePlayer(room: string, player: number): Promise<void> {
    return this.locked(room, async (db, row) => {
      const query = db.updateTable('room_players').set({ is_removed: 1 });
      await query.where('room', '=', room).where('id', '=', player).execute();
      await revise(db, row);
    });
  }

  async delete({ id, bytes }: RoomRow): Promise<void> {
    await this.#space.use(-bytes, () => this.db.deleteFrom('rooms').where('id', '=', id).execute());
    await this.database.scrub();
  }

  /** They are safe to delete, since no process can use an expired room again. */
  expired(): Promise<RoomRow[]> {
    return this.db.selectFrom('rooms').selectAll().where('used_at', '<', this.#cutoff).execute();
  }
}

function sizesOf({
  puzzle,
  checkpoint,
  photo,
}: NewPuzzle): Pick<RoomRow, 'length' | 'work' | 'bytes'> {
  const { length, work, state } = checkpoint;
  return {
    length,
    work,
    bytes: Buffer.byteLength(puzzle) + state.length + (photo?.bytes.length ?? 0),
  };
}

async function insertPuzzle(db: Db, { id: room, round }: RoomRow, given: NewPuzzle): Promise<void> {
  const { puzzle, checkpoint, photo } = given;
  const row = { room, puzzle, photo_type: photo?.type ?? null, photo: photo?.bytes ?? null };
  await db.insertInto('room_puzzles').values(row).execute();
  await db
    .insertInto('room_checkpoints')
    .values({ room, round, ...checkpoint })
    .execute();
}

/** Notes a change that is no move, in a locked room, so that every process reads it afresh. */
export async function revise(db: Db, row: RoomRow, changes?: Partial<RoomRow>): Promise<RoomRow> {
  const values = { ...changes, revision: row.revision + 1 };
  await db.updateTable('rooms').set(values).where('id', '=', row.id).execute();
  return { ...row, ...values };
}
