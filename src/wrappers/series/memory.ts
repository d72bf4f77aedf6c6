import { sameJson } from '../../engine/field.js';
import { sweep } from '../../features/saves/shelf.js';
import { report } from '../../host/dom-events.js';
import type { Overrides } from '../../host/port.js';
import { flagEntries, hasEntries } from '../../platform/automatic-key.js';
import { viewOf } from '../../platform/lifetime.js';
import type { WrapperElement } from '../wrapper-element.js';
import { resumeAttempt, type Stored } from './attempt.js';
import { merge, noProgress, type Progress } from './progress.js';
import { Reporter, type Snapshot } from './reporter.js';
import { Course, findApi } from './scorm.js';
import { Shelf } from './shelf.js';
import type { Step } from './step.js';
import { storedKeyOf, type StorageSettings } from './storage-settings.js';
import { readSuspendData, type SuspendData } from './suspend-data.js';

interface Owner {
  /** Whether a game runs that may not be stopped, even for a moment. */
  isBusy(): boolean;
  /** Another tab has stored first answers, or results of the same attempt or pupil. */
  caughtUp(stored: Progress): void;
  troublesChanged(): void;
}

const TAG = 'playtags-series';

const markerOf = ({ suspendData = '' }: Partial<Stored> = {}): string =>
  readSuspendData(suspendData).marker;

/** Where one player's progress is kept: in this browser, in a course, in both or in neither. */
export class Memory {
  /** The keys of the strings that tell the player what is not being kept. */
  readonly troubles = new Set<string>();
  /** The game in play as it was last reported to the course, as JSON, until it is taken. */
  record = '';
  /** In practice: what the pupil did for credit, and the grade that the course has for it. */
  forCredit?: { progress: Progress; grade: number };
  course?: Course;
  #key: string | null;
  #isForbidden: boolean;
  /** An automatic key is left alone until it has entries, or there is progress to keep. */
  #isInUse: boolean;
  #shelf?: Shelf;
  #fromCourse?: SuspendData;
  #reporter?: Reporter;
  #progress?: Progress;
  #storedReceipt?: object;
  /** Whether the browser's storage answered when it was last used. */
  #doesBrowserKeep = false;
  #isClosed = false;
  readonly #reported = new Set<string>();
  readonly #element: WrapperElement;
  readonly #owner: Owner;

  constructor(
    element: WrapperElement,
    readonly settings: StorageSettings,
    owner: Owner,
  ) {
    const { key, isAutomatic, isForbidden, isScorm, pupil } = settings;
    this.#element = element;
    this.#owner = owner;
    this.#key = storedKeyOf(settings);
    // A game's own key would be shared by every pupil.
    this.#isForbidden = isForbidden || (pupil !== undefined && !this.#key);
    this.#isInUse = !isAutomatic || pupil !== undefined || hasEntries(key!, TAG);
    if (isScorm) this.#enterCourse();
  }

