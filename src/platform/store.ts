import type { LitElement } from 'lit';
import { flagEntries, hasEntries } from './automatic-key.js';
import { whileConnected } from './lifetime.js';
import { retry } from './retry.js';

type Job = () => Promise<unknown>;

/** One element's share of storage: the entries under its key and its tag. */
export class Store {
  /** Whether the key is not the author's. */
  isAutomatic = false;
  /** Whether storage is in use. An automatic key with no entries waits for a player. */
  isOpen = false;
  #key: string | null = null;
  #hasPlayer = false;
  /** The latest job of each name that came before storage was in use. */
  readonly #held = new Map<string, Job>();
  #hasReported = false;
  /** Ends the tries of the latest job of each name. */
  readonly #tries = new Map<string, AbortController>();
  /** The latest job of each name that has failed, and has not succeeded since. */
  readonly #failing = new Map<string, Job>();
  readonly #element: LitElement;
  readonly #tag: string;
  readonly #report: (error: Error) => void;

  constructor(element: LitElement, tag: string, report: (error: Error) => void) {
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

  /** Null where nothing is kept. */
  get name(): string | null {
    return this.#key;
  }

  /** Whether a game may be written down: under an automatic key, only once somebody has played. */
  get mayWrite(): boolean {
    return !this.isAutomatic || this.#hasPlayer;
  }

  use(key: string | null, isAutomatic = false): void {
    this.isAutomatic = isAutomatic && key !== null;
    if (key === this.#key) return;
    this.#key = key;
    this.#held.clear();
    this.isOpen = key !== null && (!isAutomatic || hasEntries(key, this.#tag));
    if (this.isAutomatic && this.#hasPlayer) this.#open();
  }

  /** Notes that somebody has played. Returns whether an automatic key was waiting for that. */
  notePlayer(): boolean {
    if (this.mayWrite) return false;
    this.#hasPlayer = true;
    this.#open();
    return true;
  }

  /** Whether storage is worth waiting for, for entries about `subject`. */
  mayHold(subject: string): boolean {
    return !this.isAutomatic || hasEntries(this.#key!, this.#tag, subject);
  }

  /** Makes `mayHold` true for `subject` from now on. */
  flag(subject = ''): void {
    const key = this.#key!;
    if (this.isAutomatic)
      this.#run(`flag ${subject}`, async () => flagEntries(key, this.#tag, subject));
  }

  /** The keys are stored: see docs/records.md before changing them. */
  key(kind: string, ...rest: unknown[]): string {
    return JSON.stringify([kind, this.#key, this.#tag, ...rest]);
  }

  /**
   * Runs a job now, and again until it succeeds or a later one of the same name takes its place.
   * Play goes on meanwhile, and only the first failure is reported. Without a key it does nothing.
   */
  retryUntilDone(name: string, job: Job): void {
    if (this.isOpen) this.#run(name, job);
    else if (this.isAutomatic) this.#held.set(name, job);
  }

  #open(): void {
    this.isOpen = true;
    this.flag();
    this.#held.forEach((job, name) => this.#run(name, job));
    this.#held.clear();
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
      // An author who asked for no storage is not told that there is none.
      if (!this.#hasReported && !this.isAutomatic) {
        this.#hasReported = true;
        this.#report(error);
      }
      if (element.isConnected) throw error;
    };
    void retry(() => job().then(succeeded, failed), signal);
  }

  #retryNow(): void {
    this.#failing.forEach((job, name) => this.#run(name, job));
  }
}
