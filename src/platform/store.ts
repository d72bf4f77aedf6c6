import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';
import { retry } from './retry.js';

type Job = () => Promise<unknown>;

/** One element's share of storage: the entries under the author's key and the tag. */
export class Store {
  #hasReported = false;
  /** Ends the tries of the latest job of each name. */
  readonly #tries = new Map<string, AbortController>();
  /** The latest job of each name that has failed, and has not succeeded since. */
  readonly #failing = new Map<string, Job>();
  readonly #element: LitElement & { storageKey: string | null };
  readonly #tag: string;
  readonly #report: (error: Error) => void;

  constructor(
    element: LitElement & { storageKey: string | null },
    tag: string,
    report: (error: Error) => void,
  ) {
    this.#element = element;
    this.#tag = tag;
    this.#report = report;
    whileConnected(element, () => {
      this.#retryNow();
      return () => this.#failing.forEach((_, name) => this.#tries.get(name)!.abort());
    });
  }

  /** Whether something waits to be tried again. */
  get isFailing(): boolean {
    return this.#failing.size > 0;
  }

  /** The keys are stored: see docs/records.md before changing them. */
  key(kind: string, ...rest: unknown[]): string {
    return JSON.stringify([kind, this.#element.storageKey, this.#tag, ...rest]);
  }

  /**
   * Runs a job now, and again until it succeeds or a later one of the same name takes its place.
   * Play goes on meanwhile, and only the first failure is reported. Without a key it does nothing.
   */
  retryUntilDone(name: string, job: Job): void {
    if (this.#element.storageKey !== null) this.#run(name, job);
  }

  #run(name: string, job: Job): void {
    const element = this.#element;
    const tries = new AbortController();
    const { signal } = tries;
    this.#tries.get(name)?.abort();
    this.#tries.set(name, tries);
    if (this.#failing.has(name)) this.#failing.set(name, job);
    const succeeded = (): void => {
      if (signal.aborted) return;
      this.#tries.delete(name);
      if (!this.#failing.delete(name)) return;
      element.requestUpdate();
      this.#retryNow();
    };
    const failed = (error: Error): void => {
      if (signal.aborted) return;
      this.#failing.set(name, job);
      element.requestUpdate();
      if (!this.#hasReported) this.#report(error);
      this.#hasReported = true;
      if (element.isConnected) throw error;
    };
    void retry(() => job().then(succeeded, failed), signal);
  }

  #retryNow(): void {
    this.#failing.forEach((job, name) => this.#run(name, job));
  }
}
