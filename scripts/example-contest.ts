/** `npm run contest`: the page in demo/contest, and three plain routes, on the real server. */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { Contest } from '../server/src/contests/contest.js';
import { openContests } from '../server/src/contests/index.js';
import { contestsSection } from '../server/src/contests/settings.js';
import { runAsProcess } from '../server/src/process.js';
import { Refusal } from '../server/src/refusal.js';
import { startServer } from '../server/src/server.js';
import { readSettings } from '../server/src/settings.js';
import { hashOf } from '../server/src/tokens.js';
import { ROOT } from './root.js';

const game = 'sliding-puzzle';
/** Every board is exactly 14 moves from solved, so players with different seeds have equal tasks. */
const options = { size: 3, scramble: 14, hints: 0 };
const LEADERS = 20;

function readEntry(body: unknown, type = ''): Record<string, unknown> {
  if (!type.startsWith('application/json'))
    throw new Refusal(415, 'type', 'Send the entry as application/json.');
  try {
    return { ...JSON.parse(body as string) };
  } catch {
    throw new Refusal(400, 'json', 'The entry is not JSON.');
  }
}

/** These routes know no players: a round goes by its seed, and can be entered once. */
function addPlainRoutes(app: FastifyInstance, contest: Contest): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => done(null, body));

  app.post('/rounds', async () => {
    const seed = randomUUID();
    await contest.deal(undefined, seed, hashOf(seed));
    return { game, seed, options };
  });

  app.post('/entries', async ({ body, headers, ip }) => {
    const { name, seed, record } = readEntry(body, headers['content-type']);
    const round = hashOf(String(seed));
    if (await contest.isEntered(round))
      throw new Refusal(422, 'entered', 'This round was entered already.');
    const { place } = await contest.enter({ round, name, record }, ip);
    return { place: place && place <= LEADERS ? place : null };
  });

  app.get('/leaders', async () => {
    const leaders = await contest.leaderboard.leaders(contest.db, 'all');
    return leaders.map(({ name, moves, timeMs }) => ({ name, moves, timeMs }));
  });

  app.get('/sliding-puzzle.js', (_, reply) => reply.redirect('/dist/sliding-puzzle.js'));
}

const { url } = await runAsProcess(() =>
  startServer(
    readSettings({ LOG_LEVEL: 'warn', DATABASE_URL: 'data/contest.sqlite', ...process.env }),
    {
      site: join(ROOT, 'demo/contest'),
      config: { name: 'npm run contest', folder: ROOT, content: {} },
      async extend(services) {
        const section = contestsSection.parse({ fourteen: { game, options, rank: 'moves' } });
        const contest = (await openContests(services, section)).get('fourteen')!;
        await services.app.register(async (scope) => addPlainRoutes(scope, contest));
      },
    },
  ),
);
console.log(`The contest is at ${url}/`);
