import { sql, type Kysely } from 'kysely';

/** Where Socket.IO's adapter puts a message that is too long for a notification. */
export async function sockets(db: Kysely<object>, dialect: string): Promise<void> {
  if (dialect !== 'postgres') return;
  await db.schema
    .createTable('socket_io_attachments')
    .addColumn('id', 'bigserial', (column) => column.primaryKey())
    .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
    .addColumn('payload', 'bytea')
    .execute();
}
