import { randomBytes, scryptSync } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { Dialect } from './database.js';
import type { Settings } from './settings.js';

const KEY_BYTES = 32;

/**
 * The key of the stored address hashes. It is never in the database, and so in no backup of it.
 * Losing it only makes the limits on each address start afresh.
 */
export function addressKey(
  dialect: Dialect,
  { databaseUrl, adminToken = '' }: Settings,
  log: FastifyBaseLogger,
): Buffer {
  if (dialect === 'sqlite') {
    const path = `${databaseUrl}.key`;
    if (!statSync(path, { throwIfNoEntry: false })?.size)
      writeFileSync(path, randomBytes(KEY_BYTES), { mode: 0o600 });
    return readFileSync(path);
  }
  // Processes on several machines share no file, but they share these.
  const secret = `${new pg.Client(databaseUrl).password ?? ''}${adminToken}`;
  if (secret) return scryptSync(secret, 'playtags addresses', KEY_BYTES);
  log.warn(
    "Without a database password or an ADMIN_TOKEN, each process counts an address's rooms and codes for itself, until it stops",
  );
  return randomBytes(KEY_BYTES);
}
