import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { CompiledQuery, QueryResult } from 'kysely';
import Sqlite from 'libsql';

/** How long a write waits for another program's lock. */
const PATIENCE_MS = 5000;
const RETRY_MS = 5;
/** After this long without a write, the log is emptied into the file. */
const QUIET_MS = 1000;

const isBusy = (error: unknown): boolean =>
  /^SQLITE_BUSY/.test(`${(error as NodeJS.ErrnoException).code}`);

function connect(path: string): Sqlite.Database {
  const connection = new Sqlite(path);
  // With `full`, what has been acknowledged survives a power cut too.
  connection.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal;
    pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on`);
  return connection;
}

function run<Row>(on: Sqlite.Database, { sql, parameters }: CompiledQuery): QueryResult<Row> {
  const statement = on.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) as Row[] };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

/**
 * One SQLite file, used in the way that `libsql` needs. It never resets a statement that met a lock,
 * which spoils the connection, and its `close()` leaves the data in the write-ahead log.
 */
export class SqliteFile {
  readonly #writer: Sqlite.Database;
  /** Reads have a connection of their own, so that they never wait for a write. */
  #reader: Sqlite.Database;
  #lastTurn: Promise<void> = Promise.resolve();
  /** Set from a scrub until the log has been emptied, which a backup under way can put off. */
  #isScrubOwed = false;
  readonly #quiet: NodeJS.Timeout;

  constructor(
    readonly path: string,
    readonly log: FastifyBaseLogger,
  ) {
    mkdirSync(dirname(path), { recursive: true });
    this.#writer = connect(path);
    // SQLite's own wait would hold up the whole process.
    this.#writer.exec('pragma busy_timeout = 0');
    this.#reader = connect(path);
    this.#quiet = setTimeout(() => void this.scrub(), QUIET_MS).unref();
  }

  read<Row>(query: CompiledQuery): QueryResult<Row> {
    try {
      return run(this.#reader, query);
    } catch (error) {
      if (isBusy(error)) {
        this.#reader.close();
        this.#reader = connect(this.path);
      }
      throw error;
    }
  }

  /** Takes the write lock first, so that no statement finds the file locked. Resolves to a function that rolls back and unlocks. */
  async begin(): Promise<() => void> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    const endTurn = await this.#takeTurn();
    for (;;) {
      try {
        this.#writer.exec('begin immediate');
        return () => this.#end(endTurn);
      } catch (error) {
        if (isBusy(error) && performance.now() < giveUpAt) await sleep(RETRY_MS);
        else {
          endTurn();
          throw error;
        }
      }
    }
  }

  write<Row>(query: CompiledQuery): QueryResult<Row> {
    // A full disk undoes a transaction by itself.
    if (!this.#writer.inTransaction) throw new Error('The transaction has been undone.');
    return run(this.#writer, query);
  }

  /** Moves the log into the file and empties it: the file is then whole, and what was deleted is in neither. */
  async scrub(): Promise<void> {
    const endTurn = await this.#takeTurn();
    try {
      if (!this.#writer.open) return;
      this.#isScrubOwed = true;
      const [{ busy }] = this.#writer.pragma('wal_checkpoint(truncate)') as [{ busy: number }];
      this.#isScrubOwed = !!busy;
    } catch (error) {
      this.log.warn(error, "The database's log could not be moved into its file");
    } finally {
      if (this.#isScrubOwed) this.#quiet.refresh();
      endTurn();
    }
  }

  async close(): Promise<void> {
    await this.scrub();
    clearTimeout(this.#quiet);
    this.#reader.close();
    this.#writer.close();
  }

  #end(endTurn: () => void): void {
    try {
      if (this.#writer.inTransaction) this.#writer.exec('rollback');
    } finally {
      if (!this.#isScrubOwed) this.#quiet.refresh();
      endTurn();
    }
  }

  /** Resolves, once the writer is free, to the function that frees it again. */
  #takeTurn(): Promise<() => void> {
    const before = this.#lastTurn;
    let endTurn: () => void;
    this.#lastTurn = new Promise((resolve) => (endTurn = resolve));
    return before.then(() => endTurn);
  }
}
