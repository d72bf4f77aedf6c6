import { createRandom } from '../../../kit/rules.js';
import {
  ENEMY_WIDTH,
  ITEM_SIZE,
  PATROL,
  PLATFORM_WIDTH,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Course,
  type PlatformKind,
  type World,
} from './world.js';

// The classic course is a ladder of rungs. Why each can be reached from the one below:
// - A jump to the next rung lasts 31 ticks, which is 155 px of steering, or 93 px into the
//   strongest wind. A rung is placed no further aside than that, so any landing spot will do.
// - A moving rung sweeps the whole width, and the angel can wait for it on a lasting rung. So
//   neither a vanishing rung nor the one above it moves.
// - An enemy keeps to one side, and the four rungs whose jumps could touch it stand still, with
//   room to land on the other side.
// - Breaking platforms are extras between the rungs.
const REACH = 150;
const WINDY_REACH = 90;
const RUNGS_IN_VIEW = 7;
const RUNGS_UNDER_ENEMY = 4;
/** How far from an enemy's edge of the view the rungs under it begin. */
export const CLEARANCE = 120;
export const RIGHTMOST = VIEW_WIDTH - PLATFORM_WIDTH;
/** How far above the view the course is laid. */
export const AHEAD = 150;

export function createCourse(seed: string): Course {
  return {
    random: {
      platforms: createRandom(seed, 'platforms'),
      crumble: createRandom(seed, 'crumble'),
      items: createRandom(seed, 'items'),
      enemies: createRandom(seed, 'enemies'),
      wind: createRandom(seed, 'wind'),
    },
    rungs: 0,
    nextId: 0,
    lastX: RIGHTMOST / 2,
    lastKind: 'normal',
    untilEnemy: 6,
    enemyOnLeft: createRandom(seed, 'side').below(2) === 0,
  };
}

function addEnemy({ course, enemies }: World, y: number): void {
  const random = course.random.enemies;
  const from = course.enemyOnLeft ? 0 : VIEW_WIDTH - ENEMY_WIDTH - PATROL;
  const x = from + random.below(PATROL);
  const vx = 1 + random.below(3) / 2;
  enemies.push({ id: course.nextId++, x, y, vx, kind: 'thundercloud', from });
  course.untilEnemy = 8 + random.below(8);
  course.enemyOnLeft = random.below(2) === 0;
}

export function addDecoy({ course, platforms }: World, rungX: number, y: number): void {
  const x = (rungX + 80 + course.random.crumble.below(90)) % RIGHTMOST;
  platforms.push({ id: course.nextId++, x, y, vx: 0, kind: 'breaking', factor: 0 });
}

function maybeAddItem({ course, items }: World, y: number): void {
  const luck = course.random.items.below(36);
  if (luck >= 10) return;
  const x = course.random.items.below(VIEW_WIDTH - ITEM_SIZE);
  const kind = luck > 1 ? 'star' : luck ? 'shield' : 'wings';
  items.push({ id: course.nextId++, x, y, vx: 0, kind });
}

function addRung(world: World, y: number, altitude: number): void {
  const { course, starts, platforms } = world;
  const { random, lastX } = course;
  // The opening view is always plain.
  const has = (start: number): boolean => altitude > start + VIEW_HEIGHT;
  if (has(starts.storm)) course.untilEnemy--;
  const isUnderEnemy = course.untilEnemy < RUNGS_UNDER_ENEMY;
  const followsVanishing = course.lastKind === 'vanishing';

  let kind: PlatformKind = random.platforms.below(5) ? 'normal' : 'spring';
  const direction = [0, 0, -1, 1][random.platforms.below(4)];
  let factor = (direction * random.platforms.below(7)) / 2;
  const crumble = has(starts.crumble) ? random.crumble.below(10) : -1;
  const mayVanish = kind === 'normal' && !followsVanishing && course.untilEnemy > RUNGS_UNDER_ENEMY;
  if (mayVanish && crumble > 5) kind = 'vanishing';
  const isFleeting = followsVanishing || kind === 'vanishing';
  if (isFleeting || isUnderEnemy) factor = 0;

  const reach = isFleeting && starts.storm < Infinity ? WINDY_REACH : REACH;
  const left = Math.max(lastX - reach, isUnderEnemy && course.enemyOnLeft ? CLEARANCE : 0);
  const right = Math.min(
    lastX + reach,
    RIGHTMOST - (isUnderEnemy && !course.enemyOnLeft ? CLEARANCE : 0),
  );
  const x = left + random.platforms.below(right - left + 1);
  platforms.push({ id: course.nextId++, x, y, vx: 0, kind, factor });
  course.lastX = x;
  course.lastKind = kind;

  // The gap above the rung holds one thing at most.
  if (!course.untilEnemy) addEnemy(world, y - 50);
  else if (crumble >= 0 && crumble < 3) addDecoy(world, x, y - 36);
  else if (has(starts.powerups)) maybeAddItem(world, y - 42);
}

/** Lays rungs up to a little above the view. Exactly seven are in view at any height. */
export function extendCourse(world: World): void {
  for (const { course } = world; ; course.rungs++) {
    const altitude = Math.ceil(((course.rungs + 1) * VIEW_HEIGHT) / RUNGS_IN_VIEW);
    const y = VIEW_HEIGHT + world.height - altitude;
    if (y < -AHEAD) return;
    addRung(world, y, altitude);
  }
}
