import { clamp } from '../../../kit/rules.js';
import { extendCourse } from './course.js';
import { extendRising } from './rising-course.js';
import { GALES_FROM } from './rising-plan.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  ITEM_SIZE,
  JUMP_SPEED,
  PATROL,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Rising,
  type TickEvent,
  type Thing,
  type World,
} from './world.js';

export const STAR_POINTS = 10;
export const STOMP_POINTS = 25;
const SPRING_SPEED = 50;
const SCORING_SPEED = 10;
const MAX_PLATFORM_SPEED = 4;
const FLIGHT_SPEED = 20;
const FLIGHT_TICKS = 80;
const MAX_WIND = 2;
const WIND_STEP = 1 / 32;
/** Halo and wings do not count when an enemy is near. */
const HALO = 12;
const WING = 17;
/** How far below the view things are kept, so that they slide out of sight. */
const BEHIND = 60;
/** On the rising course, the height that makes a point. */
const POINT_HEIGHT = 20;
/** Each tick, the rising course's camera makes up one part in this many of its lag. */
const EASING = 6;
/** The most that it lags, so that a boosted angel stays well in view. */
const MAX_LAG = 90;

/** Moves `thing` sideways, turning at `from` and `to`. Returns whether it turned. */
function patrol(thing: Thing, from: number, to: number): boolean {
  const x = thing.x + thing.vx;
  const inside = clamp(x, from, to);
  thing.x = 2 * inside - x;
  if (x !== inside) thing.vx = -thing.vx;
  return x !== inside;
}

/** Whether the angel, at `x`, is over or under a span. `inset` narrows the angel on each side. */
function overlaps(world: World, x: number, left: number, width: number, inset = 0): boolean {
  let apart = Math.abs(x + ANGEL_WIDTH / 2 - left - width / 2);
  if (!world.starts.wrap) apart = Math.min(apart, Math.abs(VIEW_WIDTH - apart));
  return apart < (ANGEL_WIDTH + width) / 2 - inset;
}

function blow(world: World): void {
  const { gust } = world;
  const random = world.course.random.wind;
  if (--gust.ticks < 0) {
    const force = world.rising && world.height < GALES_FROM ? MAX_WIND / 2 : MAX_WIND;
    gust.wind = gust.wind ? 0 : random.below(2) ? force : -force;
    gust.ticks = 150 + random.below(200);
  }
  world.wind += clamp(gust.wind - world.wind, -WIND_STEP, WIND_STEP);
}

export function moveSideways(world: World): void {
  const { angel, moved } = world;
  const pace = Math.floor(world.score / 100);
  for (const platform of world.platforms) {
    if (platform.factor && pace)
      platform.vx = clamp(platform.factor * pace, -MAX_PLATFORM_SPEED, MAX_PLATFORM_SPEED);
    if (!platform.vx) continue;
    if (patrol(platform, 0, VIEW_WIDTH - PLATFORM_WIDTH)) platform.factor = -platform.factor;
  }
  for (const enemy of world.enemies) patrol(enemy, enemy.from, enemy.from + PATROL);

  let x = angel.x + world.steer + world.wind;
  if (world.starts.wrap) x = clamp(x, 0, VIEW_WIDTH - ANGEL_WIDTH);
  moved.x = x - angel.x;
  angel.x = x - VIEW_WIDTH * Math.floor((x + ANGEL_WIDTH / 2) / VIEW_WIDTH);
}

function shift(things: Thing[], by: number): void {
  for (const thing of things) thing.y += by;
  while (things.length && things[0].y > VIEW_HEIGHT + BEHIND) things.shift();
}

export function scroll(world: World, by: number): void {
  world.height += by;
  shift(world.platforms, by);
  shift(world.enemies, by);
  shift(world.items, by);
  if (world.rising) extendRising(world, world.rising);
  else extendCourse(world);
}

/** How far the camera scrolls in this tick, toward the highest that the angel has been. */
function ease(rising: Rising, overLine: number): number {
  const lag = Math.max(rising.lag, overLine);
  const by = Math.max(Math.ceil(lag / EASING), lag - MAX_LAG);
  rising.lag = lag - by;
  return by;
}

const pointsAt = (height: number): number => Math.floor(height / POINT_HEIGHT);

export function launch(world: World, from: number, speed: number): void {
  world.angel.y = from - ANGEL_HEIGHT;
  world.angel.vy = -speed;
  world.boosted = speed > JUMP_SPEED;
}

