import { clamp, type Random } from '../../../kit/rules.js';
import { AHEAD, CLEARANCE, RIGHTMOST, addDecoy } from './course.js';
import { BRIDGES_FROM, DRIFTING_FROM, MOVING_FROM, VANISHING_FROM, planAt } from './rising-plan.js';
import {
  ENEMY_WIDTH,
  ITEM_SIZE,
  JUMP_SPEED,
  PATROL,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Platform,
  type Rising,
  type World,
} from './world.js';

// The rising course is a ladder too, but its gaps grow. Why there is always a way up:
// - A still rung is no further aside than the angel can steer in the jump to it. From a vanishing
//   rung, which gives one try, that allows for the strongest wind.
// - A moving rung sweeps the whole width, and the rung below it lasts, so the angel can wait there.
//   If it vanishes too, the rung above it is in the middle, in reach from anywhere.
// - The rung below a vanishing one is out of view once that has gone, so nobody is stranded on it.
// - An enemy keeps to one side, and the rungs whose jumps could touch it stand still, with room to
//   land on the other side.
// - Springs and breaking platforms are extras.
// Nothing here depends on how the game is played, so two games of one seed share their course.

/** The view keeps 52 px below the rung of a jump. A gap of this also has room for a thing in it. */
const WIDE_GAP = 60;
/** A jump from this far below an enemy's rung is clear of it. */
const UNDER_ENEMY = 230;
/** No rung vanishes this far below an enemy's, so the angel has time to change sides. */
const NEAR_ENEMY = 420;
/** The least from one of each to the next. It may be up to twice that. */
const SPRING_GAP = 3400;
const PRIZE_GAP = 4000;
const BRIDGE_GAP = 1500;

export function createRising({ starts }: World): Rising {
  return {
    ticks: 0,
    lag: 0,
    altitude: 50,
    gap: 50,
    due: { spring: 1100, prize: 2600, enemy: starts.storm + 2 * VIEW_HEIGHT, bridge: BRIDGES_FROM },
    bridgeRungs: 0,
    lastMoves: false,
  };
}

const between = (random: Random, from: number, to: number): number =>
  from + random.below(to - from + 1);

/** How many ticks of steering a jump gives, before it lands `gap` higher. */
function airTicks(gap: number): number {
  const peak = (JUMP_SPEED * (JUMP_SPEED + 1)) / 2;
  return JUMP_SPEED + Math.floor(Math.sqrt(2 * (peak - gap)));
}

/** The place of something that has gone to and fro since the game began, whenever it is laid. */
function sweep(
  start: number,
  speed: number,
  span: number,
  ticks: number,
): { x: number; vx: number } {
  const along = (start + speed * ticks) % (2 * span);
  return along < span ? { x: along, vx: speed } : { x: 2 * span - along, vx: -speed };
}

function vanishes({ course, starts }: World, rising: Rising): boolean {
  const { altitude, due } = rising;
  const random = course.random.crumble;
  const from = starts.crumble ? Math.max(starts.crumble, VANISHING_FROM) : 0;
  if (altitude <= from + VIEW_HEIGHT || altitude > due.enemy - NEAR_ENEMY) return false;
  if (course.lastKind === 'vanishing' && rising.lastMoves) return false;
  if (altitude >= due.bridge) {
    due.bridge = altitude + between(random, BRIDGE_GAP, 2 * BRIDGE_GAP);
    rising.bridgeRungs = between(random, 3, 5);
  }
  if (rising.bridgeRungs) return true;
  return course.lastKind !== 'vanishing' && random.below(100) < planAt('vanishing', altitude);
}

function stillX({ course, starts }: World, rising: Rising, isUnderEnemy: boolean): number {
  const { lastX, lastKind, enemyOnLeft } = course;
  const hasOneTry = lastKind === 'vanishing';
  if (hasOneTry && rising.lastMoves) return RIGHTMOST / 2;
  const reach = airTicks(rising.gap) * (hasOneTry && starts.storm < Infinity ? 3 : 5);
  const random = course.random.platforms;
  if (isUnderEnemy) {
    const [left, right] = enemyOnLeft ? [CLEARANCE, RIGHTMOST] : [0, RIGHTMOST - CLEARANCE];
    return between(random, clamp(lastX - reach, left, right), clamp(lastX + reach, left, right));
  }
  const least = Math.min(planAt('aside', rising.altitude), reach);
  const hasChoice = lastX >= least && lastX + least <= RIGHTMOST;
  const goesLeft = hasChoice ? random.below(2) === 0 : lastX > RIGHTMOST / 2;
  const aside = between(random, least, Math.min(reach, goesLeft ? lastX : RIGHTMOST - lastX));
  return goesLeft ? lastX - aside : lastX + aside;
}

