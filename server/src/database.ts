import type { FastifyBaseLogger } from 'fastify';
import { Kysely, Migrator, PostgresDialect, type LogEvent } from 'kysely';
import { createPool } from './database/postgres.js';
import { sqliteDialect } from './database/sqlite-dialect.js';
import { SqliteFile } from './database/sqlite-file.js';
import { migrationsFor } from './migrations/index.js';
import { SettingsError } from './refusal.js';

export type Dialect = 'sqlite' | 'postgres';

export interface Database {
  dialect: Dialect;
  /** A feature names its own tables: `db.withTables<Tables>()`. Times are milliseconds since 1970. */
  db: Kysely<object>;
  /** When the disk last refused a query, by `performance.now()`. */
  diskFailedAt?: number;
  /** Call after deleting something private, outside any transaction, so that SQLite's log keeps no copy. */
  scrub(): Promise<void>;
}

/** SQLite's codes, and PostgreSQL's for a full and a faulty disk. */
const DISK_FAILURE = /^(SQLITE_(FULL|IOERR)|53100$|58030$)/;

async function migrate(
  db: Kysely<object>,
  dialect: Dialect,
  log: FastifyBaseLogger,
): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(dialect) };
  const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
  for (const { migrationName } of results) log.info({ migrationName }, 'Migrated');
}

function causeOf({ message, code }: NodeJS.ErrnoException): string {
  if (/corrupted migrations/.test(message)) return 'a newer release has upgraded it';
  if (!/certificate/.test(message)) return message || `${code}`;
  return `${message}. End it with ?sslmode=verify-full&sslrootcert= and the path of your host's CA certificate.`;
}

/** Opens the database, and brings its tables up to this release. */
export async function openDatabase(url: string, log: FastifyBaseLogger): Promise<Database> {
  const scheme = /^(\w{2,}):\/\//.exec(url)?.[1];
  if (scheme && !/^postgres(ql)?$/.test(scheme)) {
    throw new SettingsError(
      `DATABASE_URL begins with ${scheme}://. It accepts a file's path, or postgres://…`,
    );
  }
  const onPostgres = (isPatient: boolean): PostgresDialect =>
    new PostgresDialect({ pool: createPool(url, log, { isPatient }) });
  let database: Database | undefined;
  const noteDiskFailure = (event: LogEvent): void => {
    const code = event.level === 'error' && (event.error as NodeJS.ErrnoException).code;
    if (code && DISK_FAILURE.test(code)) database!.diskFailedAt = performance.now();
  };
  try {
    const file = scheme ? undefined : new SqliteFile(url, log);
    const dialect = file ? sqliteDialect(file) : onPostgres(false);
    database = {
      dialect: file ? 'sqlite' : 'postgres',
      db: new Kysely({ dialect, log: noteDiskFailure }),
      scrub: async () => file?.scrub(),
    };
    if (file) await migrate(database.db, 'sqlite', log);
    else {
      const patient = new Kysely<object>({ dialect: onPostgres(true) });
      await migrate(patient, 'postgres', log).finally(() => patient.destroy());
    }
    await database.scrub();
    return database;
  } catch (error) {
    await database?.db.destroy();
    // A PostgreSQL address holds a password.
    const name = scheme ? 'The database at DATABASE_URL' : `The database ${url}`;
    throw new SettingsError(`${name} cannot be opened: ${causeOf(error as Error)}`);
  }
}
