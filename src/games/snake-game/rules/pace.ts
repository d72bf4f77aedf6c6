import type { Pace } from './options.js';
import type { World } from './world.js';

const CLASSIC_PER_LEVEL = 6;
const CLASSIC_MOST = 60;

/** In cells a second. */
const START_PACES: Record<Exclude<Pace, 'classic'>, number> = {
  easy: 5,
  normal: 7,
  fast: 10,
};
/** Each rat adds a fiftieth of the starting pace, up to a half. Points would jump with a cheese. */
const RATS_TO_DOUBLE = 50;
const RATS_THAT_COUNT = 25;

export function cellsPerSecond({ pace, is, level, ratsEaten }: World): number {
  if (pace === 'classic')
    return Math.min(CLASSIC_PER_LEVEL * (is.steady ? 1 : level), CLASSIC_MOST);
  const rats = is.steady ? 0 : Math.min(ratsEaten, RATS_THAT_COUNT);
  return START_PACES[pace] * (1 + rats / RATS_TO_DOUBLE);
}
