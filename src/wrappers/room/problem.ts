import { retry } from '../../platform/retry.js';
import type { Translate } from '../../platform/text.js';
import type { RoomServer } from './server.js';
import { roomStrings } from './strings.js';

/** Long enough to read why a request failed, though the next one would work. */
const READING_MS = 4000;
/** The server counts requests by the minute. */
const RATE_MS = 60_000;

/** A refusal in the player's words. Those that only the site's owner can mend share one. */
export function problemText(code: string, t: Translate, lostMoves = 0): string {
  const reason = t(`room.error.${code}` in roomStrings ? `room.error.${code}` : 'room.error.other');
  const lost = lostMoves && t('room.dropped', { count: lostMoves });
  return [reason, /^(share|length)$/.test(code) && t('room.finishOnly'), lost]
    .filter(Boolean)
    .join(' ');
}

/** The latest refusal, until its cause has gone or the player tries something else. */
export class Problem {
  code?: string;
  /** How many of the player's moves were lost with it. */
  #lostMoves = 0;
  #watching?: AbortController;

  constructor(readonly changed: () => void) {}

  text(t: Translate): string {
    return problemText(this.code!, t, this.#lostMoves);
  }

  set(code: string, lostMoves = 0): void {
    this.#watching?.abort();
    this.code = code;
    this.#lostMoves = lostMoves;
    if (code === 'rate') this.clearAfter(RATE_MS);
    this.changed();
  }

  /** With `only`, any other problem stays. */
  clear(only?: RegExp): void {
    if (!this.code || only?.test(this.code) === false) return;
    this.#watching?.abort();
    this.code = undefined;
    this.changed();
  }

  clearOnceAnswered(server: RoomServer): void {
    this.clearAfter(READING_MS, () => server.answers());
  }

  clearAfter(waitMs: number, hasPassed = async (): Promise<boolean> => true): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const check = async (): Promise<void> => {
      if (!(await hasPassed())) throw new Error('Its cause is still there.');
      if (!signal.aborted) this.clear();
    };
    setTimeout(() => void retry(check, signal), waitMs);
  }
}
