import type { WorkerPool } from '../workers/pool.js';
import { readCheckpoint, type Checkpoint, type OpenPuzzle } from './checkpoint.js';
import { isShortReplay } from './costs.js';
import { readMoves } from './moves.js';
import type { Pace } from './pace.js';
import type { Start } from './replay.js';
import { noSuchRoom, type Store } from './store.js';
import type { RoomRow } from './tables.js';
import { Turns, busy } from './turns.js';

/** The rooms' checkpoints in the database. Each method is for the puzzle of its row's round. */
export class Checkpoints {
  readonly #replays = new Turns();

  constructor(
    readonly store: Store,
    readonly workers: WorkerPool,
    readonly pace: Pace,
  ) {}

  /** Has a worker replay what a killed server or an earlier release left without a checkpoint. */
  bringUpTo(row: RoomRow): Promise<void> {
    return this.#replays.take(row.id, async () => {
      const stored = await this.#find(row).select(['length', 'work']).executeTakeFirst();
      if (stored && isShortReplay(stored, row)) return;
      const { start, pages } = await this.pace.run(row, () => this.#readForReplay(row));
      const checkpoint = await this.workers.run('replayRoom', start, pages);
      await this.pace.run(row, () => this.save(row, checkpoint));
    });
  }

  async open(row: RoomRow): Promise<OpenPuzzle> {
    // If there is none, the next puzzle has just begun. `busy` makes the page ask again.
    const { state } = await this.#find(row).select('state').executeTakeFirstOrThrow(busy);
    return readCheckpoint(new Uint8Array(state));
  }

  /** Keeps the stored one, if that is as new. */
  save({ id, round }: RoomRow, checkpoint: Checkpoint): Promise<void> {
    return this.store.locked(id, async (db, row) => {
      const before = await db
        .selectFrom('room_checkpoints')
        .select(({ fn }) => ['length', fn<number>('length', ['state']).as('bytes')])
        .where('room', '=', id)
        .executeTakeFirst();
      if (row.round !== round || (before && before.length >= checkpoint.length)) return;
      const bytes = row.bytes + checkpoint.state.length - (before?.bytes ?? 0);
      // An earlier release did not count a room's work.
      const work = Math.max(row.work, checkpoint.work);
      await db.deleteFrom('room_checkpoints').where('room', '=', id).execute();
      await db
        .insertInto('room_checkpoints')
        .values({ room: id, round, ...checkpoint })
        .execute();
      await db.updateTable('rooms').set({ bytes, work }).where('id', '=', id).execute();
    });
  }

  #find({ id, round }: RoomRow) {
    const query = this.store.db.selectFrom('room_checkpoints');
    return query.where('room', '=', id).where('round', '=', round);
  }

  async #readForReplay(row: RoomRow): Promise<{ start: Start; pages: string[] }> {
    const saved = await this.#find(row).select(['length', 'state']).executeTakeFirst();
    const start = saved ? { state: new Uint8Array(saved.state) } : await this.#readPuzzle(row);
    const pages: string[] = [];
    for await (const entries of readMoves(
      this.store.db,
      row,
      saved?.length ?? (await this.#sharedLength(row)),
    ))
      pages.push(JSON.stringify(entries));
    return { start, pages };
  }

  async #readPuzzle({ id }: RoomRow): Promise<Start> {
    const { puzzle, photo_type } = await this.store.db
      .selectFrom('room_puzzles')
      .select(['puzzle', 'photo_type'])
      .where('room', '=', id)
      .executeTakeFirstOrThrow(noSuchRoom);
    return { puzzle, hasPhoto: !!photo_type };
  }

  /** The inputs that a puzzle came with have no rows. */
  async #sharedLength({ id, length }: RoomRow): Promise<number> {
    const query = this.store.db.selectFrom('room_moves').select('position').where('room', '=', id);
    return (await query.orderBy('position').limit(1).executeTakeFirst())?.position ?? length;
  }
}