/** Tests the whole path of the feet, from `feetBefore` down, so that no speed can skip a platform. */
function land(world: World, feetBefore: number, happened: TickEvent[]): void {
  const { angel, platforms, moved } = world;
  const feet = angel.y + ANGEL_HEIGHT;
  for (let i = platforms.length; i--;) {
    const { id, x, y, vx, kind } = platforms[i];
    if (y < feetBefore || y > feet || y >= VIEW_HEIGHT) continue;
    const isOver =
      overlaps(world, angel.x, x, PLATFORM_WIDTH) ||
      overlaps(world, angel.x - moved.x, x - vx, PLATFORM_WIDTH);
    if (!isOver) continue;
    happened.push({ type: kind, x: x + PLATFORM_WIDTH / 2, y, id });
    if (kind === 'breaking' || kind === 'vanishing') platforms.splice(i, 1);
    if (kind !== 'breaking') return launch(world, y, kind === 'spring' ? SPRING_SPEED : JUMP_SPEED);
  }
}

function collect(world: World, happened: TickEvent[]): void {
  const { angel, items } = world;
  for (let i = items.length; i--;) {
    const { x, y, kind } = items[i];
    const isLevel = y < angel.y + ANGEL_HEIGHT && y + ITEM_SIZE > angel.y;
    if (!isLevel || !overlaps(world, angel.x, x, ITEM_SIZE)) continue;
    items.splice(i, 1);
    happened.push({ type: kind, x: x + ITEM_SIZE / 2, y: y + ITEM_SIZE / 2 });
    if (kind === 'star') world.score += STAR_POINTS;
    else if (kind === 'shield') world.shield = true;
    else {
      world.flight = FLIGHT_TICKS;
      world.boosted = true;
    }
  }
}

function meetEnemies(world: World, feetBefore: number, happened: TickEvent[]): void {
  const { angel, enemies } = world;
  const feet = angel.y + ANGEL_HEIGHT;
  for (let i = enemies.length; i--;) {
    const { x, y } = enemies[i];
    const middle = y + ENEMY_HEIGHT / 2;
    const isLevel = y < feet && y + ENEMY_HEIGHT > angel.y + HALO;
    if (!isLevel || !overlaps(world, angel.x, x, ENEMY_WIDTH, WING)) continue;
    const isStomp = feet > feetBefore && feetBefore <= middle;
    const wins = isStomp || world.boosted;
    if (!wins && !world.shield) {
      world.end = 'enemy';
      return;
    }
    enemies.splice(i, 1);
    happened.push({ type: wins ? 'stomp' : 'saved', x: x + ENEMY_WIDTH / 2, y: middle });
    if (wins) world.score += STOMP_POINTS;
    else world.shield = false;
    if (!world.boosted) launch(world, feet, JUMP_SPEED);
  }
}

function reachBottom(world: World, happened: TickEvent[]): void {
  const { angel, score } = world;
  if (score && !world.shield) {
    world.end = 'fell';
    return;
  }
  if (score) world.shield = false;
  launch(world, VIEW_HEIGHT, score ? SPRING_SPEED : JUMP_SPEED);
  happened.push({ type: score ? 'saved' : 'floor', x: angel.x + ANGEL_WIDTH / 2, y: VIEW_HEIGHT });
}

/** Moves the world on by one tick. */
export function step(world: World): TickEvent[] | undefined {
  const { angel, moved, rising, height } = world;
  const happened: TickEvent[] = [];
  if (rising) rising.ticks++;
  if (world.height >= world.starts.storm) blow(world);
  moveSideways(world);

  if (world.flight) {
    world.flight--;
    angel.vy = Math.min(angel.vy, -FLIGHT_SPEED);
  }
  const { y, vy } = angel;
  const overLine = Math.max(0, SCROLL_LINE - y - vy);
  moved.scroll = rising ? ease(rising, overLine) : overLine;
  angel.y += vy + moved.scroll;
  angel.vy++;
  if (vy >= 0) world.boosted = false;
  if (moved.scroll) {
    scroll(world, moved.scroll);
    if (rising) world.score += pointsAt(world.height) - pointsAt(height);
    else if (-vy > SCORING_SPEED) world.score++;
  }

  const feetBefore = y + ANGEL_HEIGHT + moved.scroll;
  if (vy > 0) land(world, feetBefore, happened);
  collect(world, happened);
  meetEnemies(world, feetBefore, happened);
  if (!world.end && angel.y + ANGEL_HEIGHT >= VIEW_HEIGHT) reachBottom(world, happened);
  moved.y = angel.y - y;
  world.level = 1 + Math.floor(world.score / 100);
  return happened.length ? happened : undefined;
}
