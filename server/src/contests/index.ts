import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Feature, Services } from '../feature.js';
import { SettingsError } from '../refusal.js';
import { decodeText } from '../text.js';
import { DAY_MS } from '../time.js';
import { readCodeList } from './code-list.js';
import { Contest } from './contest.js';
import { fixRules } from './fixed-rules.js';
import { addOwnerRoutes } from './owner/routes.js';
import { eraseExpired } from './retention.js';
import { addPlayerRoutes, type Contests } from './routes.js';
import { contestsSection, warningOf, type ContestSettings } from './settings.js';
import type { Db, Tables } from './tables.js';
import { Verifier } from './verifier.js';

/** A visitor who never entered is forgotten this long after their last round. */
const VISITOR_DAYS = 30;
const SWEEP_MS = 3_600_000;

function codesOf(id: string, { prize }: ContestSettings, folder: string): string[] {
  try {
    if (typeof prize?.codes !== 'string') return [];
    return readCodeList(decodeText(readFileSync(resolve(folder, prize.codes))), prize.column);
  } catch (error) {
    throw new SettingsError(
      `contests.${id}.prize.codes: ${prize!.codes}: ${(error as Error).message}`,
    );
  }
}

export async function forgetVisitors(db: Db, now = Date.now()): Promise<void> {
  await db
    .deleteFrom('contest_players')
    .where('name', 'is', null)
    .where('dealt_at', '<', now - VISITOR_DAYS * DAY_MS)
    .execute();
}

/** An address's hash is needed only to count its codes of today. */
async function forgetAddresses(db: Db, contests: Contests): Promise<void> {
  await db
    .deleteFrom('contest_claims')
    .where(({ and, not, or }) =>
      not(
        or([...contests].map(([contest, { calendar }]) => and({ contest, day: calendar.today }))),
      ),
    )
    .execute();
}

/** Forgets what is due now, and again every hour. */
async function keepSweeping({ app, database }: Services, contests: Contests): Promise<void> {
  const db = database.db.withTables<Tables>();
  const forgetPrivate = (): Promise<unknown> =>
    Promise.all([forgetAddresses(db, contests), eraseExpired(database, contests)]);
  const sweep = (): Promise<unknown> => Promise.all([forgetVisitors(db), forgetPrivate()]);
  const sweeping = setInterval(() => sweep().catch((error) => app.log.warn(error)), SWEEP_MS);
  app.addHook('onClose', async () => clearInterval(sweeping));
  await forgetPrivate();
}

async function openContests(
  services: Services,
  section: Record<string, ContestSettings>,
): Promise<void> {
  const { app, database, configFolder } = services;
  const db = database.db.withTables<Tables>();
  const verifier = new Verifier();
  const all = new Map<string, Contest>();
  app.addHook('onClose', () => verifier.close());
  for (const [id, own] of Object.entries(section)) {
    const codes = codesOf(id, own, configFolder);
    const contest = new Contest(id, own, await fixRules(db, id, own), verifier, services);
    await contest.start(codes);
    all.set(id, contest);
    const warning = warningOf(own);
    if (warning) app.log.warn(`contests.${id}: ${warning}`);
  }
  await keepSweeping(services, all);
  addPlayerRoutes(services, all);
  await addOwnerRoutes(services, all);
}

export const contests: Feature<Record<string, ContestSettings>> = {
  name: 'contests',
  section: contestsSection,
  start: openContests,
  startOff: (services) => keepSweeping(services, new Map()),
};
