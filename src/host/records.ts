import type { Engine, Game } from '../engine/game.js';
import { Playback } from '../engine/playback.js';
import { readRecord } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import { report } from './dom-events.js';

/** Reads untrusted records for an element, which tells its page of a bad one. */
export class Records<T extends GameTypes, G extends Game<T>> {
  readonly #element: Element;
  readonly #engine: Engine<T, G>;

  constructor(element: Element, engine: Engine<T, G>) {
    this.#element = element;
    this.#engine = engine;
  }

  /** Plays a record to its end. A bad one gives undefined. The player's own save has no limits. */
  rebuild(source: unknown, isOwn?: boolean): G | undefined {
    return this.reportIfBad(() => {
      const record = readRecord(source, { isOwn });
      const game = new Playback(this.#engine, record, isOwn ? Infinity : undefined).run();
      game.view = record.view;
      return game;
    });
  }

  reportIfBad<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      report(this.#element, 'record', error.message);
    }
  }
}
