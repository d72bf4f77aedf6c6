import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import serveFiles from '@fastify/static';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify';
import { isAllowedOrigin } from './origins.js';
import { Refusal } from './refusal.js';
import type { Settings } from './settings.js';

/** For one address, in each process. A route may set its own in `config.rateLimit`. */
export const REQUESTS_PER_MINUTE = 600;
/** A route may set its own `bodyLimit`. */
const MAX_BODY_BYTES = 64 * 1024;

/** The package holds a copy of the games' `dist/`. In a checkout it is one folder further up. */
export const DIST = ['../dist', '../../dist']
  .map((path) => fileURLToPath(new URL(path, import.meta.url)))
  .find(existsSync);

const isPublic = ({ url }: FastifyRequest): boolean => /^\/(dist\/|health$)/.test(url);

export function createApp({ logLevel, trustProxy }: Settings): FastifyInstance {
  return Fastify({
    trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 120_000,
    logger: {
      level: logLevel,
      serializers: {
        // An address may hold a room's id, which is a secret. Its route does not.
        req: ({ method, routeOptions, ip }) => ({ method, route: routeOptions.url, ip }),
      },
    },
  });
}

/** What every route gets: the origin check, the rate limit, and refusals as `{ error, code }`. */
export async function addGuards(app: FastifyInstance, origins?: string[]): Promise<void> {
  // A refused page may read why it is refused, and nothing else.
  await app.register(cors, { origin: '*', maxAge: 86_400, methods: 'GET,POST,PUT,DELETE' });
  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-content-type-options', 'nosniff');
    if (isPublic(request) || isAllowedOrigin(request.headers, origins)) return;
    throw new Refusal(403, 'origin', `This server does not serve ${request.headers.origin}.`);
  });
  await app.register(rateLimit, {
    max: REQUESTS_PER_MINUTE,
    timeWindow: 60_000,
    allowList: isPublic,
    errorResponseBuilder: (_, { after }) =>
      new Refusal(429, 'rate', `Too many requests. Try again in ${after}.`),
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode = 500, code, message } = error;
    if (statusCode === 413 && !(error instanceof Refusal)) {
      const { bodyLimit } = request.routeOptions;
      return reply.code(413).send({ error: `The limit is ${bodyLimit} bytes.`, code: 'size' });
    }
    if (statusCode < 500) return reply.code(statusCode).send({ error: message, code });
    request.log.error(error);
    return reply.code(500).send({ error: 'The server failed.', code: 'failed' });
  });
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).send({ error: 'There is nothing at this address.', code: 'missing' }),
  );
}

export async function serveScripts(app: FastifyInstance): Promise<void> {
  const options = { prefix: '/dist/', decorateReply: false, logLevel: 'warn' } as const;
  if (DIST) await app.register(serveFiles, { ...options, root: DIST });
  else app.log.warn('There is no dist/ to serve: run npm run build');
}
