import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** `contests/tables.ts` says what the columns mean. */
export async function contests({ schema }: Kysely<object>): Promise<void> {
  const table = (name: string): CreateTableBuilder<string, string> =>
    schema.createTable(name).addColumn('contest', 'text', required);
  const ofPlayer = (name: string): CreateTableBuilder<string, string> =>
    table(name)
      .addColumn('player', 'text', required)
      .addForeignKeyConstraint(
        `${name}_player`,
        ['contest', 'player'],
        'contest_players',
        ['contest', 'player'],
        (key) => key.onDelete('cascade'),
      );
  const withResult = (name: string): CreateTableBuilder<string, string> =>
    ofPlayer(name)
      .addColumn('score', 'bigint', required)
      .addColumn('moves', 'bigint', required)
      .addColumn('time_ms', 'bigint', required)
      .addColumn('entered_at', 'bigint', required);
  const index = (name: string, on: string, columns: string[]): Promise<void> =>
    schema.createIndex(name).on(on).columns(columns).execute();

  await table('contest_players')
    .addColumn('player', 'text', required)
    .addColumn('name', 'text')
    .addColumn('is_hidden', 'integer', required)
    .addColumn('dealt_at', 'bigint', required)
    .addPrimaryKeyConstraint('contest_players_key', ['contest', 'player'])
    .execute();
  await ofPlayer('contest_rounds')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seed', 'text', required)
    .addColumn('dealt_at', 'bigint', required)
    .addColumn('arrived_at', 'bigint')
    .addColumn('record_hash', 'text')
    .execute();
  await index('contest_rounds_by_player', 'contest_rounds', ['contest', 'player']);
  await withResult('contest_entries')
    .addColumn('round', 'text', (column) => column.primaryKey())
    .addColumn('record_hash', 'text', required)
    .addColumn('is_win', 'integer', required)
    .addColumn('place', 'integer')
    .addColumn('prize', 'text')
    .execute();
  await index('contest_entries_by_player', 'contest_entries', ['contest', 'player']);
  await index('contest_entries_by_time', 'contest_entries', ['contest', 'entered_at', 'round']);
  await withResult('contest_bests')
    .addColumn('period', 'text', required)
    .addColumn('first', 'bigint', required)
    .addPrimaryKeyConstraint('contest_bests_key', ['contest', 'player', 'period'])
    .execute();
  const order = ['first', 'time_ms', 'entered_at', 'player'];
  await index('contest_bests_in_order', 'contest_bests', ['contest', 'period', ...order]);
  await ofPlayer('contest_prizes')
    .addColumn('prize', 'text', required)
    .addPrimaryKeyConstraint('contest_prizes_key', ['contest', 'player'])
    .execute();
  await table('contest_codes')
    .addColumn('code', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('day', 'text', required)
    .addColumn('address', 'text', required)
    .addPrimaryKeyConstraint('contest_codes_key', ['contest', 'code'])
    .execute();
  await index('contest_codes_by_day', 'contest_codes', ['contest', 'day', 'address', 'position']);
  await table('contest_days')
    .addColumn('day', 'text', required)
    .addColumn('seed', 'text', required)
    .addPrimaryKeyConstraint('contest_days_key', ['contest', 'day'])
    .execute();
}
