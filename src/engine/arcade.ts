import { deepCopy } from './deep-copy.js';
import type { ValuesOf } from './field.js';
import { countField, factorField, timeField } from './fields.js';
import { Game, createEngine, type CommonState, type Engine } from './game.js';
import { clamp } from './numbers.js';
import { SLOW } from './record.js';
import type { GameTypes, Reason, Rules } from './rules.js';

/** The rule options of every arcade game: spread them into the game's own. */
export const arcadeFields = {
  timeLimit: timeField(86_400),
  goal: countField(1, 100_000_000, null),
  speed: factorField(0.1, 10),
};

export type ArcadeLimits = ValuesOf<typeof arcadeFields>;

export function arcadeLimits({ timeLimit, goal, speed }: ArcadeLimits): ArcadeLimits {
  return { timeLimit, goal, speed };
}

/**
 * The part of an arcade world that the runner reads. A replay goes back by copies of the whole
 * world, which must therefore suit `deepCopy`: no `#private` fields, and no state in closures.
 */
export interface ArcadeWorld {
  score: number;
  level: number;
  /** Set by a tick to end the game. */
  end?: 'solved' | Reason;
  /** Set while a tick would pass only time, since all waits for the next steer. */
  isResting?: boolean;
}

export interface ArcadeTypes extends GameTypes {
  options: ArcadeLimits;
  world: ArcadeWorld;
}

export interface ArcadeRules<T extends ArcadeTypes> extends Rules<T> {
  /** `same` is a legal steer that changes nothing, and so stays out of the record. */
  steer(world: T['world'], action: T['action']): 'taken' | 'same' | 'refused';
  /** Moves the world on by one tick, in place. Returns what happened, if anything did. */
  tick(world: T['world']): T['effect'] | undefined;
  /** The length of the next tick at `speed="1"`. */
  tickMs(world: T['world']): number;
}

export type ArcadeState<T extends ArcadeTypes> = CommonState &
  T['snapshot'] & { tick: number; level: number; slow: boolean };

const SLOW_PACE = 0.5;

/** The runner for all arcade games: ticks, pace, the goal and the time limit. */
export class Arcade<T extends ArcadeTypes = ArcadeTypes> extends Game<T> {
  declare readonly rules: ArcadeRules<T>;
  readonly isRealTime = true;
  ticks = 0;
  slow = false;

  get stamp(): number {
    return this.ticks;
  }

  get score(): number {
    return this.world.score;
  }

  get progress(): number {
    const { goal } = this.options;
    return this.quiz?.progress ?? (goal ? clamp(this.score / goal, 0, 1) : 0);
  }

  /** The real length of the next tick. */
  get tickMs(): number {
    return this.rules.tickMs(this.world) / (this.options.speed * (this.slow ? SLOW_PACE : 1));
  }

  tick(): void {
    if (this.phase !== 'playing') return;
    this.timeMs = Math.min(this.timeMs + this.tickMs, this.timeLimitMs);
    this.ticks++;
    this.revision++;
    const effect = this.rules.tick(this.world);
    this.judge();
    this.onChange?.({ effect });
  }

  advanceTo(stamp: number): void {
    while (this.ticks < stamp && this.phase === 'playing') this.tick();
  }

  override snapshot(): ArcadeState<T> {
    const { ticks: tick, slow, world } = this;
    return Object.assign(super.snapshot(), { tick, level: world.level, slow });
  }

  override bookmark(): () => void {
    const restoreFields = super.bookmark();
    const world = deepCopy(this.world);
    return () => {
      restoreFields();
      Object.assign(this, { world: deepCopy(world) });
    };
  }

  protected judge(): void {
    const { end, score } = this.world;
    const isWon = this.quiz?.isDone || (!end && score >= (this.options.goal ?? Infinity));
    if (end === 'solved' || isWon) this.phase = 'solved';
    else if (end) this.lose(end);
    // Rounded, since six ticks of a sixth of a second need not add up to a whole one.
    else if (Math.round(this.timeMs) >= this.timeLimitMs) this.lose('time');
  }

  protected perform(action: T['action'], commit: () => void): boolean {
    const verdict = this.rules.steer(this.world, action);
    if (verdict === 'taken') {
      commit();
      this.moves++;
      this.onChange?.({ action });
    }
    return verdict !== 'refused';
  }

  protected command(code: string, value: unknown, commit: () => void): boolean {
    if (code !== SLOW || (value !== 0 && value !== 1)) return false;
    commit();
    this.slow = value === 1;
    return true;
  }
}

export function arcadeEngine<T extends ArcadeTypes>(
  versions: readonly ArcadeRules<T>[],
): Engine<T, Arcade<T>> {
  return createEngine<T, Arcade<T>>(Arcade, versions);
}
