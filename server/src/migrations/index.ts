import type { Kysely, Migration } from 'kysely';
import { sockets } from './001-sockets.js';
import { rooms } from './002-rooms.js';
import { contests } from './003-contests.js';
import { uptime } from './004-uptime.js';
import { roomCheckpoints } from './005-room-checkpoints.js';
import { prizes } from './006-prizes.js';
import { details } from './007-details.js';
import { owner } from './008-owner.js';

type Step = (db: Kysely<object>, dialect: 'sqlite' | 'postgres') => Promise<void>;

/** They run in the order of their names. One that is released never changes. */
const STEPS: Record<string, Step> = {
  '001-sockets': sockets,
  '002-rooms': rooms,
  '003-contests': contests,
  '004-uptime': uptime,
  '005-room-checkpoints': roomCheckpoints,
  '006-prizes': prizes,
  '007-details': details,
  '008-owner': owner,
};

export function migrationsFor(dialect: Parameters<Step>[1]): Record<string, Migration> {
  return Object.fromEntries(
    Object.entries(STEPS).map(([name, step]) => [name, { up: (db) => step(db, dialect) }]),
  );
}
