import { Ticker } from '../controllers/ticker.js';
import type { Engine, Game } from '../core/game.js';
import { clamp } from '../core/numbers.js';
import { Playback } from '../core/playback.js';
import type { GameRecord } from '../core/record.js';
import type { GameTypes } from '../core/rules.js';
import type { Phase } from './events.js';

const SPEEDS = [1, 2, 4, 16, 0.5];
/** A puzzle plays as a time-lapse of about this length, whatever its size. */
const TIME_LAPSE_MS = 20_000;

/** A record being watched. Its position counts ticks in an arcade game, and inputs in a puzzle. */
export class Replay<T extends GameTypes, G extends Game<T>> {
  readonly length: number;
  readonly ticker = new Ticker();
  /** True once it has played to its end, false if it was closed before. */
  readonly finished: Promise<boolean>;
  speed = 1;
  isPlaying = true;
  #playback: Playback<T, G>;
  #finish!: (reachedEnd: boolean) => void;
  readonly #rewind: () => Playback<T, G>;

  /** Throws a `RangeError` for a bad record, so that none fails halfway through. */
  constructor(engine: Engine<T, G>, record: GameRecord) {
    this.#rewind = (): Playback<T, G> => new Playback(engine, record);
    const whole = this.#rewind().run();
    this.#playback = this.#rewind();
    this.length = 'tickMs' in whole ? whole.stamp : record.inputs.length;
    this.finished = new Promise((resolve) => (this.#finish = resolve));
  }

  get game(): G {
    return this.#playback.game;
  }

  get position(): number {
    return 'tickMs' in this.game ? this.game.stamp : this.#playback.position;
  }

  get phase(): Phase {
    if (this.game.phase !== 'playing') return this.game.phase;
    return this.isPlaying ? 'playing' : 'paused';
  }

  cycleSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }

  advance(now: number): void {
    const { game } = this;
    const stepMs = (): number =>
      ('tickMs' in game ? (game.tickMs as number) : clamp(TIME_LAPSE_MS / this.length, 0.5, 400)) /
      this.speed;
    this.ticker.advance(now, stepMs, () => this.#step());
  }

  /** Jumps without telling the view of each step. Going back makes a new `game`. */
  seek(position: number): void {
    if (position < this.position) this.#playback = this.#rewind();
    this.game.onChange = undefined;
    while (this.position < position && this.#step());
    this.ticker.blend = 1;
  }

  close(): void {
    this.#finish(false);
  }

  #step(): boolean {
    if (this.position < this.length) {
      if ('tickMs' in this.game) this.#playback.run(this.game.stamp + 1);
      else this.#playback.step();
    }
    if (this.position < this.length) return true;
    this.isPlaying = false;
    this.#finish(true);
    return false;
  }
}
