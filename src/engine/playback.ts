import { dealWith, readOptions } from './deal.js';
import { quote, throwRangeError } from './field.js';
import { rulesOf, type Engine, type Game } from './game.js';
import { CLOCK, MAX_TICKS, TIMEOUT, type RecordSource } from './record.js';
import type { GameTypes } from './rules.js';

/** Feeds a record to a fresh game: the one mechanism behind restore, replay and verify. */
export class Playback<T extends GameTypes, G extends Game<T> = Game<T>> {
  readonly game: G;
  /** The last stamp. */
  readonly end: number;
  readonly #inputs: RecordSource['inputs'];
  /** The version that the record names. */
  readonly #version: number;
  #next = 0;

  /** Throws a `RangeError` for a record that this engine cannot play. */
  constructor(engine: Engine<T, G>, record: RecordSource, maxTicks = MAX_TICKS) {
    const { game } = engine.rules;
    if (record.game !== game) {
      throwRangeError(`The record is of ${quote(record.game)}, not of ${game}.`);
    }
    let rules = rulesOf(engine.versions, record.rules);
    this.#version = rules.version;
    for (const newer of engine.versions) if (newer.addsTo === rules) rules = newer;
    const options = readOptions(rules, record.options);
    this.game = engine.create(dealWith(rules, record.seed, options, record.setup), rules);
    this.#inputs = record.inputs;
    this.end = record.inputs.at(-1)?.[0] ?? 0;
    if (this.game.isRealTime && this.end > maxTicks) {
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
    const input = this.#inputs.at(index)!;
    game.advanceTo(input[0]);
    // Reaching the limit has given the timeout already.
    if (input[1] === CLOCK || (input[1] === TIMEOUT && game.reason === 'time')) return;
    if (game.phase !== 'playing') throwRangeError(`Input ${index} comes after the game ended.`);
    if (!game.feed(input) || game.recordedVersion > this.#version) {
      throwRangeError(`Input ${index}, ${quote(input)}, is not legal.`);
    }
  }

  /** Plays on to `stamp`, or to the end. */
  run(stamp = this.end): G {
    const inputs = this.#inputs;
    while (this.#next < inputs.length && inputs.at(this.#next)![0] <= stamp) this.step();
    this.game.advanceTo(Math.min(stamp, this.end));
    return this.game;
  }

  /** Returns a function that brings the playback, and its game, back to this moment. */
  bookmark(): () => void {
    const next = this.#next;
    const restoreGame = this.game.bookmark();
    return () => {
      this.#next = next;
      restoreGame();
    };
  }
}
