import { Readable, pipeline } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.js';
import { isSameSecret } from '../tokens.js';
import { OWNER_PAGE, OWNER_PAGE_POLICY } from './owner-page.js';
import { entryRows, playersOf, summaryOf } from './owner-reports.js';
import { contestOf, type Contests } from './routes.js';

/** The owner's page at `/admin`, which holds no data itself, and what it asks for with the token. */
export async function addOwnerRoutes(
  app: FastifyInstance,
  contests: Contests,
  adminToken: string,
): Promise<void> {
  app.get('/admin', (_, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', OWNER_PAGE_POLICY)
      .send(OWNER_PAGE),
  );

  await app.register(
    async (owner) => {
      // After the rate limit, so that guesses count against it.
      owner.addHook('preParsing', async ({ headers }, reply) => {
        reply.header('cache-control', 'no-store');
        const given = headers.authorization?.replace(/^Bearer /, '') ?? '';
        // A header cannot hold every character, so the page sends it encoded.
        if (
          ![adminToken, encodeURIComponent(adminToken)].some((token) => isSameSecret(given, token))
        )
          throw new Refusal(401, 'token', 'That is not the ADMIN_TOKEN of this server.');
      });

      owner.get('/', () => Promise.all([...contests.values()].map(summaryOf)));

      owner.get('/:id/players', (request) =>
        playersOf(
          contestOf(contests, request),
          `${(request.query as { search?: string }).search ?? ''}`,
        ),
      );

      owner.put('/:id/players/:player', async (request) => {
        const { id, db } = contestOf(contests, request);
        const { isHidden } = { ...(request.body as { isHidden?: unknown }) };
        await db
          .updateTable('contest_players')
          .set({ is_hidden: isHidden ? 1 : 0 })
          .where('contest', '=', id)
          .where('player', '=', (request.params as { player: string }).player)
          .execute();
        return {};
      });

      owner.delete('/:id/players/:player', async (request) => {
        const { id, db } = contestOf(contests, request);
        await db
          .deleteFrom('contest_players')
          .where('contest', '=', id)
          .where('player', '=', (request.params as { player: string }).player)
          .execute();
        return {};
      });

      owner.get('/:id/entries.csv', (request, reply) => {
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
    { prefix: '/admin/contests' },
  );
}
