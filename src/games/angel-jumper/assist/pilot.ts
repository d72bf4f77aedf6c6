import { clamp, range } from '../../../kit/rules.js';
import { steerAt, type JumperAction, type JumperSnapshot } from '../rules/index.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FULL_POWER,
  JUMP_SPEED,
  PATROL,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Thing,
} from '../rules/world.js';

const RIGHTMOST = VIEW_WIDTH - ANGEL_WIDTH;
/** The places that the pilot tries heading for. */
const AIMS = range(16).map((step) => (step * RIGHTMOST) / 15);
const JUMPS_AHEAD = 2;
const PLAN_TICKS = 8;
/** A landing this near a platform's end is not counted on: wind and pace change in mid-air. */
const MARGIN = 6;

/** A moment of an imagined future, in today's view. */
interface Moment {
  x: number;
  y: number;
  vy: number;
  tick: number;
  scroll: number;
  on?: Thing;
}

/** Where something that turns at `from` and `from + span` will be in `ticks`. */
function foresee({ x, vx }: Thing, ticks: number, span: number, from = 0): number {
  return from + span - Math.abs(span - (Math.abs(x - from + vx * ticks) % (2 * span)));
}

function platformAt(platform: Thing, ticks: number): number {
  return foresee(platform, ticks, VIEW_WIDTH - PLATFORM_WIDTH);
}

function steering(state: JumperSnapshot, x: number, aim: number): number {
  return clamp(Math.round(aim - x - state.wind), -FULL_POWER, FULL_POWER);
}

/** The next sure landing when heading for `aim`, if there is one. */
function fly(state: JumperSnapshot, from: Moment, aim: number, margin: number): Moment | undefined {
  let { x, y, vy, tick, scroll } = from;
  const isBoosted = !tick && state.boosted;
  while (y + scroll + ANGEL_HEIGHT < VIEW_HEIGHT) {
    x = clamp(x + steering(state, x, aim) + state.wind, 0, RIGHTMOST);
    const feetBefore = y + ANGEL_HEIGHT;
    y += vy++;
    tick++;
    scroll = Math.max(scroll, SCROLL_LINE - y);
    const middle = x + ANGEL_WIDTH / 2;

    for (const enemy of state.enemies) {
      if ((isBoosted && vy < 0) || enemy.y > y + ANGEL_HEIGHT || enemy.y + ENEMY_HEIGHT < y)
        continue;
      const side = enemy.x > PATROL ? VIEW_WIDTH - ENEMY_WIDTH - PATROL : 0;
      const apart = Math.abs(foresee(enemy, tick, PATROL, side) + ENEMY_WIDTH / 2 - middle);
      if (apart < ENEMY_WIDTH - 8 + margin) return;
    }
    if (vy < 2) continue;
    for (const on of state.platforms) {
      if (on.y < feetBefore || on.y > y + ANGEL_HEIGHT || on.y + scroll >= VIEW_HEIGHT) continue;
      if (on.kind === 'breaking' || (on.kind === 'vanishing' && on === from.on)) continue;
      const apart = Math.abs(platformAt(on, tick) + PLATFORM_WIDTH / 2 - middle);
      const overlap = (ANGEL_WIDTH + PLATFORM_WIDTH) / 2 - apart;
      if (overlap > margin) return { x, y: on.y - ANGEL_HEIGHT, vy: -JUMP_SPEED, tick, scroll, on };
      if (overlap > -2 * margin) return;
    }
  }
}

function survives(state: JumperSnapshot, from: Moment, jumps: number, margin: number): boolean {
  if (!jumps || from.on?.kind === 'spring') return true;
  return [from.x, ...AIMS].some((aim) => {
    const landing = fly(state, from, aim, margin);
    return landing && survives(state, landing, jumps - 1, margin);
  });
}

/** Higher is better and springs are best; then well on the platform, on the side of the next. */
function worth({ platforms }: JumperSnapshot, { x, y, tick, on }: Moment): number {
  const next = platforms.find((other) => other.y < on!.y && other.kind !== 'breaking') ?? on!;
  const off = x - platformAt(on!, tick);
  const toGo = x - platformAt(next, tick + 2 * JUMP_SPEED);
  return (on!.kind === 'spring' ? 200 : 0) - y - (3 * off * off + toGo * toGo) / 10_000;
}

/** The aim with the best landing from which the angel can go on jumping. */
function plan(state: JumperSnapshot): number | undefined {
  const now = { ...state.angel, tick: 0, scroll: 0 };
  for (const margin of [MARGIN, 0]) {
    const choices = AIMS.flatMap((aim) => {
      const landing = fly(state, now, aim, margin);
      return landing ? { aim, landing, worth: worth(state, landing) } : [];
    }).sort((a, b) => b.worth - a.worth);
    const safe = choices.find(({ landing }) => survives(state, landing, JUMPS_AHEAD, margin));
    if (safe || !margin) return (safe ?? choices[0])?.aim;
  }
}

/** Makes a pilot for `<angel-jumper>`, in any mode. It sees only `state`. */
export function jumperPilot(): (state: JumperSnapshot) => JumperAction | undefined {
  let aim = RIGHTMOST / 2;
  return (state) => {
    const sinceJump = state.angel.vy + JUMP_SPEED;
    // Answers are the player's to give, so it waits under none of them.
    if (state.row && state.row.stage !== 'climbing') aim = state.row.home - ANGEL_WIDTH / 2;
    // Early in a long rise, the middle is nearest to whatever comes.
    else if (sinceJump < 0) aim = RIGHTMOST / 2;
    else if (sinceJump % PLAN_TICKS === 0) aim = plan(state) ?? aim;
    const speed = steering(state, state.angel.x, aim);
    return speed === state.steer ? undefined : steerAt(speed);
  };
}

export { jumperPilot as createPilot };
