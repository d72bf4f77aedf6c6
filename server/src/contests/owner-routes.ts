import { Readable, pipeline } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { FastifyRequest } from 'fastify';
import type { Services } from '../feature.js';
import { Guesses } from '../limits.js';
import { Refusal } from '../refusal.js';
import { isSameSecret } from '../tokens.js';
import { OWNER_PAGE, OWNER_PAGE_POLICY } from './owner-page.js';
import { entryRows, heldBackOf, playersOf, summaryOf } from './owner-reports.js';
import { contestOf, type Contests } from './routes.js';

/** From one address, in a minute. */
export const WRONG_TOKENS = 10;

const playerIn = ({ params }: FastifyRequest): string | undefined =>
  (params as { player?: string }).player;

/** The owner's page at `/admin`, which holds no data itself, and what it asks for with the token. */
export async function addOwnerRoutes(
  { app, addresses, database }: Services,
  contests: Contests,
  adminToken: string,
): Promise<void> {
  const guesses = new Guesses(WRONG_TOKENS);

  app.get('/admin', (_, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', OWNER_PAGE_POLICY)
      .send(OWNER_PAGE),
  );

  await app.register(
    async (owner) => {
      owner.addHook('onRequest', async ({ headers, raw }, reply) => {
        reply.header('cache-control', 'no-store');
        const given = headers.authorization?.replace(/^Bearer /, '') ?? '';
        // A header cannot hold every character, so the page sends it encoded.
        const forms = [adminToken, encodeURIComponent(adminToken)];
        const isRight = forms.some((token) => isSameSecret(given, token));
        await guesses.count(addresses.of(raw), isRight);
        if (!isRight)
          throw new Refusal(401, 'token', 'That is not the ADMIN_TOKEN of this server.');
      });

      owner.get('/server', async () => ({
        warnings: addresses.warning ? [addresses.warning] : [],
      }));

      owner.get('/contests', () => Promise.all([...contests.values()].map(summaryOf)));

      owner.get('/contests/:id/players', (request) =>
        playersOf(
          contestOf(contests, request),
          `${(request.query as { search?: string }).search ?? ''}`,
        ),
      );

      owner.put('/contests/:id/players/:player', async (request) => {
        const { db, players } = contestOf(contests, request);
        const { isHidden } = { ...(request.body as { isHidden?: unknown }) };
        await players.update(db, playerIn(request)!, { is_hidden: isHidden ? 1 : 0 });
        return {};
      });

      owner.delete('/contests/:id/players/:player', async (request) => {
        const { db, players } = contestOf(contests, request);
        await players.erase(db, playerIn(request)!);
        await database.scrub();
        return {};
      });

      owner.get('/contests/:id/held', (request) => heldBackOf(contestOf(contests, request)));

      owner.post('/contests/:id/release/:player?', async (request) => {
        const { db, prizes, calendar } = contestOf(contests, request);
        await prizes.release(db, calendar.today, playerIn(request));
        return {};
      });

      owner.get('/contests/:id/entries.csv', (request, reply) => {
        // With the mark, Excel reads UTF-8. Quotes keep a ";" in a name from parting cells.
        const csv = stringify({
          bom: true,
          quoted_string: true,
          escape_formulas: true,
          record_delimiter: 'windows',
        });
        const rows = Readable.from(entryRows(contestOf(contests, request)));
        return reply.type('text/csv; charset=utf-8').send(pipeline(rows, csv, () => {}));
      });
    },
    { prefix: '/admin' },
  );
}
