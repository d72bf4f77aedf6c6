import { dealWith, readOptions } from './deal.js';
import { quote, throwRangeError } from './field.js';
import type { Engine, Game } from './game.js';
import { CLOCK, MAX_TICKS, TIMEOUT, type GameRecord, type Input } from './record.js';
import type { GameTypes } from './rules.js';

/** Feeds a record to a fresh game: the one mechanism behind restore, replay and verify. */
export class Playback<T extends GameTypes, G extends Game<T> = Game<T>> {
  readonly game: G;
  /** The last stamp. */
  readonly end: number;
  readonly #inputs: Input[];
  readonly #maxWork: number;
  #next = 0;

  /** Throws a `RangeError` for a record that this engine cannot play. */
  constructor(engine: Engine<T, G>, record: GameRecord, maxTicks = MAX_TICKS, maxWork = Infinity) {
    this.#maxWork = maxWork;
    const { rules } = engine;
    if (record.game !== rules.game) {
      throwRangeError(`The record is of ${quote(record.game)}, not of ${rules.game}.`);
    }
    if (record.rules !== rules.version) {
      throwRangeError(
        `The record has rules ${quote(record.rules)}; this release has rules ${rules.version}.`,
      );
    }
    const options = readOptions(rules, record.options);
    this.game = engine.create(dealWith(rules, record.seed, options, record.setup));
    this.#inputs = record.inputs;
    this.end = record.inputs.at(-1)?.[0] ?? 0;
    if ('ticks' in this.game && this.end > maxTicks) {
      throwRangeError(`The record is longer than ${maxTicks} ticks.`);
    }
  }

  /** How many inputs have been fed. */
  get position(): number {
    return this.#next;
  }

  /** Feeds the next input. Throws a `RangeError` if it is illegal. */
  step(): void {
    const { game } = this;
    const index = this.#next++;
    const input = this.#inputs[index];
    game.advanceTo(input[0]);
    // Reaching the limit has given the timeout already.
    if (input[1] === CLOCK || (input[1] === TIMEOUT && game.reason === 'time')) return;
    if (game.phase !== 'playing') throwRangeError(`Input ${index} comes after the game ended.`);
    if (!game.feed(input)) throwRangeError(`Input ${index}, ${quote(input)}, is not legal.`);
    if ('work' in game && (game.work as number) > this.#maxWork) {
      throwRangeError(`The record moves more than ${this.#maxWork} pieces.`);
    }
  }

  /** Plays on to `stamp`, or to the end. */
  run(stamp = this.end): G {
    while (this.#next < this.#inputs.length && this.#inputs[this.#next][0] <= stamp) this.step();
    this.game.advanceTo(Math.min(stamp, this.end));
    return this.game;
  }
}
