import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAdapter } from '@socket.io/postgres-adapter';
import type { FastifyBaseLogger } from 'fastify';
import type pg from 'pg';
import type { Server } from 'socket.io';
import { createPool } from './database/postgres.js';

/** Connects the processes that share a PostgreSQL. Resolves to the pool, which the caller ends. */
export async function joinProcesses(
  io: Server,
  databaseUrl: string,
  log: FastifyBaseLogger,
): Promise<pg.Pool> {
  const pool = createPool(databaseUrl, log, { max: 4 });
  // The adapter replaces a connection that has ended, but never gives it back to the pool.
  const taken = new WeakSet<object>();
  pool.on('acquire', (client) => taken.add(client));
  pool.on('release', (_, client) => taken.delete(client));
  pool.on('connect', (client) =>
    client.on('end', () => setImmediate(() => taken.has(client) && client.release(true))),
  );
  const errorHandler = (error: Error): void => log.warn(error, 'The adapter failed');
  // The adapter takes this idle connection to listen on, and cannot be closed before it listens.
  await pool.query('select 1');
  io.adapter(createAdapter(pool, { errorHandler }));
  const [listener] = await once(pool, 'acquire');
  await nextTurn();
  await listener.query('select 1');
  return pool;
}
