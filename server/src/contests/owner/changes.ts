/** The routes by which the owner changes a contest. The log has each change, but no name, field or code. */
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Database } from '../../database.js';
import { bodyOf } from '../../http.js';
import { readName } from '../../names.js';
import { Refusal } from '../../refusal.js';
import { decodeText } from '../../text.js';
import { contestOf, type Contests } from '../routes.js';
import { MAX_LIST_BYTES } from './api.js';
import { addCodes, previewCodes, removeCodes, type Upload } from './codes.js';
import { changeDates, closeNow } from './dates.js';
import { drawWinners, readDraw } from './draw.js';
import { labelOf } from './entries-csv.js';

const unknownPlayer = (): Refusal =>
  new Refusal(404, 'player', 'There is no such player. They may have been erased.');

function playerIn({ params }: FastifyRequest): string | undefined {
  const { player } = params as { player?: string };
  if (player && !/^[\w-]+$/.test(player)) throw unknownPlayer();
  return player;
}

/** The body is the list itself. `heading` or `index` may say which column holds the codes. */
function uploadIn({ body = '', query }: FastifyRequest): Upload {
  const { heading, index } = query as Record<string, unknown>;
  if (typeof body !== 'string' && !Buffer.isBuffer(body))
    throw new Refusal(415, 'codes', 'Send the list itself, as text/csv.');
  const column = heading ? `${heading}` : /^\d+$/.test(`${index}`) ? Number(index) : undefined;
  return { text: decodeText(Buffer.from(body)), column };
}

function log(request: FastifyRequest, change: string, facts: object = {}): void {
  const { id: contest, player } = request.params as { id: string; player?: string };
  request.log.info({ contest, player: player && labelOf(player), ...facts }, `The owner ${change}`);
}

export function addChangeRoutes(
  owner: FastifyInstance,
  contests: Contests,
  database: Database,
): void {
  const withList = { bodyLimit: MAX_LIST_BYTES };
  owner.addContentTypeParser('text/csv', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );

  owner.put('/contests/:id/dates', async (request) => {
    const { calendar } = contestOf(contests, request);
    log(request, 'changed the dates', await changeDates(calendar, request.body));
    return calendar.read();
  });

  owner.post('/contests/:id/close', async (request) => {
    const { calendar } = contestOf(contests, request);
    if (await closeNow(calendar)) log(request, 'closed the contest');
    return calendar.read();
  });

  owner.post('/contests/:id/codes/preview', withList, (request) =>
    previewCodes(contestOf(contests, request), uploadIn(request)),
  );

  owner.post('/contests/:id/codes', withList, async (request) => {
    const counts = await addCodes(contestOf(contests, request), uploadIn(request));
    log(request, 'added codes', counts);
    return counts;
  });

  owner.delete('/contests/:id/codes', async (request) => {
    const counts = await removeCodes(contestOf(contests, request));
    log(request, 'removed codes', counts);
    return counts;
  });

  owner.post('/contests/:id/release/:player?', async (request) => {
    const { db, prizes, calendar } = contestOf(contests, request);
    const paid = await prizes.release(db, calendar.today, playerIn(request));
    log(request, 'released codes', { paid });
    return { paid };
  });

  owner.post('/contests/:id/draw', async (request) => {
    const contest = contestOf(contests, request);
    const { winners, entrants } = await drawWinners(contest, bodyOf(request).count);
    log(request, 'drew winners', { entrants, winners: winners.map(labelOf) });
    return readDraw(contest);
  });

  owner.put('/contests/:id/players/:player', async (request) => {
    const { db, names, players } = contestOf(contests, request);
    const [player, { name, isHidden }] = [playerIn(request)!, bodyOf(request)];
    if (name !== undefined) {
      if (!(await names.correct(db, player, readName(name), 'owner'))) throw unknownPlayer();
      log(request, 'corrected a name');
    }
    if (isHidden !== undefined) {
      if (!(await players.update(db, player, { is_hidden: +!!isHidden }))) throw unknownPlayer();
      log(request, isHidden ? 'hid a name' : 'showed a name');
    }
    return {};
  });

  owner.delete('/contests/:id/players/:player', async (request) => {
    const { db, players } = contestOf(contests, request);
    await players.erase(db, playerIn(request)!);
    log(request, 'erased a player');
    await database.scrub();
    return {};
  });
}
