import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** `contests/tables.ts` says what the columns mean. */
export async function details({ schema }: Kysely<object>): Promise<void> {
  await schema
    .createTable('contest_details')
    .addColumn('contest', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('fields', 'text')
    .addColumn('given_at', 'bigint')
    .addColumn('consent', 'text')
    .addColumn('consented_at', 'bigint')
    .addPrimaryKeyConstraint('contest_details_key', ['contest', 'player'])
    .addForeignKeyConstraint(
      'contest_details_player',
      ['contest', 'player'],
      'contest_players',
      ['contest', 'player'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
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
}
