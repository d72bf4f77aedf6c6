import { retry } from '../../platform/retry.js';
import type { Attempt, Stored } from './attempt.js';
import type { Progress } from './progress.js';
import type { Course, CourseReport } from './scorm.js';
import { writeSuspendData } from './suspend-data.js';

export type Snapshot = Pick<CourseReport, 'grade' | 'isAllDone' | 'pass' | 'interactions'> & {
  progress: Progress;
  /** The game in play as JSON, or empty. */
  record: string;
  isSavedHere: boolean;
};

interface Listener {
  /** Whether a commit, which stops the page until the course has answered, would spoil a game now. */
  isBusy(): boolean;
  /** A report seems to have arrived. `refusal` names a value that the course did not take. */
  delivered(refusal?: Error): void;
  /** A report has not arrived, and will be sent again. */
  delayed(error: Error): void;
}

/** Moodle reports success even with no connection. The page comes from the same server, so this requests the page. */
async function checkConnection({ location, navigator }: Window): Promise<void> {
  if (!navigator.onLine) throw new Error('There is no connection.');
  if (!location.protocol.startsWith('http')) return;
  // A session that has run out is sent to a login page.
  const options = { method: 'HEAD', cache: 'no-store', redirect: 'error' } as const;
  const { status } = await fetch(location.href, options);
  if (status >= 500) throw new Error(`Its server answers ${status}.`);
}

/** Tells a course how the pupil stands, and goes on telling it while that may not have arrived. */
export class Reporter {
  readonly #marker: string;
  readonly #startedAt: number;
  #snapshot?: Snapshot;
  #suspendData: string;
  #changedAtMs: number;
  #isMarked: boolean;
  /** The results that were last followed by a good connection. */
  #checkedResults?: string;
  /** How many reports have gone wrong, and how many of those a later one has made up for. */
  #failures: number;
  #mended = 0;
  #isRetrying = false;
  readonly #stopped = new AbortController();

  /** `isMarked` is whether the course had a marker as the visit began. */
  constructor(
    private readonly course: Course,
    private readonly view: Window,
    private readonly listener: Listener,
    attempt: Attempt,
    isMarked: boolean,
  ) {
    this.#marker = attempt.marker || Math.floor(Math.random() * 36 ** 6).toString(36);
    this.#isMarked = isMarked;
    this.#changedAtMs = attempt.timeMs;
    this.#suspendData = writeSuspendData(attempt);
    this.#startedAt = performance.now() - Math.max(attempt.timeMs, course.countedMs);
    this.#failures = +attempt.isUnreported;
  }

  /** What a later visit at this computer needs to know. */
  get receipt(): Omit<Stored, keyof Progress> {
    const isUnreported = this.#isInDoubt || this.#results !== this.#checkedResults;
    const { isSavedHere } = this.#snapshot!;
    return { suspendData: this.#suspendData, isMarked: this.#isMarked, isUnreported, isSavedHere };
  }

  /** Commits within the call, since the page may be closing. While a game is busy, the next call does. */
  report(snapshot: Snapshot): void {
    this.#snapshot = snapshot;
    // A tab that was left open must not send its old progress over what was done elsewhere.
    if (this.#write() !== this.#suspendData) this.#stamp();
    if (!this.listener.isBusy()) this.#deliver().catch(() => this.#keepTrying());
  }

  stop(): void {
    this.#stopped.abort();
  }

  get #isInDoubt(): boolean {
    return this.#failures > this.#mended;
  }

  /** All that the teacher is to see. */
  get #results(): string {
    const { progress, grade, pass, interactions, isAllDone } = this.#snapshot!;
    const standings = Object.values(progress.entries).map(({ standing }) => standing);
    return JSON.stringify([
      standings,
      grade,
      pass,
      isAllDone,
      interactions.map(({ result }) => result),
    ]);
  }

  #write(): string {
    const { progress, record } = this.#snapshot!;
    return writeSuspendData({ marker: this.#marker, timeMs: this.#changedAtMs, progress, record });
  }

  #stamp(): void {
    this.#changedAtMs = Math.max(this.#changedAtMs + 1, performance.now() - this.#startedAt);
    this.#suspendData = this.#write();
  }

  async #deliver(): Promise<void> {
    const [failures, results, isRepeat] = [this.#failures, this.#results, this.#isInDoubt];
    if (isRepeat) this.#stamp();
    try {
      const timeMs = performance.now() - this.#startedAt;
      const report = { ...this.#snapshot!, suspendData: this.#suspendData, timeMs };
      const refusal = this.course.report(report, isRepeat);
      if (isRepeat || results !== this.#checkedResults || !this.view.navigator.onLine)
        await checkConnection(this.view);
      this.#mended = Math.max(this.#mended, failures);
      if (this.#isInDoubt) return;
      this.#checkedResults = results;
      this.#isMarked ||= !refusal;
      this.listener.delivered(refusal);
    } catch (error) {
      this.#failures++;
      this.listener.delayed(error as Error);
      throw error;
    }
  }

  #keepTrying(): void {
    if (this.#isRetrying) return;
    this.#isRetrying = true;
    void retry(async (tries) => {
      // The first try is the one that has just failed.
      if (tries && this.#isInDoubt && !this.listener.isBusy()) await this.#deliver();
      if (this.#isInDoubt) throw new Error('The report has not arrived.');
      this.#isRetrying = false;
    }, this.#stopped.signal);
  }
}
