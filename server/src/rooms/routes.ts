import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HOST } from '../../../src/engine/room-protocol.js';
import type { Services } from '../feature.js';
import { Guesses } from '../limits.js';
import { wantsPage } from '../message-page.js';
import { readName } from '../names.js';
import { Refusal } from '../refusal.js';
import { TOKEN, hashOf, isSameSecret, newToken } from '../tokens.js';
import { LIMITS } from './limits.js';
import type { OpenRooms } from './open-rooms.js';
import { parse } from './parse.js';
import { noSuchRoom, revise } from './store.js';
import type { RoomRow } from './tables.js';
import type { Upload } from './upload.js';
import type { Uploads } from './uploads.js';

type RoomRequest = FastifyRequest<{ Params: { id: string; player?: string } }>;

interface Terms {
  photos: boolean;
  passphrase?: string;
  days: number;
}

const settings = z.strictObject({
  isClosed: z.boolean().optional(),
  allowsHelp: z.boolean().optional(),
});

/** A phone adds a capital, and a space at the end. */
const asTyped = (phrase = ''): string =>
  phrase.trim().replace(/\s+/g, ' ').normalize().toLowerCase();

function uploadOf({ body }: FastifyRequest): Upload {
  if (!body) throw new Refusal(400, 'malformed', 'The request has no body.');
  return body as Upload;
}

/** Making a room, its photo, and all that its host can do. */
export async function serveRoutes(
  { app, addresses }: Services,
  rooms: OpenRooms,
  uploads: Uploads,
  { photos, passphrase, days }: Terms,
): Promise<void> {
  const { store, pace } = rooms.services;
  const guesses = new Guesses(LIMITS.wrongPassphrases);
  const rowOf = async ({ params }: RoomRequest): Promise<RoomRow> => {
    if (!TOKEN.test(params.id)) throw noSuchRoom();
    return store.row(params.id);
  };
  const playerOf = async (request: RoomRequest): Promise<number | undefined> => {
    const token = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
    return (await store.player((await rowOf(request)).id, token))?.id;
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

  // A person comes here by a link that was cut short.
  app.get('/rooms', async (request, reply) =>
    wantsPage(request) ? reply.redirect('./rooms/') : { photos, passphrase: !!passphrase, days },
  );

  await app.register(async (scope) => {
    const options = { bodyLimit: LIMITS.bodyBytes, config: { rate: LIMITS.uploads } };
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      'application/json',
      { parseAs: 'buffer' },
      ({ raw }: FastifyRequest, body: Buffer) => uploads.read(addresses.of(raw), body),
    );

    scope.post('/rooms', options, async (request, reply) => {
      const upload = uploadOf(request);
      const isRight = !passphrase || isSameSecret(asTyped(upload.passphrase), asTyped(passphrase));
      await guesses.count(addresses.of(request.raw), isRight);
      if (!isRight) throw new Refusal(403, 'passphrase', 'The passphrase is wrong.');
      const name = readName(upload.name);
      const client = upload.client ? hashOf(upload.client) : '';
      const owner = { id: newToken(), client, creator: addresses.hashOf(request.raw) };
      await store.checkRooms(owner);
      const token = await uploads.accept(owner, upload, (puzzle) =>
        store.create(owner, name, puzzle),
      );
      return reply.code(201).send({ room: owner.id, token });
    });

    scope.put('/rooms/:id/puzzle', { ...options, onRequest }, async (request: RoomRequest) => {
      const row = await rowOf(request);
      await uploads.accept(row, uploadOf(request), (puzzle) => store.replacePuzzle(row.id, puzzle));
      return changed(request);
    });
  });

  // Unlike a join, it keeps no room from expiring.
  app.get('/rooms/:id/role', async (request: RoomRequest, reply) => {
    reply.header('cache-control', 'no-store');
    return { isHost: (await playerOf(request)) === HOST };
  });

  app.get('/rooms/:id/photo', async (request: RoomRequest, reply) => {
    const player = await playerOf(request);
    if (!player) throw new Refusal(403, 'outside', 'Join the room first.');
    const row = await rowOf(request);
    const query = store.db.selectFrom('room_puzzles').select(['photo', 'photo_type']);
    const read = () => query.where('room', '=', row.id).executeTakeFirst();
    const stored = await pace.runFor(player, row, read);
    if (!stored?.photo) throw new Refusal(404, 'missing', 'This room has no photo.');
    return reply
      .type(stored.photo_type!)
      .header('content-security-policy', "default-src 'none'; sandbox")
      .header('cache-control', 'no-store')
      .send(Buffer.from(stored.photo));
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
    const row = await rowOf(request);
    await pace.runFor(HOST, row, () => store.delete(row));
    return changed(request);
  });
}
