/**
 * A simulated person at the jumper. It sees `state` late, and guesses the present from that and from
 * its own steering since. It looks one jump ahead, and foresees no turn of a platform and no gust.
 */
import { clamp, createRandom, type Random } from '../../src/kit/rules.js';
import type { JumperSnapshot } from '../../src/games/angel-jumper/rules/index.js';
import {
  ANGEL_HEIGHT,
  ANGEL_WIDTH,
  FULL_POWER,
  JUMP_SPEED,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type Thing,
} from '../../src/games/angel-jumper/rules/world.js';

export type Hands = 'keys' | 'thumb';

const TICK_MS = 20;
/** It decides anew about every 160 ms. */
const DECISION_TICKS = 8;
/** Standard deviations: of a judged speed, as a share of it; of an aim, in px; of a key press, in ticks. */
const SPEED_ERROR = 0.25;
const AIM_ERROR = 12;
const PRESS_ERROR = 1.5;
/** About every ten seconds it lapses for 300 ms, and leaves its hands as they are. */
const LAPSE_CHANCE = 1 / 60;
const LAPSE_TICKS = 15;
/** The share of breaking platforms that it takes for sound ones. */
const FOOLED = 0.15;
/** How far off a platform's middle it is content to land. A platform catches up to 67 px off. */
const COMFORT = 40;
const CATCH = (ANGEL_WIDTH + PLATFORM_WIDTH) / 2;

/** The angel's middle and feet, in the view that was seen. */
interface Guess {
  x: number;
  feet: number;
  vy: number;
  platforms: Thing[];
}

/** The ticks until the feet come down on `y`: NaN if they never will. */
function ticksTo({ feet, vy }: Guess, y: number): number {
  const ticks = 0.5 - vy + Math.sqrt((vy - 0.5) ** 2 + 2 * (y - feet));
  return ticks > 0 ? ticks : NaN;
}

const middleOf = ({ x, vx }: Thing, ticks: number): number =>
  clamp(x + vx * ticks, 0, VIEW_WIDTH - PLATFORM_WIDTH) + PLATFORM_WIDTH / 2;

export class JumperPlayer {
  readonly #delay: number;
  readonly #hands: Hands;
  readonly #random: Random;
  /** What it has yet to see, and how it has steered since the first of those. */
  readonly #states: JumperSnapshot[] = [];
  readonly #steers: number[] = [];
  readonly #isFooledBy = new Map<number, boolean>();
  #untilDecision = 0;
  #thumbX?: number;
  #key = { side: 0, ticks: 0 };

  constructor(seed: string, delayMs: number, hands: Hands) {
    this.#delay = Math.round(delayMs / TICK_MS);
    this.#hands = hands;
    this.#random = createRandom(seed, 'player');
  }

  /** The steering for this tick, in pixels. */
  steer(now: JumperSnapshot): number {
    this.#states.push(now);
    if (this.#states.length > this.#delay + 1) {
      this.#states.shift();
      this.#steers.shift();
    }
    if (--this.#untilDecision <= 0) {
      const lapses = this.#random.next() < LAPSE_CHANCE;
      this.#untilDecision = lapses ? LAPSE_TICKS : DECISION_TICKS - 2 + this.#random.below(5);
      if (!lapses) this.#decide(this.#states[0]);
    }
    // It is the game that leads the angel to a thumb, so that needs no reaction.
    const toThumb = (this.#thumbX ?? 0) - now.angel.x - ANGEL_WIDTH / 2;
    const byKey = this.#key.ticks-- > 0 ? this.#key.side * FULL_POWER : 0;
    const steer =
      this.#thumbX === undefined ? byKey : clamp(Math.trunc(toThumb), -FULL_POWER, FULL_POWER);
    this.#steers.push(steer);
    return steer;
  }

  #decide(seen: JumperSnapshot): void {
    const guess = this.#guess(seen);
    const aim = this.#aim(seen, guess) + this.#error(AIM_ERROR);
    if (this.#hands === 'thumb') {
      this.#thumbX = clamp(aim, ANGEL_WIDTH / 2, VIEW_WIDTH - ANGEL_WIDTH / 2);
      return;
    }
    const way = aim - guess.x;
    const ticks = Math.abs(way) / FULL_POWER + this.#error(PRESS_ERROR);
    this.#key = { side: Math.sign(way), ticks: Math.abs(way) < COMFORT / 2 ? 0 : ticks };
  }

