import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import cors from '@fastify/cors';
import serveFiles from '@fastify/static';
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Addresses } from './addresses.js';
import { Limiter, TooMany, type Rate } from './limits.js';
import { sendMessagePage, wantsPage } from './message-page.js';
import { isAllowedOrigin } from './origins.js';
import { Refusal } from './refusal.js';
import type { Settings } from './settings.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    rate?: Rate;
  }
}

/** Each route counts for itself, so that using one up locks no other. It may set its own in `config.rate`. */
const REQUESTS: Rate = { perAddress: 6000, perClient: 600 };
/** A route may set its own `bodyLimit`. */
const MAX_BODY_BYTES = 64 * 1024;

/** The package holds a copy of the games' `dist/`. In a checkout it is one folder further up. */
export const DIST = ['../dist', '../../dist']
  .map((path) => fileURLToPath(new URL(path, import.meta.url)))
  .find(existsSync);

const isPublic = ({ url }: FastifyRequest): boolean => /^\/(dist\/|health$)/.test(url);

/** A JSON body's fields, or none. */
export const bodyOf = ({ body }: FastifyRequest): Record<string, unknown> => ({
  ...(body as object),
});

/** Who a request says it is from: by a token, or by the id that a page has made up. */
function clientOf({ headers, body, query }: FastifyRequest): unknown {
  const { token, client, round } = (body ?? {}) as Record<string, unknown>;
  return headers.authorization ?? token ?? client ?? (query as { client?: string }).client ?? round;
}

/** Every refusal is `{ error, code }`, or a page for a person's browser. */
function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): unknown {
  let { statusCode = 500, code, message } = error;
  if (statusCode === 413 && !(error instanceof Refusal))
    [code, message] = ['size', `The limit is ${request.routeOptions.bodyLimit} bytes.`];
  if (statusCode >= 500) {
    request.log.error(error);
    [statusCode, code, message] = [500, 'failed', 'The server failed.'];
  }
  if (error instanceof TooMany) reply.header('retry-after', error.seconds);
  reply.code(statusCode).header('cache-control', 'no-store');
  return wantsPage(request)
    ? sendMessagePage(reply, message)
    : reply.send({
        error: message,
        code,
        field: error instanceof Refusal ? error.field : undefined,
      });
}

export function createApp({ logLevel }: Settings): FastifyInstance {
  return Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 120_000,
    frameworkErrors: sendError,
    logger: {
      level: logLevel,
      serializers: {
        // Not the URL, which may hold a room's secret id, and not the player's address.
        req: ({ method, routeOptions }) => ({ method, route: routeOptions.url }),
      },
    },
  });
}

function addRateLimits(app: FastifyInstance, addresses: Addresses): void {
  const limiters = new Map<string, Limiter>();
  const limiterOf = (request: FastifyRequest): Limiter | undefined => {
    if (isPublic(request)) return;
    const { method, url, config } = request.routeOptions;
    const route = `${`${method}`} ${url}`;
    if (!limiters.has(route)) limiters.set(route, new Limiter(config.rate ?? REQUESTS));
    return limiters.get(route);
  };
  app.addHook('onRequest', async (request) =>
    limiterOf(request)?.countAddress(addresses.of(request.raw)),
  );
  app.addHook('preHandler', async (request) =>
    limiterOf(request)?.countClient(addresses.of(request.raw), clientOf(request)),
  );
}

/** What every route gets: the origin check, the rate limits, and its refusals' form. */
export async function addGuards(
  app: FastifyInstance,
  addresses: Addresses,
  origins?: string[],
): Promise<void> {
  // A refused page may read why it is refused, and nothing else.
  await app.register(cors, { origin: '*', maxAge: 86_400, methods: 'GET,POST,PUT,DELETE' });
  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-content-type-options', 'nosniff');
    if (isPublic(request) || isAllowedOrigin(request.headers, origins)) return;
    throw new Refusal(403, 'origin', `This server does not serve ${request.headers.origin}.`);
  });
  addRateLimits(app, addresses);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() =>
    Promise.reject(new Refusal(404, 'missing', 'There is nothing at this address.')),
  );
}

/** A file under `auto/` is named for its content. The others must all change together, soon after an upgrade. */
function cacheControlOf(path: string): string {
  return /^[\\/]auto[\\/]/.test(path.slice(DIST!.length))
    ? 'public, max-age=31536000, immutable'
    : 'public, max-age=60, stale-if-error=604800';
}

export async function serveScripts(app: FastifyInstance): Promise<void> {
  if (!DIST) return app.log.warn('There is no dist/ to serve: run npm run build');
  await app.register(serveFiles, {
    root: DIST,
    prefix: '/dist/',
    decorateReply: false,
    logLevel: 'warn',
    cacheControl: false,
    setHeaders: (response, path) => response.setHeader('cache-control', cacheControlOf(path)),
  });
}
