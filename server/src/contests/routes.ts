import type { FastifyRequest } from 'fastify';
import type { Services } from '../feature.js';
import { bodyOf } from '../http.js';
import type { Rate } from '../limits.js';
import { Refusal } from '../refusal.js';
import type { Contest } from './contest.js';
import { eraseDetails } from './details.js';
import { playerOf } from './players.js';

export const MAX_ENTRY_BYTES = 1024 * 1024;
/** Of each: rounds, finishes, entries, names and erasures. */
export const PLAY: Rate = { perAddress: 3000, perClient: 120 };

export type Contests = ReadonlyMap<string, Contest>;

export function contestOf(contests: Contests, { params }: FastifyRequest): Contest {
  const { id } = params as { id: string };
  const contest = contests.get(id);
  if (!contest) throw new Refusal(404, 'contest', `There is no contest "${id}" on this server.`);
  return contest;
}

/** What `<playtags-contest>` asks of the server. */
export function addPlayerRoutes({ app, addresses, database }: Services, contests: Contests): void {
  const withRecord = { config: { rate: PLAY }, bodyLimit: MAX_ENTRY_BYTES };

  app.get('/contests/:id', { logLevel: 'warn' }, async (request) => {
    const contest = contestOf(contests, request);
    const { game, rank, prize } = contest.settings;
    const offer = { hasPrize: !!prize, prizeScore: prize?.score, form: contest.form.terms };
    return { game, rank, ...offer, ...(await contest.calendar.read()) };
  });

  app.post('/contests/:id/rounds', { config: { rate: PLAY } }, async (request) => {
    const contest = contestOf(contests, request);
    const { clock, form, settings } = contest;
    const { game, options, prize } = settings;
    const dealt = await contest.deal(bodyOf(request).token);
    return { ...dealt, game, options, clock, prizeScore: prize?.score, form: form.terms };
  });

  app.post('/contests/:id/finishes', withRecord, async (request) => {
    await contestOf(contests, request).finish(bodyOf(request));
    return {};
  });

  app.post('/contests/:id/entries', withRecord, (request) =>
    contestOf(contests, request).enter(bodyOf(request), addresses.hashOf(request.raw)),
  );

  app.get('/contests/:id/leaders', { logLevel: 'warn' }, (request) => {
    const contest = contestOf(contests, request);
    const { period = 'all' } = request.query as { period?: string };
    if (period !== 'all' && period !== 'today')
      throw new Refusal(422, 'period', 'The period is "all" or "today".');
    return contest.leaderboard.leaders(
      contest.db,
      period === 'all' ? period : contest.calendar.today,
    );
  });

  // A POST, since the token is a secret.
  app.post('/contests/:id/standing', { logLevel: 'warn' }, (request) =>
    contestOf(contests, request).standingOf(bodyOf(request).token),
  );

  app.post('/contests/:id/erase', { config: { rate: PLAY } }, async (request) => {
    const { id } = contestOf(contests, request);
    const { token } = bodyOf(request);
    if (typeof token !== 'string') throw new Refusal(422, 'token', "Give the player's token.");
    await eraseDetails(database, id, playerOf(token));
    return {};
  });

  app.post('/contests/:id/name', { config: { rate: PLAY } }, (request) =>
    contestOf(contests, request).rename(bodyOf(request)),
  );
}
