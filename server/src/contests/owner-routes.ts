import { Readable, pipeline } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { Services } from '../feature.js';
import { Limiter } from '../limits.js';
import { Refusal } from '../refusal.js';
import { isSameSecret } from '../tokens.js';
import { OWNER_PAGE, OWNER_PAGE_POLICY } from './owner-page.js';
import { entryRows, playersOf, summaryOf } from './owner-reports.js';
import { contestOf, type Contests } from './routes.js';

/** From one address, in a minute. */
export const WRONG_TOKENS = 10;

/** The owner's page at `/admin`, which holds no data itself, and what it asks for with the token. */
export async function addOwnerRoutes(
  { app, addresses }: Services,
  contests: Contests,
  adminToken: string,
): Promise<void> {
  const guesses = new Limiter({ perAddress: WRONG_TOKENS, perClient: WRONG_TOKENS });

  app.get('/admin', (_, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', OWNER_PAGE_POLICY)
      .send(OWNER_PAGE),
  );

  await app.register(
    async (owner) => {
      owner.addHook('onRequest', async ({ headers, raw }, reply) => {
        // Past the limit the right token is refused too, or the guessing could go on.
        await guesses.countAddress(addresses.of(raw));
        reply.header('cache-control', 'no-store');
        const given = headers.authorization?.replace(/^Bearer /, '') ?? '';
        // A header cannot hold every character, so the page sends it encoded.
        if (
          ![adminToken, encodeURIComponent(adminToken)].some((token) => isSameSecret(given, token))
        )
          throw new Refusal(401, 'token', 'That is not the ADMIN_TOKEN of this server.');
        await guesses.refund(addresses.of(raw));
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

      owner.delete('/contests/:id/players/:player', async (request) => {
        const { id, db } = contestOf(contests, request);
        await db
          .deleteFrom('contest_players')
          .where('contest', '=', id)
          .where('player', '=', (request.params as { player: string }).player)
          .execute();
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
