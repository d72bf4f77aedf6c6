import { sql, type Kysely } from 'kysely';

/** `rooms/tables.ts` says what the columns mean. */
export async function roomCheckpoints(db: Kysely<object>, dialect: string): Promise<void> {
  const { schema } = db;
  // In a table of their own, since SQLite writes a whole row anew, photo and all.
  await schema
    .createTable('room_checkpoints')
    .addColumn('room', 'text', (column) =>
      column.notNull().references('rooms.id').onDelete('cascade').primaryKey(),
    )
    .addColumn('round', 'integer', (column) => column.notNull())
    .addColumn('length', 'integer', (column) => column.notNull())
    .addColumn('work', 'bigint', (column) => column.notNull())
    .addColumn('state', dialect === 'postgres' ? 'bytea' : 'blob', (column) => column.notNull())
    .execute();
  // The old ones do not say what each player has spent. The moves do, when a room is next opened.
  await sql`update rooms set bytes = bytes - coalesce(
    (select length(checkpoint) from room_puzzles where room = rooms.id), 0)`.execute(db);
  await schema.alterTable('room_puzzles').dropColumn('checkpoint').execute();
  await schema
    .alterTable('rooms')
    .addColumn('work', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .alterTable('rooms')
    .addColumn('client', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await schema.createIndex('rooms_by_client').on('rooms').column('client').execute();
}
