import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Feature, Services } from '../feature.js';
import { SettingsError } from '../refusal.js';
import { readCodeList } from './code-list.js';
import { Contest } from './contest.js';
import { addOwnerRoutes } from './owner-routes.js';
import { addPlayerRoutes } from './routes.js';
import { contestsSection, type ContestSettings } from './settings.js';
import type { Db, Tables } from './tables.js';
import { Verifier } from './verifier.js';

const DAY_MS = 86_400_000;
/** A visitor who never entered is forgotten this long after their last round. */
const VISITOR_DAYS = 30;

function codesOf(id: string, { prize }: ContestSettings, folder: string): string[] {
  try {
    return prize?.codes ? readCodeList(readFileSync(resolve(folder, prize.codes))) : [];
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

async function openContests(
  services: Services,
  section: Record<string, ContestSettings>,
): Promise<void> {
  const { app, database, settings, configFolder } = services;
  const verifier = new Verifier();
  const sweeping = setInterval(
    () => forgetVisitors(database.db.withTables<Tables>()).catch((error) => app.log.warn(error)),
    DAY_MS / 24,
  );
  app.addHook('onClose', () => {
    clearInterval(sweeping);
    return verifier.close();
  });
  const all = new Map<string, Contest>();
  for (const [id, own] of Object.entries(section)) {
    const contest = new Contest(id, own, database, verifier, app.log);
    await contest.prizes.stock(contest.db, codesOf(id, own, configFolder));
    all.set(id, contest);
  }
  addPlayerRoutes(services, all);
  if (settings.adminToken) await addOwnerRoutes(services, all, settings.adminToken);
}

export const contests: Feature<Record<string, ContestSettings>> = {
  name: 'contests',
  section: contestsSection,
  start: openContests,
};
