import type { Arcade, ArcadeTypes } from '../engine/arcade.js';
import type { Change, Engine, Game } from '../engine/game.js';
import { Playback } from '../engine/playback.js';
import { quietly } from '../engine/quietly.js';
import type { GameRecord } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import type { Phase } from './events.js';
import { Ticker } from './ticker.js';

const SPEEDS = [1, 2, 4, 16, 0.5];
/** A puzzle plays as a time-lapse of about this length, whatever its size. */
const TIME_LAPSE_MS = 20_000;
const SLOWEST_STRIDE_MS = 400;
/** A longer puzzle makes several moves in each stride, and the view hears of the last alone. */
const MAX_STRIDES = 2000;
/** The positions from one bookmark to the next. */
const BOOKMARK_GAP = 100;
/** An arcade game's bookmark is a copy of its world, so a long game spreads them out. */
const MAX_WORLD_COPIES = 50;

/** A record being watched. Its position counts ticks in an arcade game, and inputs in a puzzle. */
export class Replay<G extends Game = Game> {
  readonly game: G;
  readonly length: number;
  readonly ticker = new Ticker();
  /** True once it has played to its end, false if it was closed before. */
  readonly finished: Promise<boolean>;
  speed = 1;
  isPlaying = true;
  #finish!: (reachedEnd: boolean) => void;
  readonly #playback: Playback<GameTypes, G>;
  /** The ways back to every `#gap`th position so far. */
  readonly #bookmarks: (() => void)[] = [];
  readonly #gap: number;

  /** Throws a `RangeError` for a bad record, so that none fails halfway through. */
  constructor(engine: Engine<GameTypes, G>, record: GameRecord, maxTicks?: number) {
    const { isRealTime, stamp } = new Playback(engine, record, maxTicks).run();
    this.#playback = new Playback(engine, record, maxTicks);
    this.game = this.#playback.game;
    this.length = isRealTime ? stamp : record.inputs.length;
    this.#gap = Math.max(BOOKMARK_GAP, isRealTime ? Math.ceil(stamp / MAX_WORLD_COPIES) : 0);
    this.finished = new Promise((resolve) => (this.#finish = resolve));
  }

  get position(): number {
    return this.game.isRealTime ? this.game.stamp : this.#playback.position;
  }

  get phase(): Phase {
    if (this.game.phase !== 'playing') return this.game.phase;
    return this.isPlaying ? 'playing' : 'paused';
  }

  cycleSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }

  advance(now: number): void {
    const { game, length } = this;
    const stride = Math.ceil(length / MAX_STRIDES);
    const strideMs = Math.min((TIME_LAPSE_MS * stride) / length || Infinity, SLOWEST_STRIDE_MS);
    const stepMs = (): number =>
      (game.isRealTime ? (game as unknown as Arcade<ArcadeTypes>).tickMs : strideMs) / this.speed;
    this.ticker.advance(now, stepMs, () => {
      if (game.isRealTime || stride < 2) return this.#step();
      const last = this.#playQuietly(this.position + stride);
      if (last) game.onChange?.(last);
      return this.isPlaying;
    });
  }

  /** Jumps without telling the view of any step. */
  seek(position: number): void {
    position = Math.max(position, 0);
    if (position < this.position) {
      this.#bookmarks.length = Math.floor(position / this.#gap) + 1;
      this.#bookmarks.at(-1)!();
    }
    this.#playQuietly(position);
    this.ticker.blend = 1;
  }

  close(): void {
    this.#finish(false);
  }

  /** Returns the last of the changes that `onChange` has missed. */
  #playQuietly(position: number): Change | undefined {
    return quietly(this.game, () => {
      while (this.position < position && this.#step());
    });
  }

  #step(): boolean {
    const { position } = this;
    if (position < this.length) {
      if (position === this.#bookmarks.length * this.#gap) {
        this.#bookmarks.push(this.#playback.bookmark());
      }
      if (this.game.isRealTime) this.#playback.run(position + 1);
      else this.#playback.step();
    }
    if (this.position < this.length) return true;
    this.isPlaying = false;
    this.#finish(true);
    return false;
  }
}
