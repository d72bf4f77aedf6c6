import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Server, type Socket } from 'socket.io';
import type { Database } from './database.js';
import { isAllowedOrigin } from './origins.js';
import type { Settings } from './settings.js';
import { joinProcesses } from './socket-adapter.js';

/** A longer message ends its connection. A move of all 20,000 pieces fits. */
export const MAX_MESSAGE_BYTES = 256 * 1024;

/** Sessions of one address, by WebSocket or by polling, in each process. A whole school may have one address. */
export const MAX_SOCKETS_PER_ADDRESS = 2000;

/** Socket.IO on the app's port. On PostgreSQL, its adapter joins the processes. */
export async function openSockets(
  app: FastifyInstance,
  { dialect }: Database,
  { databaseUrl }: Settings,
  addressOf: (request: IncomingMessage) => string,
  origins?: string[],
): Promise<Server> {
  const counts = new Map<string, number>();
  let isClosing = false;
  const admit = (request: IncomingMessage): string | undefined => {
    // Any page could poll by JSONP, since a script's request names no origin.
    const isJsonp = new URL(request.url!, 'http://server').searchParams.has('j');
    if (isJsonp || !isAllowedOrigin(request.headers, origins)) return 'This origin is not served.';
    if (isClosing) return 'The server is stopping.';
    if ((counts.get(addressOf(request)) ?? 0) >= MAX_SOCKETS_PER_ADDRESS)
      return 'This address has too many connections.';
  };
  const io = new Server(app.server, {
    // A page polls only where WebSockets fail, so most players need no sticky sessions.
    transports: ['websocket', 'polling'],
    // The origin is checked as a session opens. After that, a request needs the session's secret id.
    cors: { origin: '*', maxAge: 86_400 },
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
  io.engine.on('connection', (session: Socket['conn']) => {
    // A closed session waits for one more poll. By default that is longer than a stop may take.
    Object.assign(session.transport, { closeTimeout: 2000 });
    const address = addressOf(session.request);
    counts.set(address, (counts.get(address) ?? 0) + 1);
    session.once('close', () => {
      if (counts.get(address) === 1) counts.delete(address);
      else counts.set(address, counts.get(address)! - 1);
    });
  });
  const pool = dialect === 'postgres' ? await joinProcesses(io, databaseUrl, app.log) : undefined;
  // To a client this is a lost connection, which it makes again.
  app.addHook('preClose', async () => {
    isClosing = true;
    io.engine.close();
  });
  app.addHook('onClose', async () => {
    await Promise.all([...io._nsps.values()].map(({ adapter }) => adapter.close()));
    await pool?.end();
  });
  return io;
}