function addEnemy({ course, enemies }: World, rising: Rising, y: number): void {
  const random = course.random.enemies;
  const from = course.enemyOnLeft ? 0 : VIEW_WIDTH - ENEMY_WIDTH - PATROL;
  const { x, vx } = sweep(random.below(2 * PATROL), 1 + random.below(3) / 2, PATROL, rising.ticks);
  enemies.push({ id: course.nextId++, x: from + x, y, vx, kind: 'thundercloud', from });
  const gap = planAt('enemyGap', rising.altitude);
  rising.due.enemy = rising.altitude + between(random, gap, 2 * gap);
  course.enemyOnLeft = random.below(2) === 0;
}

/** It is level with its rung, and well to one side: a prize that has to be steered for. */
function addSpring({ course, platforms }: World, rising: Rising, { x: rungX, y }: Platform): void {
  const random = course.random.platforms;
  const x = rungX < RIGHTMOST / 2 ? Math.min(RIGHTMOST, rungX + 140) : Math.max(0, rungX - 140);
  platforms.push({ id: course.nextId++, x, y, vx: 0, kind: 'spring', factor: 0 });
  rising.due.spring = rising.altitude + between(random, SPRING_GAP, 2 * SPRING_GAP);
}

function maybeAddItem({ course, items }: World, { altitude, due }: Rising, y: number): void {
  const random = course.random.items;
  const isPrize = altitude >= due.prize;
  if (!isPrize && random.below(5)) return;
  if (isPrize) due.prize = altitude + between(random, PRIZE_GAP, 2 * PRIZE_GAP);
  const kind = isPrize ? (random.below(3) ? 'wings' : 'shield') : 'star';
  items.push({ id: course.nextId++, x: random.below(VIEW_WIDTH - ITEM_SIZE), y, vx: 0, kind });
}

function addRung(world: World, rising: Rising): void {
  const { course, starts } = world;
  const random = course.random.platforms;
  const { due } = rising;
  const isVanishing = vanishes(world, rising);
  rising.bridgeRungs = isVanishing ? Math.max(0, rising.bridgeRungs - 1) : 0;
  if (isVanishing) widenGap(rising);

  const { altitude } = rising;
  const y = VIEW_HEIGHT + world.height - altitude;
  const isUnderEnemy = altitude > due.enemy - UNDER_ENEMY;
  const mayMove =
    altitude > (isVanishing ? DRIFTING_FROM : MOVING_FROM) &&
    course.lastKind !== 'vanishing' &&
    !rising.bridgeRungs &&
    !isUnderEnemy;
  const moves = mayMove && random.below(100) < planAt('moving', altitude);
  const topSpeed = planAt('speed', altitude);
  const x = stillX(world, rising, isUnderEnemy);
  const speed = between(random, Math.ceil((2 * topSpeed) / 3), topSpeed) / 4;
  const place = moves
    ? sweep(random.below(2 * RIGHTMOST), speed, RIGHTMOST, rising.ticks)
    : { x, vx: 0 };
  const kind = isVanishing ? 'vanishing' : 'normal';
  const rung: Platform = { id: course.nextId++, ...place, y, kind, factor: 0 };
  if (altitude >= due.spring && !moves && !isUnderEnemy) addSpring(world, rising, rung);
  world.platforms.push(rung);
  course.lastX = moves ? RIGHTMOST / 2 : x;
  course.lastKind = kind;
  rising.lastMoves = moves;

  // The gap above the rung holds one thing at most. The opening view is always plain.
  const has = (start: number): boolean => altitude > start + VIEW_HEIGHT;
  const hasEnemy = altitude >= due.enemy;
  const hasDecoy = has(starts.crumble) && course.random.crumble.below(10) === 0;
  if (hasEnemy) addEnemy(world, rising, y - 50);
  else if (hasDecoy) addDecoy(world, x, y - 30);
  else if (has(starts.powerups)) maybeAddItem(world, rising, y - 34);
  rising.gap = between(random, planAt('minGap', altitude), planAt('maxGap', altitude));
  rising.altitude += rising.gap;
  if (hasEnemy || hasDecoy) widenGap(rising);
}

function widenGap(rising: Rising): void {
  const more = Math.max(0, WIDE_GAP - rising.gap);
  rising.gap += more;
  rising.altitude += more;
}

/** Lays rungs up to a little above the view. */
export function extendRising(world: World, rising: Rising): void {
  while (rising.altitude <= world.height + VIEW_HEIGHT + AHEAD) addRung(world, rising);
}
