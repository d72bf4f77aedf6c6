import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('rooms.id').onDelete('cascade');

/** `rooms/tables.ts` says what the columns mean. */
export async function rooms({ schema }: Kysely<object>, dialect: string): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('creator', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('length', 'integer', required)
    .addColumn('revision', 'integer', required)
    .addColumn('is_closed', 'integer', required)
    .addColumn('allows_help', 'integer', required)
    .addColumn('bytes', 'bigint', required)
    .addColumn('moved_at', 'bigint', required)
    .addColumn('used_at', 'bigint', required)
    .execute();
  await schema.createIndex('rooms_by_creator').on('rooms').column('creator').execute();
  await schema
    .createTable('room_puzzles')
    .addColumn('room', 'text', (column) => ofRoom(column).primaryKey())
    .addColumn('puzzle', 'text', required)
    .addColumn('checkpoint', 'text')
    .addColumn('photo_type', 'text')
    .addColumn('photo', dialect === 'postgres' ? 'bytea' : 'blob')
    .execute();
  await schema
    .createTable('room_players')
    .addColumn('room', 'text', ofRoom)
    .addColumn('id', 'integer', required)
    .addColumn('token_hash', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('is_removed', 'integer', required)
    .addPrimaryKeyConstraint('room_players_key', ['room', 'id'])
    .execute();
  await schema
    .createTable('room_moves')
    .addColumn('room', 'text', ofRoom)
    .addColumn('position', 'integer', required)
    .addColumn('player', 'integer', required)
    .addColumn('sender', 'text', required)
    .addColumn('serial', 'integer', required)
    .addColumn('input', 'text', required)
    .addPrimaryKeyConstraint('room_moves_key', ['room', 'position'])
    .execute();
}
