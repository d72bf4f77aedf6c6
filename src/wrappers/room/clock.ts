import { runningMs } from '../../engine/room-protocol.js';
import type { Jigsaw } from './jigsaw.js';

/** Only the server may end a timed game, so its clock waits this far short of the limit. */
const LAST_MS = 200;

/** A room's clock in one page. It runs on from the server's latest stamp. */
export class RoomClock {
  /** The latest input's stamp. */
  stamp: number;
  /** When that was, on this page's own clock. */
  stampedAt = performance.now();

  constructor(readonly game: Jigsaw) {
    this.stamp = game.timeMs;
  }

  get shownMs(): number {
    return Math.min(this.#elapsedMs, this.#limitMs - LAST_MS);
  }

  get isOutOfTime(): boolean {
    return this.#elapsedMs >= this.#limitMs;
  }

  get #limitMs(): number {
    return Math.round((this.game.options.timeLimit ?? Infinity) * 1000);
  }

  get #elapsedMs(): number {
    return this.stamp + runningMs(performance.now() - this.stampedAt, this.game.options.timeLimit);
  }
}
