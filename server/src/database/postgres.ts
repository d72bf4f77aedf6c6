import type { Socket } from 'node:net';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';

/** A connection that owes an answer, or holds a transaction open, is ended after this much silence. */
const SILENCE_MS = 10_000;

/** `pg` would wait for ever, and its own `query_timeout` gives the stuck connection back to the pool. */
async function watch(client: pg.ClientBase): Promise<void> {
  const inside = client as pg.Client & { readyForQuery: boolean };
  const socket = inside.connection.stream as Socket;
  socket.setTimeout(SILENCE_MS).on('timeout', () => {
    // Only the connection that listens for notifications is idle for this long, and it is pinged.
    if (inside.readyForQuery) client.query('select 1').catch(() => {});
    else socket.destroy(new Error(`The database was silent for ${SILENCE_MS / 1000} seconds.`));
  });
  // PostgreSQL must give up on a silent connection too, to free its locks.
  await client.query(
    `set idle_in_transaction_session_timeout = ${SILENCE_MS}; set statement_timeout = ${SILENCE_MS}`,
  );
}

/** A lost connection is logged, and the next query makes a new one. A patient pool lets a query take any time. */
export function createPool(
  url: string,
  log: FastifyBaseLogger,
  { max = 10, isPatient = false } = {},
): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: SILENCE_MS,
    idleTimeoutMillis: SILENCE_MS * 0.8,
    keepAlive: true,
    max,
    async onConnect(client): Promise<void> {
      client.on('error', ({ message }) => log.warn({ message }, 'A database connection was lost'));
      if (!isPatient) await watch(client);
    },
    types: {
      // Times and counts are far below 2 ** 53, and SQLite gives them as numbers too.
      getTypeParser: (id, format) =>
        id === pg.types.builtins.INT8 || id === pg.types.builtins.NUMERIC
          ? Number
          : pg.types.getTypeParser(id, format as 'text'),
    },
  });
  return pool.on('error', () => {});
}
