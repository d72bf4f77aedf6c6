import type { LitElement } from 'lit';
import { Timer } from './lifetime.js';

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 30_000;

type Job = () => Promise<unknown>;

/** One element's share of storage: the entries under the author's key and the tag. */
export class Store {
  #hasReported = false;
  #retryMs = FIRST_RETRY_MS;
  /** The latest job of each name, until it has succeeded. */
  readonly #unfinished = new Map<string, Job>();
  readonly #failed = new Set<string>();
  readonly #element: LitElement & { storageKey: string | null };
  readonly #tag: string;
  readonly #timer: Timer;
  readonly #report: (error: Error) => void;

  constructor(
    element: LitElement & { storageKey: string | null },
    tag: string,
    report: (error: Error) => void,
  ) {
    this.#element = element;
    this.#tag = tag;
    this.#timer = new Timer(element);
    this.#report = report;
  }

  /** Whether something waits to be tried again. */
  get isFailing(): boolean {
    return this.#failed.size > 0;
  }

  /** The keys are stored: see docs/records.md before changing them. */
  key(kind: string, ...rest: unknown[]): string {
    return JSON.stringify([kind, this.#element.storageKey, this.#tag, ...rest]);
  }

  /**
   * Runs a job until it succeeds, or a later one of the same name takes its place. Play goes on
   * meanwhile, and only the first failure is reported. Without a key it does nothing.
   */
  insist(name: string, job: Job): void {
    if (this.#element.storageKey === null) return;
    this.#unfinished.set(name, job);
    void this.#run(name, job);
  }

  async #run(name: string, job: Job): Promise<void> {
    try {
      await job();
      // A later job may have failed while this one was under way.
      if (this.#unfinished.get(name) !== job) return;
      this.#unfinished.delete(name);
      if (!this.#failed.delete(name)) return;
      // Storage is back.
      this.#retryIn((this.#retryMs = FIRST_RETRY_MS));
    } catch (error) {
      if (this.#unfinished.get(name) !== job) return;
      if (!this.#failed.has(name)) this.#retryIn(this.#retryMs);
      else if (!this.#timer.isSet)
        this.#retryIn((this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS)));
      this.#failed.add(name);
      if (!this.#hasReported) this.#report(error as Error);
      this.#hasReported = true;
    }
    this.#element.requestUpdate();
  }

  #retryIn(delayMs: number): void {
    this.#timer.set(delayMs, () => {
      for (const [name, job] of this.#unfinished) void this.#run(name, job);
    });
  }
}
