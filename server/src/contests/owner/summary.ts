/** A contest's figures. They come from its counts, so they cost the same at any size. */
import { DAY_MS } from '../../time.js';
import { GRACE_MS } from '../calendar.js';
import { FORM_GRACE_MS, type Contest } from '../contest.js';
import type { DailyCount } from '../counts.js';
import type { Contests } from '../routes.js';
import type { Db, Tables } from '../tables.js';
import type { Day, Overview, Summary } from './api.js';
import { readDraw } from './draw.js';

type Count = Tables['contest_counts'];

function readCounts({ id, db }: Contest): Promise<Count[]> {
  const query = db.selectFrom('contest_counts').selectAll().where('contest', '=', id);
  return query.orderBy('day').execute();
}

function sumUp({ id, settings }: Contest, status: Summary['status'], counts: Count[]): Summary {
  const sum = (wanted: Count['name']): number =>
    counts.reduce((sum, { name, count }) => (name === wanted ? sum + count : sum), 0);
  return {
    id,
    game: settings.game,
    status,
    rounds: sum('rounds'),
    finishes: sum('finishes'),
    players: sum('players'),
    prizes: sum('prizes'),
    owed: sum('owed'),
    heldBack: sum('heldBack'),
    codesLeft: settings.prize?.codes ? sum('codesLeft') : null,
  };
}

function daysOf(counts: Count[]): Day[] {
  const days: Day[] = [];
  for (const { day, name, count } of counts.filter(({ day }) => day)) {
    if (days.at(-1)?.day !== day) days.push({ day, rounds: 0, finishes: 0, entries: 0, prizes: 0 });
    days.at(-1)![name as DailyCount] = count;
  }
  return days;
}

export async function summaryOf(contest: Contest): Promise<Summary> {
  return sumUp(contest, (await contest.calendar.read()).status, await readCounts(contest));
}

export async function overviewOf(contest: Contest): Promise<Overview> {
  const { calendar, settings } = contest;
  const { status, opens, closes } = await calendar.read();
  const counts = await readCounts(contest);
  const graceMs = status === 'closed' ? GRACE_MS - (await calendar.uptime.since(closes!)) : 0;
  const fields = settings.form?.fields ?? [];
  return {
    ...sumUp(contest, status, counts),
    rank: settings.rank,
    opens,
    closes,
    graceEnds: graceMs > 0 ? Date.now() + graceMs : null,
    formDays: settings.form ? FORM_GRACE_MS / DAY_MS : 0,
    timeZone: settings.timeZone,
    today: calendar.today,
    days: daysOf(counts),
    labels: Object.fromEntries(fields.map(({ name, label }) => [name, label])),
    draw: await readDraw(contest),
  };
}

/** A winner's page asks their own contest for the code, so only that contest can pay them. */
export async function warnOfStranded(db: Db, contests: Contests): Promise<string[]> {
  const debts = await db
    .selectFrom('contest_counts')
    .select(({ fn }) => ['contest', fn.sum<number>('count').as('count')])
    .where('day', '=', '')
    .where('name', 'in', ['owed', 'heldBack'])
    .groupBy('contest')
    .execute();
  return debts
    .filter(({ contest, count }) => count && !contests.get(contest)?.settings.prize?.codes)
    .map(
      ({ contest, count }) =>
        `The contest "${contest}" owes a code to ${count} of its winners, and the config no longer has it with prize.codes. ` +
        'Put it back, with a closing date if it is over, and add codes for them on the owner’s page.',
    );
}
