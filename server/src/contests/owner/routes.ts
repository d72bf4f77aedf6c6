import type { FastifyInstance } from 'fastify';
import { tidyName } from '../../../../src/engine/names.js';
import type { Services } from '../../feature.js';
import { Guesses } from '../../limits.js';
import { Refusal } from '../../refusal.js';
import { isSameSecret } from '../../tokens.js';
import { contestOf, type Contests } from '../routes.js';
import type { Tables } from '../tables.js';
import { addChangeRoutes } from './changes.js';
import { entriesCsv } from './entries-csv.js';
import { sendPage } from './page.js';
import { findPlayers, heldBackOf } from './players.js';
import { overviewOf, summaryOf, warnOfStranded } from './summary.js';

/** From one address, in a minute. */
export const WRONG_TOKENS = 10;

function requireToken(owner: FastifyInstance, { addresses }: Services, token: string): void {
  const guesses = new Guesses(WRONG_TOKENS);
  // A header cannot hold every character, so the page sends it encoded.
  const forms = [token, encodeURIComponent(token)];
  owner.addHook('onRequest', async ({ headers, raw }, reply) => {
    reply.header('cache-control', 'no-store');
    const given = headers.authorization?.replace(/^Bearer /, '') ?? '';
    const isRight = forms.some((form) => isSameSecret(given, form));
    await guesses.count(addresses.of(raw), isRight);
    if (!isRight) throw new Refusal(401, 'token', 'That is not the ADMIN_TOKEN of this server.');
  });
}

function addReadingRoutes(owner: FastifyInstance, contests: Contests): void {
  owner.get('/contests', () => Promise.all([...contests.values()].map(summaryOf)));

  owner.get('/contests/:id', (request) => overviewOf(contestOf(contests, request)));

  owner.get('/contests/:id/players', (request) => {
    const { search = '' } = request.query as { search?: unknown };
    return findPlayers(contestOf(contests, request), tidyName(`${search}`));
  });

  owner.get('/contests/:id/held', (request) => heldBackOf(contestOf(contests, request)));

  owner.get('/contests/:id/entries.csv', (request, reply) => {
    const contest = contestOf(contests, request);
    request.log.info({ contest: contest.id }, 'The owner downloaded the entries');
    return reply.type('text/csv; charset=utf-8').send(entriesCsv(contest));
  });
}

/** The owner's page at `/admin`, which holds no data itself, and what it asks for with the token. */
export async function addOwnerRoutes(services: Services, contests: Contests): Promise<void> {
  const { app, addresses, database, settings } = services;
  const { adminToken } = settings;
  const stranded = (): Promise<string[]> =>
    warnOfStranded(database.db.withTables<Tables>(), contests);
  for (const warning of await stranded()) app.log.warn(warning);

  for (const path of ['/admin', '/admin/']) {
    app.get(path, async (_, reply) => {
      if (adminToken) return sendPage(reply);
      throw new Refusal(404, 'missing', 'The owner’s page is off: the server has no ADMIN_TOKEN.');
    });
  }
  if (!adminToken) {
    for (const { id, settings } of contests.values()) {
      if (settings.prize?.codes === true)
        app.log.warn(`contests.${id}: its codes come from the owner's page: set ADMIN_TOKEN`);
    }
    return;
  }

  await app.register(
    async (owner) => {
      requireToken(owner, services, adminToken);
      owner.get('/server', async () => ({
        warnings: [...(addresses.warning ? [addresses.warning] : []), ...(await stranded())],
      }));
      addReadingRoutes(owner, contests);
      addChangeRoutes(owner, contests, database);
    },
    { prefix: '/admin' },
  );
}
