import { clamp } from '../../core/numbers.js';
import { steerAt, type JumperAction, type JumperSnapshot } from './rules.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FULL_POWER,
  JUMP_HEIGHT,
  PATROL,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Thing,
} from './world.js';

const RIGHTMOST = VIEW_WIDTH - ANGEL_WIDTH;
/** How far from an enemy's edge of the view the angel is safe. */
const LANE = PATROL + ENEMY_WIDTH - 12;
/** Kept from a platform's ends, since wind and pace can change in mid-air. */
const MARGIN = 8;
/** The ticks of a jump from one platform to the next. */
const HOP_TICKS = 31;

/** Where a platform will be in `ticks`, turning at the edges. */
function foresee({ x, vx }: Thing, ticks: number): number {
  const span = VIEW_WIDTH - PLATFORM_WIDTH;
  return span - Math.abs(span - (Math.abs(x + vx * ticks) % (2 * span)));
}

/** The x to head for: on the highest platform in reach, or else on the nearest miss. */
function chooseAim({ angel, platforms, enemies, wind, flight }: JumperSnapshot): number {
  const rising = Math.max(0, -angel.vy);
  const peak = angel.y - (rising * (rising + 1)) / 2;
  const scroll = Math.max(0, SCROLL_LINE - peak);
  const feet = angel.y + ANGEL_HEIGHT;
  const footholds = flight ? [] : platforms.filter(({ kind }) => kind !== 'breaking');
  let aim = RIGHTMOST / 2;
  let leastMiss = Infinity;

  for (let i = footholds.length; i-- && leastMiss > 0;) {
    const platform = footholds[i];
    if (platform.y < peak + ANGEL_HEIGHT || platform.y + scroll >= VIEW_HEIGHT) continue;
    const half = angel.vy - 0.5;
    const ticks = Math.ceil(Math.sqrt(half * half + 2 * (platform.y - feet)) - half);
    const x = foresee(platform, ticks);
    let left = Math.max(0, x - ANGEL_WIDTH + MARGIN);
    let right = Math.min(RIGHTMOST, x + PLATFORM_WIDTH - MARGIN);
    for (const enemy of enemies) {
      const headroom = platform.y - JUMP_HEIGHT - ANGEL_HEIGHT - enemy.y - ENEMY_HEIGHT;
      if (enemy.y > platform.y || headroom > 0) continue;
      if (enemy.x <= PATROL) left = Math.max(left, LANE);
      else right = Math.min(right, RIGHTMOST - LANE);
    }
    const miss = Math.max(
      left - angel.x - (FULL_POWER + wind) * ticks,
      angel.x - right - (FULL_POWER - wind) * ticks,
    );
    if (miss >= leastMiss) continue;
    leastMiss = miss;
    // Land on the side of the next platform, but well on this one.
    const next = foresee(footholds[i + 1] ?? platform, ticks + HOP_TICKS);
    const inset = Math.min(25, (right - left) / 2);
    aim = clamp(next, left + inset, right - inset);
  }
  return aim;
}

/** Makes a pilot for `<angel-jumper>`, in any mode. It sees only `state`. */
export function jumperPilot(): (state: JumperSnapshot) => JumperAction | undefined {
  return (state) => {
    const wanted = chooseAim(state) - state.angel.x - state.wind;
    const speed = clamp(Math.round(wanted), -FULL_POWER, FULL_POWER);
    return speed === state.steer ? undefined : steerAt(speed);
  };
}
