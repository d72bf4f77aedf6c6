import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import {
  MAX_HELD,
  MAX_MOVES_PER_MESSAGE,
  ROOM_PROTOCOL,
  type Reply,
  type Pointing,
} from '../../../src/engine/room-protocol.js';
import type { Services } from '../feature.js';
import { Limiter } from '../limits.js';
import { Refusal } from '../refusal.js';
import { TOKEN } from '../tokens.js';
import type { RoomSocket } from './audience.js';
import { LIMITS } from './limits.js';
import type { OpenRooms } from './open-rooms.js';
import { parse } from './parse.js';
import type { Room } from './room.js';
import { noSuchRoom } from './store.js';

const count = z.int32().min(0);
const joinShape = z.object({
  protocol: z.number(),
  room: z.string(),
  token: z.string().regex(TOKEN),
  name: z.string().optional(),
  sender: z.string().regex(/^[\w-]{1,22}$/),
  round: count.optional(),
  length: count.optional(),
  undecided: count.optional(),
});
const moveShape = z.object({
  serial: count,
  seen: count,
  action: z.unknown().optional(),
  assisted: z.boolean().optional(),
  code: z.string().optional(),
});
const movesShape = z.array(moveShape).max(MAX_MOVES_PER_MESSAGE);

function readPointing(given: unknown, pieces: number): Pointing | undefined {
  if (!Array.isArray(given) || given.length === 1 || given.length > MAX_HELD + 2) return;
  const isPlace = (value: number): boolean => Number.isFinite(value) && Math.abs(value) < 1e6;
  const isPiece = (value: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < pieces;
  if (given.every((value, index) => (index < 2 ? isPlace : isPiece)(value)))
    return given as Pointing;
}

/** Takes each page's messages, checks them, and hands them to its room. */
export function serveSockets(rooms: OpenRooms, { app, addresses }: Services): void {
  const messages = new RateLimiterMemory({ points: LIMITS.messagesPerSecond, duration: 1 });
  const joins = new Limiter(LIMITS.joins);
  const tooFast = (): never => {
    throw new Refusal(429, 'rate', 'Too many messages. Try again in a moment.');
  };

  rooms.services.io.on('connection', (socket: RoomSocket) => {
    let room: Room | undefined;
    /** Runs a request that waits for an answer, and answers it if it fails. */
    const handle = async (answer: unknown, work: () => Promise<void>): Promise<void> => {
      if (typeof answer !== 'function') return;
      try {
        await messages.consume(socket.id).catch(tooFast);
        await work();
      } catch (error) {
        const isRefusal = error instanceof Refusal;
        const { message, code } = isRefusal
          ? error
          : new Refusal(500, 'failed', 'The server failed.');
        if (isRefusal) app.log.debug({ code }, 'Refused a message');
        else app.log.error(error, 'A message failed');
        answer({ error: message, code } satisfies Reply<never>);
      }
    };

    socket.on('join', (given, answer) =>
      handle(answer, async () => {
        const address = addresses.of(socket.request);
        await joins.countAddress(address);
        await joins.countClient(address, given?.token);
        if (given?.protocol !== ROOM_PROTOCOL)
          throw new Refusal(400, 'protocol', 'This page and the server are of different releases.');
        const request = parse(joinShape, given);
        if (!TOKEN.test(request.room)) throw noSuchRoom();
        if (room && room.id !== request.room)
          throw new Refusal(400, 'malformed', 'A connection is for one room.');
        const asked = (room = rooms.open(request.room));
        await asked.join(socket, request, answer);
        app.log.info({ player: asked.audience.seats.get(socket)?.player }, 'Joined a room');
        rooms.tell('changed', asked.id);
        rooms.announce([asked], true);
      }),
    );

    socket.on('moves', (round, moves, answer) =>
      handle(answer, async () => {
        const seat = room?.audience.seats.get(socket);
        if (!room || !seat) throw new Refusal(403, 'outside', 'Join a room first.');
        const { serial, entries, refusal } = await room.submit(
          seat,
          round,
          parse(movesShape, moves),
        );
        if (entries.length) {
          rooms.services.pace.noteMove(room.id);
          rooms.tell('changed', room.id);
        }
        if (refusal) throw refusal;
        answer({ serial });
      }),
    );

    socket.on('point', async (given) => {
      const isInTime = await messages.consume(socket.id).catch(() => false);
      const seat = room?.audience.seats.get(socket);
      const pointing = seat && isInTime && readPointing(given, room!.pieces);
      if (pointing) room!.presence.point(seat.player, pointing);
    });

    socket.on('disconnect', () => {
      if (!room) return;
      room.leave(socket);
      rooms.announce([room]);
    });
  });
}