  /** Where things must be by now. */
  #guess({ angel, platforms: seen, wind, modes, flight }: JumperSnapshot): Guess {
    let platforms = seen
      .filter((platform) => this.#looksSound(platform))
      .map((platform) => ({ ...platform, vx: platform.vx * (1 + this.#error(SPEED_ERROR)) }));
    let [x, feet, vy] = [angel.x + ANGEL_WIDTH / 2, angel.y + ANGEL_HEIGHT, angel.vy];
    const gain = 1 + this.#error(SPEED_ERROR);
    const edge = modes.includes('wrap') ? -Infinity : ANGEL_WIDTH / 2;
    for (const steer of this.#steers) {
      x = (clamp(x + gain * (steer + wind), edge, VIEW_WIDTH - edge) + VIEW_WIDTH) % VIEW_WIDTH;
      for (const platform of platforms) platform.x += platform.vx;
      const isUnder = (platform: Thing): boolean =>
        platform.y >= feet &&
        platform.y <= feet + vy &&
        Math.abs(middleOf(platform, 0) - x) < CATCH;
      const landing = vy > 0 ? platforms.filter(isUnder).pop() : undefined;
      [feet, vy] = landing ? [landing.y, -JUMP_SPEED] : [feet + vy, flight ? vy : vy + 1];
      if (landing?.kind === 'vanishing') platforms = platforms.filter((other) => other !== landing);
    }
    return { x, feet, vy, platforms };
  }

  /** It makes for a spring, or else the highest platform in easy reach, or else the nearest. */
  #aim({ enemies, items }: JumperSnapshot, guess: Guess): number {
    const peak = guess.feet - (guess.vy < 0 ? (guess.vy * (guess.vy - 1)) / 2 : 0);
    const bottom = VIEW_HEIGHT - Math.max(0, SCROLL_LINE + ANGEL_HEIGHT - peak);
    const choices = guess.platforms.flatMap((platform) => {
      const ticks = ticksTo(guess, platform.y);
      if (!ticks || platform.y >= bottom) return [];
      const x = middleOf(platform, ticks);
      const shortfall = Math.max(0, Math.abs(x - guess.x) - COMFORT - FULL_POWER * ticks);
      const worth =
        (platform.kind === 'spring' ? 200 : 0) - platform.y - (shortfall && 1000 + 20 * shortfall);
      return { platform, x, worth };
    });
    const [best] = choices.sort((a, b) => b.worth - a.worth);
    if (!best) return VIEW_WIDTH / 2;
    const { y } = best.platform;
    const isNear = (thing: Thing): boolean => thing.y < guess.feet && thing.y > y - 280;
    const enemy = enemies.find(isNear);
    if (enemy) {
      const clear = enemy.x + 25 < VIEW_WIDTH / 2 ? 245 : 75;
      return clamp(clear, best.x - COMFORT - 10, best.x + COMFORT + 10);
    }
    // It lands toward a prize, or else toward the next platform.
    const prize = items.find((item) => item.kind !== 'star' && isNear(item));
    const next = prize ?? guess.platforms.find((other) => other.y < y);
    const lean = prize ? COMFORT : COMFORT / 2;
    return next ? clamp(middleOf(next, 0), best.x - lean, best.x + lean) : best.x;
  }

  #looksSound({ id, kind }: Thing): boolean {
    if (kind !== 'breaking') return true;
    if (!this.#isFooledBy.has(id)) this.#isFooledBy.set(id, this.#random.next() < FOOLED);
    return this.#isFooledBy.get(id)!;
  }

  /** Close to normal, with this standard deviation. */
  #error(deviation: number): number {
    const { next } = this.#random;
    return (next() + next() + next() - 1.5) * 2 * deviation;
  }
}
