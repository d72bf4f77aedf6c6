/** Kysely on a `SqliteFile`. */
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { SqliteFile } from './sqlite-file.js';

const COMMIT = CompiledQuery.raw('commit');

/** One query's use of the file, or one transaction's. */
class Use implements DatabaseConnection {
  /** Set in a transaction. */
  end?: () => void;

  constructor(readonly file: SqliteFile) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { file } = this;
    if (this.end) return file.write(query);
    if (/^\s*select\b/i.test(query.sql)) return file.read(query);
    const end = await file.begin();
    try {
      const result = file.write<Row>(query);
      file.write(COMMIT);
      return result;
    } finally {
      end();
    }
  }

  streamQuery(): never {
    throw new Error('Read a long table a page at a time.');
  }
}

/** Runs migrations in a transaction, since one that stopped halfway would block every start. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: SqliteFile): Dialect {
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Use(file),
    beginTransaction: async (use: Use) => void (use.end = await file.begin()),
    commitTransaction: async (use) => void (await use.executeQuery(COMMIT)),
    // `releaseConnection` follows at once, and rolls back.
    rollbackTransaction: async () => {},
    releaseConnection: async (use: Use) => use.end?.(),
    destroy: () => file.close(),
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