  /** Whether the results would be there after a reload. */
  get isKept(): boolean {
    return !!this.course || (!!this.#key && !this.troubles.has('storageFailed'));
  }

  get isReporting(): boolean {
    return !!this.#reporter;
  }

  /** Where one game keeps its saves. A pupil's key is added to the game's own. Without a pupil, the series' `storage-key` wins over the game's. */
  storageFor(step: Step): Overrides {
    const key = this.#key && `${this.#key}/${step.id}`;
    if (this.#isForbidden) return { storage: 'none' };
    const { isAutomatic, pupil } = this.settings;
    // The property would give back the key that the series has set.
    const ownKey = step.element.getAttribute('storage-key')?.trim();
    if (pupil && ownKey) return { storageKey: `${ownKey} ${pupil}` };
    if (key && !isAutomatic) return { storageKey: key };
    return { automaticKey: key, ...(pupil && { storageKey: null }) };
  }

  /** Gives a promise only if the browser's storage must be read. */
  load(): Progress | Promise<Progress> {
    const take = (stored?: Stored): Progress =>
      this.course ? this.#resume(this.course, stored) : merge(undefined, stored ?? noProgress());
    if (!this.#key || !this.#isInUse) return take();
    return this.#inBrowser((shelf) => shelf.read()).then(take);
  }

  save(snapshot: Snapshot): void {
    if (this.course?.isPractice) return;
    const progress = (this.#progress = snapshot.progress);
    this.#isInUse ||=
      Object.keys(progress.entries).length > 0 ||
      !!(progress.place || progress.firstTries || progress.opened);
    this.#reporter?.report(snapshot);
    this.#store(progress);
  }

  /** Forgets the progress, and the saves of these games. In a course, the saves of all its games go. */
  clear(steps: Step[]): void {
    if (this.course?.isPractice) return;
    const startOf = (key: string): string => JSON.stringify(['save', key]).slice(0, -2);
    const keys = steps.map((step) => {
      const { storageKey = step.option('storageKey') } = this.storageFor(step);
      return (storageKey as string | null) ?? `${this.#key}/${step.id}`;
    });
    const starts = this.course ? [startOf(`${this.#key}/`)] : keys.map((key) => `${startOf(key)}"`);
    void this.#inBrowser((shelf) =>
      Promise.all([
        shelf.clear(),
        sweep('["save"]', (save) => starts.some((start) => save.key.startsWith(start))),
      ]),
    );
  }

  /** For when another memory takes its place. */
  close(): void {
    this.#isClosed = true;
    this.#reporter?.stop();
  }

  finish(): void {
    this.close();
    this.#withCourse(() => this.course?.finish());
  }

  #store(progress: Progress): void {
    void this.#inBrowser(async (shelf) => {
      if (this.settings.isAutomatic && !this.settings.pupil) flagEntries(this.#key!, TAG);
      const receipt = this.#reporter?.receipt;
      this.#storedReceipt = receipt;
      // Another tab may have won other games meanwhile.
      const merged = await shelf.update((stored) => ({
        ...merge(markerOf(stored) === markerOf(receipt) ? stored : undefined, progress),
        ...receipt,
      }));
      if (progress === this.#progress && !this.#isClosed)
        this.#owner.caughtUp(
          receipt || this.settings.pupil ? merged : { entries: {}, firstTries: merged.firstTries },
        );
    });
  }

  #enterCourse(): void {
    const view = viewOf(this.#element);
    const api = findApi(view);
    if (!api) return this.#fail('seriesNoCourse', 'No SCORM 1.2 API was found.');
    // Until the pupil is known nothing is stored, since the next one may use this computer.
    this.#key = null;
    this.#isForbidden = true;
    this.#withCourse(() => {
      const course = new Course(api);
      const pupil = course.get('core.student_id');
      this.#fromCourse = readSuspendData(course.get('suspend_data'));
      // Only a course whose progress has been read may be written to.
      this.course = course;
      if (course.isPractice) this.troubles.add('seriesPractice');
      if (!pupil || this.settings.isForbidden) return;
      this.#key = JSON.stringify([this.settings.key ?? view.location.pathname, pupil]);
      // A game that was begun in practice must not be finished for credit.
      this.#isForbidden = course.isPractice;
    });
  }

  #resume(course: Course, stored?: Stored): Progress {
    const attempt = resumeAttempt(this.#fromCourse!, stored);
    const { progress } = attempt;
    if (this.#isClosed) return progress;
    this.record = attempt.record;
    if (attempt.isCleared) this.clear([]);
    if (course.isPractice) {
      this.#withCourse(() => (this.forCredit = { progress, grade: course.grade }));
      return progress;
    }
    const listener = {
      isBusy: () => this.#owner.isBusy(),
      delivered: (refusal?: Error): void => this.#afterReport('seriesCourseFailed', refusal),
      delayed: (error: Error): void =>
        this.#afterReport(
          this.#doesBrowserKeep ? 'seriesCourseWaiting' : 'seriesCourseFailed',
          error,
        ),
    };
    const isMarked = !!this.#fromCourse!.marker;
    this.#reporter = new Reporter(course, viewOf(this.#element), listener, attempt, isMarked);
    return progress;
  }

  #afterReport(trouble: string, error?: Error): void {
    if (this.#isClosed) return;
    for (const key of ['seriesCourseFailed', 'seriesCourseWaiting'])
      if (!error || key !== trouble) this.#recover(key);
    if (error) this.#fail(trouble, `The course did not take the report: ${error.message}`);
    if (!sameJson(this.#reporter!.receipt, this.#storedReceipt)) this.#store(this.#progress!);
  }

  #withCourse(call: () => unknown): void {
    try {
      call();
    } catch (error) {
      this.#fail('seriesCourseFailed', `The course refused: ${(error as Error).message}`);
    }
  }

  async #inBrowser<Value>(job: (shelf: Shelf) => Promise<Value>): Promise<Value | undefined> {
    if (!this.#key || !this.#isInUse) return;
    try {
      const value = await job((this.#shelf ??= new Shelf(this.#key)));
      this.#doesBrowserKeep = true;
      this.#recover('storageFailed');
      return value;
    } catch (error) {
      this.#doesBrowserKeep = false;
      // Courses are often framed where storage is refused, and keep the progress themselves.
      if (!this.course) this.#fail('storageFailed', `The series cannot be saved: ${error}`);
    }
  }

  #fail(trouble: string, message: string): void {
    const isNew = !this.troubles.has(trouble);
    this.troubles.add(trouble);
    if (isNew) this.#owner.troublesChanged();
    // An author who asked for no storage is not told that there is none.
    if (!this.#reported.has(trouble) && !this.settings.isAutomatic)
      queueMicrotask(() => report(this.#element, 'storage', message));
    this.#reported.add(trouble);
  }

  #recover(trouble: string): void {
    if (this.troubles.delete(trouble)) this.#owner.troublesChanged();
  }
}
