import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HOST } from '../../../src/engine/room-protocol.js';
import type { Services } from '../feature.js';
import { readName } from '../names.js';
import { Refusal } from '../refusal.js';
import { TOKEN, isSameSecret } from '../tokens.js';
import { LIMITS } from './limits.js';
import type { OpenRooms } from './open-rooms.js';
import { parse } from './parse.js';
import { noSuchRoom, revise } from './store.js';
import { readUpload } from './upload.js';

type RoomRequest = FastifyRequest<{ Params: { id: string; player?: string } }>;

export interface Terms {
  photos: boolean;
  passphrase?: string;
  days: number;
}

const creation = z.object({ name: z.unknown(), passphrase: z.string().optional() });
const settings = z.strictObject({
  isClosed: z.boolean().optional(),
  allowsHelp: z.boolean().optional(),
});

/** A phone adds a capital, and a space at the end. */
const asTyped = (phrase = ''): string =>
  phrase.trim().replace(/\s+/g, ' ').normalize().toLowerCase();

/** Making a room, its photo, and all that its host can do. */
export function serveRoutes({ app, addresses }: Services, rooms: OpenRooms, terms: Terms): void {
  const { photos, passphrase, days } = terms;
  const { store } = rooms;
  const upload = {
    bodyLimit: 16 * 1024 * 1024,
    config: { rate: { perAddress: LIMITS.uploadsPerMinute, perClient: LIMITS.uploadsPerMinute } },
  };
  const playerOf = async ({ params, headers }: RoomRequest): Promise<number | undefined> => {
    if (!TOKEN.test(params.id)) throw noSuchRoom();
    const token = headers.authorization?.replace(/^Bearer /i, '') ?? '';
    return (await store.player(params.id, token))?.id;
  };
  /** Runs before the body is read. */
  const onRequest = async (request: RoomRequest): Promise<void> => {
    if ((await playerOf(request)) !== HOST)
      throw new Refusal(403, 'host', 'Only the host can do that.');
  };
  const changed = async ({ params }: RoomRequest): Promise<object> => {
    await rooms.changed(params.id);
    return {};
  };

  app.get('/rooms', async () => ({ photos, passphrase: !!passphrase, days }));

  app.post('/rooms', upload, async (request, reply) => {
    const given = parse(creation, request.body);
    if (passphrase && !isSameSecret(asTyped(given.passphrase), asTyped(passphrase)))
      throw new Refusal(403, 'passphrase', 'The passphrase is wrong.');
    const name = readName(given.name);
    reply.code(201);
    return store.create(addresses.hashOf(request.raw), name, readUpload(request.body, photos));
  });

  app.get('/rooms/:id/photo', async (request: RoomRequest, reply) => {
    if (!(await playerOf(request))) throw new Refusal(403, 'outside', 'Join the room first.');
    const query = store.db.selectFrom('room_puzzles').select(['photo', 'photo_type']);
    const row = await query.where('room', '=', request.params.id).executeTakeFirst();
    if (!row?.photo) throw new Refusal(404, 'missing', 'This room has no photo.');
    return reply
      .type(row.photo_type!)
      .header('content-security-policy', "default-src 'none'; sandbox")
      .header('cache-control', 'no-store')
      .send(Buffer.from(row.photo));
  });

  app.put('/rooms/:id/puzzle', { ...upload, onRequest }, async (request: RoomRequest) => {
    await store.replacePuzzle(request.params.id, readUpload(request.body, photos));
    return changed(request);
  });

  app.put('/rooms/:id/settings', { onRequest }, async (request: RoomRequest) => {
    const { isClosed, allowsHelp } = parse(settings, request.body);
    await store.locked(request.params.id, (db, row) =>
      revise(db, row, {
        is_closed: +(isClosed ?? row.is_closed),
        allows_help: +(allowsHelp ?? row.allows_help),
      }),
    );
    return changed(request);
  });

  app.delete('/rooms/:id/players/:player', { onRequest }, async (request: RoomRequest) => {
    const player = Number(request.params.player);
    if (!Number.isInteger(player) || player <= HOST || player > LIMITS.names)
      throw new Refusal(400, 'malformed', 'Only a guest can be removed.');
    await store.removePlayer(request.params.id, player);
    return changed(request);
  });

  app.delete('/rooms/:id', { onRequest }, async (request: RoomRequest) => {
    await store.delete(request.params.id);
    return changed(request);
  });
}
