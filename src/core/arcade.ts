import type { ValuesOf } from './field.js';
import { countField, factorField, timeField } from './fields.js';
import { Game, type CommonState, type Engine } from './game.js';
import { SLOW } from './record.js';
import type { Deal, GameTypes, Reason, Rules } from './rules.js';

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

/** The part of an arcade world that the runner reads. */
export interface ArcadeWorld {
  score: number;
  level: number;
  /** Set by a tick to end the game. */
  end?: 'solved' | Reason;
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
export class Arcade<T extends ArcadeTypes> extends Game<T> {
  ticks = 0;
  slow = false;
  readonly #rules: ArcadeRules<T>;

  constructor(rules: ArcadeRules<T>, deal: Deal<T>) {
    super(rules, deal);
    this.#rules = rules;
  }

  get stamp(): number {
    return this.ticks;
  }

  get score(): number {
    return this.world.score;
  }

  /** The real length of the next tick. */
  get tickMs(): number {
    return this.#rules.tickMs(this.world) / (this.options.speed * (this.slow ? SLOW_PACE : 1));
  }

  tick(): void {
    if (this.phase !== 'playing') return;
    this.timeMs = Math.min(this.timeMs + this.tickMs, this.timeLimitMs);
    this.ticks++;
    this.revision++;
    const effect = this.#rules.tick(this.world);
    const { end, score } = this.world;
    if (end === 'solved' || (!end && score >= (this.options.goal ?? Infinity)))
      this.phase = 'solved';
    else if (end) this.lose(end);
    // Rounded, since six ticks of a sixth of a second need not add up to a whole one.
    else if (Math.round(this.timeMs) >= this.timeLimitMs) this.lose('time');
    this.onChange?.({ effect });
  }

  advanceTo(stamp: number): void {
    while (this.ticks < stamp && this.phase === 'playing') this.tick();
  }

  override snapshot(): ArcadeState<T> {
    const { ticks: tick, slow, world } = this;
    return Object.assign(super.snapshot(), { tick, level: world.level, slow });
  }

  protected perform(action: T['action'], commit: () => void): boolean {
    const verdict = this.#rules.steer(this.world, action);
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

export function arcadeEngine<T extends ArcadeTypes>(rules: ArcadeRules<T>): Engine<T, Arcade<T>> {
  return { rules, create: (deal) => new Arcade(rules, deal) };
}
