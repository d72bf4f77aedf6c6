import { Refusal } from '../refusal.js';

export const busy = (): Refusal =>
  new Refusal(429, 'rate', 'The server is busy. Try again in a moment.');

/** Runs the tasks that have the same key one after another. */
export class Turns {
  readonly #queues = new Map<string, { last: Promise<unknown>; size: number }>();

  /** Rejects with `busy` if `most` tasks have that key already. */
  take<T>(key: string, task: () => Promise<T>, most = Infinity): Promise<T> {
    const queue = this.#queues.get(key) ?? { last: Promise.resolve(), size: 0 };
    if (queue.size >= most) return Promise.reject(busy());
    this.#queues.set(key, queue);
    queue.size++;
    const done = queue.last.then(task).finally(() => --queue.size || this.#queues.delete(key));
    queue.last = done.catch(() => {});
    return done;
  }
}
