/** Entries can be compared only under one set of rules, so a contest that has some keeps its own. */
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { SettingsError } from '../refusal.js';
import { isPuzzle, type ContestSettings } from './settings.js';
import type { Clock, Db } from './tables.js';

const FIRST = { score: sql<number>`-score`, moves: sql<number>`moves`, time: sql<number>`time_ms` };

function rulesOf({ game, rank, seeds, options }: ContestSettings): Record<string, unknown> {
  const named = Object.entries(options).map(([name, value]) => [`options.${name}`, value]);
  return { game, rank, seeds, ...Object.fromEntries(named) };
}

function refuse(contest: string, change: string): never {
  throw new SettingsError(
    `contests.${contest} has entries, so its rules cannot change: ${change}. ` +
      'Change it back, or give the contest a new name.',
  );
}

function requireSame(contest: string, before: object, now: Record<string, unknown>): void {
  const changes = Object.entries({ ...now, ...before }).flatMap(([name]) => {
    const [was, is] = [(before as typeof now)[name] ?? null, now[name] ?? null];
    if (isDeepStrictEqual(was, is)) return [];
    return `${name} was ${JSON.stringify(was)}, and is now ${JSON.stringify(is)}`;
  });
  if (changes.length) refuse(contest, changes.join('; '));
}

/** Takes over a contest of 1.1.0, which stored neither its rules nor whom it owed a code. */
async function adopt(db: Db, contest: string, { rank, prize }: ContestSettings): Promise<void> {
  const first = FIRST[rank];
  const bests = db.selectFrom('contest_bests').select('player').where('contest', '=', contest);
  if (!(await bests.where('first', '=', first).limit(1).executeTakeFirst()))
    refuse(contest, `they were not ranked by ${rank}`);
  // Its rank may have changed before, unnoticed.
  await db
    .updateTable('contest_bests')
    .set({ first })
    .where('contest', '=', contest)
    .where('first', '<>', first)
    .execute();
  if (!prize?.codes) return;
  // Why they got none is unknown, so the owner decides.
  await sql`insert into contest_owed
    select contest, player, 'address', min(entered_at) from contest_entries as entry
    where contest = ${contest} and is_win = 1 and not exists
      (select 1 from contest_prizes where contest = entry.contest and player = entry.player)
    group by contest, player
    on conflict do nothing`.execute(db);
}

/** Stores a contest's rules, or throws a `SettingsError` where they may not change. Resolves to its clock. */
export function fixRules(db: Db, contest: string, settings: ContestSettings): Promise<Clock> {
  return db.transaction().execute(async (transaction) => {
    const stored = await transaction
      .selectFrom('contest_rules')
      .selectAll()
      .where('contest', '=', contest)
      .executeTakeFirst();
    const hasEntries = await transaction
      .selectFrom('contest_entries')
      .select('round')
      .where('contest', '=', contest)
      .limit(1)
      .executeTakeFirst();
    const rules = JSON.stringify(rulesOf(settings));
    if (hasEntries && stored) {
      requireSame(contest, JSON.parse(stored.rules), JSON.parse(rules));
      return stored.clock;
    }
    if (hasEntries) await adopt(transaction, contest, settings);
    const clock = hasEntries || isPuzzle(settings.game) ? 'server' : 'ticks';
    await transaction
      .insertInto('contest_rules')
      .values({ contest, rules, clock })
      .onConflict((conflict) => conflict.column('contest').doUpdateSet({ rules, clock }))
      .execute();
    return clock;
  });
}
