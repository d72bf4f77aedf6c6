import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import type { Database } from './database.js';
import { isAllowedOrigin } from './origins.js';
import type { Settings } from './settings.js';
import { joinProcesses } from './socket-adapter.js';

/** A longer message ends its connection. A move of all 20,000 pieces fits. */
export const MAX_MESSAGE_BYTES = 256 * 1024;

/** For one address, in each process. A school may have several rooms behind one. */
export const MAX_SOCKETS_PER_ADDRESS = 400;

/** Socket.IO on the app's port. On PostgreSQL, its adapter joins the processes. */
export async function openSockets(
  app: FastifyInstance,
  { dialect }: Database,
  { databaseUrl }: Settings,
  addressOf: (request: IncomingMessage) => string,
  origins?: string[],
): Promise<Server> {
  const counts = new Map<string, number>();
  const admit = (request: IncomingMessage): string | undefined => {
    if (!isAllowedOrigin(request.headers, origins)) return 'This origin is not served.';
    const address = addressOf(request);
    const count = counts.get(address) ?? 0;
    if (count >= MAX_SOCKETS_PER_ADDRESS) return 'This address has too many connections.';
    counts.set(address, count + 1);
    request.socket.once('close', () => {
      if (counts.get(address) === 1) counts.delete(address);
      else counts.set(address, counts.get(address)! - 1);
    });
  };
  const io = new Server(app.server, {
    // Without long polling, a balancer need not send a player to the same process each time.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest(request, answer) {
      const refusal = admit(request);
      answer(refusal, !refusal);
    },
  });
  const pool = dialect === 'postgres' ? await joinProcesses(io, databaseUrl, app.log) : undefined;
  // To a client this is a lost connection, which it makes again.
  app.addHook('preClose', async () => void io.engine.close());
  app.addHook('onClose', async () => {
    await Promise.all([...io._nsps.values()].map(({ adapter }) => adapter.close()));
    await pool?.end();
  });
  return io;
}
