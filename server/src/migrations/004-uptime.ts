import { sql, type Kysely } from 'kysely';

/** `uptime.ts` says what the columns mean. */
export async function uptime(db: Kysely<object>): Promise<void> {
  await db.schema
    .createTable('server_runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('began_at', 'bigint', (column) => column.notNull())
    .addColumn('seen_at', 'bigint', (column) => column.notNull())
    .execute();
  // The past counts as up, or every contest that has closed would take entries again.
  await sql`insert into server_runs values ('before', 0, ${Date.now()})`.execute(db);
  // These hashes had no key, so each address could be worked out.
  await sql`update rooms set creator = ''`.execute(db);
}
