import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** `contests/tables.ts` says what the columns mean. */
export async function details(db: Kysely<object>, dialect: string): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('contest_details')
    .addColumn('contest', 'text', required)
    .addColumn('player', 'text')
    .addColumn('fields', 'text')
    .addColumn('given_at', 'bigint')
    .addColumn('consent', 'text')
    .addColumn('consented_at', 'bigint')
    .addUniqueConstraint('contest_details_key', ['contest', 'player'])
    .addForeignKeyConstraint(
      'contest_details_player',
      ['contest', 'player'],
      'contest_players',
      ['contest', 'player'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
  // PostgreSQL's statistics would keep a sample of the values, which no erasing reaches.
  if (dialect === 'postgres')
    await sql`alter table contest_details alter column fields set statistics 0`.execute(db);
  await schema
    .createIndex('contest_details_by_time')
    .on('contest_details')
    .columns(['contest', 'given_at'])
    .execute();
  await schema
    .createTable('contest_retention')
    .addColumn('contest', 'text', (column) => column.primaryKey())
    .addColumn('keep_days', 'integer', required)
    .addColumn('closes', 'bigint')
    .execute();
  await schema
    .alterTable('contest_entries')
    .addColumn('is_unfinished', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
