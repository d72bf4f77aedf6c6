import type { Reply } from '../../engine/room-protocol.js';
import type { Socket } from './libraries.js';

/** A connection that gives no answer for this long is taken for dead, and is made again. */
const PATIENCE_MS = { join: 60_000, moves: 10_000 };
/** Refusals that a later try may not meet. */
const PASSING = /^(rate|failed)$/;

/** The messages that wait for an answer on one socket. */
export class SocketRequests {
  #open = new AbortController();

  constructor(readonly socket: Socket) {}

  /** Rejects for a refusal that a later try may not meet. `take` runs before any message that follows the answer. */
  ask<T extends object>(
    event: keyof typeof PATIENCE_MS,
    details: unknown[],
    take: (answer: Reply<T>) => void,
  ): Promise<void> {
    const { socket } = this;
    const { signal } = this.#open;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => socket.disconnect().connect(), PATIENCE_MS[event]);
      const stopWaiting = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', stopWaiting);
        resolve();
      };
      signal.addEventListener('abort', stopWaiting);
      socket.emit(event, ...details, (answer: Reply<T>) => {
        const isPassing = 'error' in answer && PASSING.test(answer.code);
        if (isPassing) reject(new Error(answer.code));
        stopWaiting();
        if (!isPassing && !signal.aborted) take(answer);
      });
    });
  }

  /** Makes the answer to all that has been asked stale. Returns a signal that the next call aborts. */
  withdraw(): AbortSignal {
    this.#open.abort();
    return (this.#open = new AbortController()).signal;
  }
}
