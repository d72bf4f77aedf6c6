import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** `contests/tables.ts` says what the columns mean. */
export async function prizes(db: Kysely<object>): Promise<void> {
  const { schema } = db;
  const table = (name: string, ...key: string[]): CreateTableBuilder<string, string> =>
    key
      .reduce(
        (made, column) => made.addColumn(column, 'text', required),
        schema.createTable(name) as CreateTableBuilder<string, string>,
      )
      .addPrimaryKeyConstraint(`${name}_key`, key);

  await table('contest_rules', 'contest')
    .addColumn('rules', 'text', required)
    .addColumn('clock', 'text', required)
    .execute();
  await table('contest_owed', 'contest', 'player')
    .addColumn('reason', 'text', required)
    .addColumn('won_at', 'bigint', required)
    .addForeignKeyConstraint(
      'contest_owed_player',
      ['contest', 'player'],
      'contest_players',
      ['contest', 'player'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
  await table('contest_erased', 'contest', 'player')
    .addColumn('had_prize', 'integer', required)
    .execute();
  await table('contest_claims', 'contest', 'day', 'address')
    .addColumn('count', 'integer', required)
    .execute();
  for (const name of ['contest_entries', 'contest_bests']) {
    await schema
      .alterTable(name)
      .addColumn('is_slow', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  }

  // These hashes had no key. PostgreSQL keeps the bytes of a column that is only dropped.
  await schema.dropIndex('contest_codes_by_day').execute();
  await sql`update contest_codes set address = '' where address <> ''`.execute(db);
  await schema.alterTable('contest_codes').dropColumn('address').execute();
  for (const [name, ...columns] of [
    ['contest_codes_by_day', 'contest', 'day', 'position'],
    ['contest_codes_by_code', 'code'],
  ])
    await schema.createIndex(name).on('contest_codes').columns(columns).execute();
}
