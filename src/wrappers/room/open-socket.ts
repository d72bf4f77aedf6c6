import { io, type Socket } from './libraries.js';
import { RoomError, type RoomServer } from './server.js';

/** A filter may leave a WebSocket hanging, so that gets little time. Polling moves to one if it can. */
const WEBSOCKET = { transports: ['websocket'], timeout: 5000 };
const POLLING = { transports: ['polling', 'websocket'], timeout: 15_000 };
/** One failure may be a server that has only just come back. */
const FAILURES_UNTIL_BLOCKED = 2;
/** Once the cause is known it is checked less often, since a whole school may be asking. */
const FAILURES_PER_CHECK = 5;
const BLOCKED =
  'The server answers, but WebSockets fail, and so does long polling. ' +
  'For polling, a balancer must send each player to the same process each time.';

/**
 * A socket that keeps trying. Each time it tries a WebSocket first, which needs no sticky sessions,
 * and then long polling. `refused` hears why neither works, where a plain request can tell.
 */
export function openSocket(
  server: RoomServer,
  refused: (error: RoomError, isFinal: boolean) => void,
): Socket {
  const { origin, pathname: path } = new URL(`${server.url}/socket.io`);
  const delays = { reconnectionDelay: 500, reconnectionDelayMax: 3000 };
  const socket = io(origin, { path, forceNew: true, ...delays, ...WEBSOCKET });
  const manager = socket.io;
  let way = WEBSOCKET;
  let hasConnected = false;
  /** The tries at polling that have failed in a row, while plain requests worked. */
  let failures = 0;

  const findCause = async (): Promise<void> => {
    const error = await server.terms().then(
      () => undefined,
      (error: RoomError) => error,
    );
    if (!socket.active) return;
    if (error && /^(origin|missing|off)$/.test(error.code)) refused(error, true);
    else if (error?.code === 'unreachable') {
      if (failures > FAILURES_UNTIL_BLOCKED) refused(error, false);
      failures = 0;
    } else if (failures >= FAILURES_UNTIL_BLOCKED && !socket.connected)
      refused(new RoomError('blocked', BLOCKED), false);
  };

  socket.once('connect_error', findCause);
  socket.on('connect', () => (hasConnected = true));
  // Without sticky sessions, polling may connect by luck. It does not last until a ping.
  manager.on('ping', () => (failures = 0));
  manager.on('reconnect_attempt', () => {
    if (way === POLLING) {
      failures++;
      if (failures <= FAILURES_UNTIL_BLOCKED + 1 || !(failures % FAILURES_PER_CHECK))
        void findCause();
    }
    way = way === WEBSOCKET && !hasConnected ? POLLING : WEBSOCKET;
    hasConnected = false;
    manager.opts.transports = way.transports;
    manager.timeout(way.timeout);
  });
  return socket;
}
