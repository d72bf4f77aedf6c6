import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { Kysely, Migrator, PostgresDialect, SqliteDialect, sql, type SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { migrationsFor } from './migrations/index.js';
import { SettingsError } from './refusal.js';

export type Dialect = 'sqlite' | 'postgres';

export interface Database {
  dialect: Dialect;
  /** A feature names its own tables: `db.withTables<Tables>()`. Times are milliseconds since 1970. */
  db: Kysely<object>;
}

/** A lost connection is logged, and the next query makes a new one. */
export function createPool(url: string, log: FastifyBaseLogger, max = 10): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    max,
    types: {
      // Times and counts are far below 2 ** 53, and SQLite gives them as numbers too.
      getTypeParser: (id, format) =>
        id === pg.types.builtins.INT8 || id === pg.types.builtins.NUMERIC
          ? Number
          : pg.types.getTypeParser(id, format as 'text'),
    },
  });
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn({ message }, 'A database connection was lost')),
  );
  return pool;
}

function openSqlite(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path);
  // With `full`, what has been acknowledged survives a power cut too.
  sqlite.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal;
    pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on`);
  return sqlite as unknown as SqliteDatabase;
}

/** Opens the database, and brings its tables up to this release. */
export async function openDatabase(url: string, log: FastifyBaseLogger): Promise<Database> {
  const scheme = /^(\w{2,}):\/\//.exec(url)?.[1];
  if (scheme && !/^postgres(ql)?$/.test(scheme)) {
    throw new SettingsError(
      `DATABASE_URL begins with ${scheme}://. It accepts a file's path, or postgres://…`,
    );
  }
  const dialect = scheme ? 'postgres' : 'sqlite';
  let db: Kysely<object> | undefined;
  try {
    db = new Kysely({
      dialect: scheme
        ? new PostgresDialect({ pool: createPool(url, log) })
        : new SqliteDialect({ database: openSqlite(url) }),
    });
    const provider = { getMigrations: async () => migrationsFor(dialect) };
    // Kysely opens a transaction for PostgreSQL alone. Half a migration would block every start.
    if (!scheme) await sql`begin immediate`.execute(db);
    const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
    if (!scheme) await sql`commit`.execute(db);
    for (const { migrationName } of results) log.info({ migrationName }, 'Migrated');
    return { dialect, db };
  } catch (error) {
    await db?.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = /corrupted migrations/.test(message)
      ? 'a newer release has upgraded it'
      : message || code;
    // A PostgreSQL address holds a password.
    const name = scheme ? 'The database at DATABASE_URL' : `The database ${url}`;
    throw new SettingsError(`${name} cannot be opened: ${cause}`);
  }
}
