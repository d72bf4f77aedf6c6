import type { GameRecord } from '../../engine/record.js';
import { sweep } from '../../features/saves/shelf.js';
import { report } from '../../host/dom-events.js';
import type { Overrides } from '../../host/port.js';
import { flagEntries, hasEntries } from '../../platform/automatic-key.js';
import { viewOf } from '../../platform/lifetime.js';
import { readEntry, updateEntry, writeEntry } from '../../platform/storage.js';
import { Outbox } from '../outbox.js';
import type { WrapperElement } from '../wrapper-element.js';
import { merge, noProgress, type Progress, type Totals } from './progress.js';
import { Course, findApi } from './scorm.js';
import { readSuspendData, writeSuspendData } from './suspend-data.js';

/** `isUnreported` marks what the course has not taken, to be offered to it at the next visit. */
type Stored = Progress & { isUnreported?: boolean };

type Report = [suspendData: string, grade: number | undefined, isAllDone: boolean];

/** What the author's attributes say of storage. */
export interface Keeping {
  /** Null where the series keeps nothing in this browser. */
  key: string | null;
  isAutomatic: boolean;
  /** Set by `storage="none"`, which holds for its games too. */
  isForbidden: boolean;
  isScorm: boolean;
}

const TAG = 'playtags-series';

/** Where one player's progress is kept: in this browser, in a course, in both or in neither. */
export class Memory {
  /** The keys of the strings that tell the player what is not being kept. */
  readonly troubles = new Set<string>();
  /** The game in play as the course had it, as JSON, until it is taken. */
  record = '';
  #key: string | null;
  #isForbidden: boolean;
  /** An automatic key is left alone until it has entries, or there is progress to keep. */
  #isInUse: boolean;
  #course?: Course;
  /** Holds the latest report, until the course has taken it. */
  readonly #outbox = new Outbox<Report>({ deliver: ([report]) => this.#deliver(report) });
  readonly #reported = new Set<string>();
  readonly #element: WrapperElement;
  #fromCourse?: Progress;

  constructor(
    element: WrapperElement,
    readonly keeping: Keeping,
  ) {
    const { key, isAutomatic, isForbidden, isScorm } = keeping;
    this.#element = element;
    this.#key = key;
    this.#isForbidden = isForbidden;
    this.#isInUse = !isAutomatic || hasEntries(key!, TAG);
    if (isScorm) this.#enterCourse();
  }

  /** Whether the results would be there after a reload. */
  get isKept(): boolean {
    return this.hasCourse || (!!this.#key && !this.troubles.has('storageFailed'));
  }

  get hasCourse(): boolean {
    return !!this.#course;
  }

  /** Where one game keeps its saves. Its own key gives way only to the author's key for the series, or a pupil's. */
  storageFor(id: string): Overrides {
    const key = this.#key && `${this.#key}/${id}`;
    if (this.#isForbidden) return { storage: 'none' };
    return key && !this.keeping.isAutomatic ? { storageKey: key } : { automaticKey: key };
  }

  /** It is a promise only where there is something to wait for. */
  load(): Progress | Promise<Progress> {
    const known = this.#fromCourse ?? noProgress();
    if (!this.#key || !this.#isInUse) return known;
    return this.#inBrowser((key) => readEntry<Stored>(key)).then((stored) =>
      // The course has the last word, since a teacher may have cleared the attempt.
      !stored || (this.#fromCourse && !stored.isUnreported) ? known : merge(known, stored),
    );
  }

  save(progress: Progress, { grade, isAllDone }: Totals, record?: GameRecord): void {
    const outbox = this.#outbox;
    const hasResult = Object.keys(progress.entries).length > 0;
    outbox.remove();
    outbox.add([writeSuspendData(progress, record), hasResult ? grade : undefined, isAllDone]);
    outbox.send();
    const isUnreported = outbox.letters.length > 0;
    this.#isInUse ||= hasResult || !!progress.place;
    void this.#inBrowser((key) => {
      if (this.keeping.isAutomatic) flagEntries(this.#key!, TAG);
      // Another tab may have won other games meanwhile.
      return updateEntry<Stored>(key, (stored) => ({
        ...merge(this.#course ? undefined : stored, progress),
        isUnreported,
      }));
    });
  }

  /** Forgets the progress, and the saves of these games. */
  clear(ids: string[]): void {
    void this.#inBrowser((key) =>
      Promise.all([
        writeEntry(key, noProgress()),
        ...ids.map((id) => sweep(JSON.stringify(['save', `${this.#key}/${id}`]), () => true)),
      ]),
    );
  }

  finish(): void {
    this.#attempt(() => this.#course?.finish());
  }

  #enterCourse(): void {
    const view = viewOf(this.#element);
    const api = findApi(view);
    if (!api) return this.#fail('seriesNoCourse', 'No SCORM 1.2 API was found.');
    // Until the pupil is known nothing is stored, since the next one may use this computer.
    this.#key = null;
    this.#isForbidden = true;
    this.#attempt(() => {
      const course = new Course(api);
      const pupil = course.get('core.student_id');
      if (pupil && !this.keeping.isForbidden) {
        this.#key = JSON.stringify([this.keeping.key ?? view.location.pathname, pupil]);
        this.#isForbidden = false;
      }
      const { progress, record } = readSuspendData(course.get('suspend_data'));
      // Only a course whose progress has been read may be written to.
      [this.#course, this.#fromCourse, this.record] = [course, progress, record];
    });
  }

  /** A refusal waits for the next report: asked the same again, a course may say yes and keep nothing. */
  #deliver(report: Report): boolean {
    const course = this.#course;
    if (!course || !this.#attempt(() => course.report(...report))) return false;
    this.#outbox.remove();
    this.#recover('seriesCourseFailed');
    return true;
  }

  #attempt(call: () => void): boolean {
    try {
      call();
      return true;
    } catch (error) {
      this.#fail('seriesCourseFailed', `The course refused: ${(error as Error).message}`);
      return false;
    }
  }

  async #inBrowser<Value>(job: (key: string) => Promise<Value>): Promise<Value | undefined> {
    if (!this.#key || !this.#isInUse) return;
    try {
      const value = await job(JSON.stringify(['series', this.#key]));
      this.#recover('storageFailed');
      return value;
    } catch (error) {
      // Courses are often framed where storage is refused, and keep the progress themselves.
      if (!this.#course) this.#fail('storageFailed', `The series cannot be saved: ${error}`);
    }
  }

  #fail(trouble: string, message: string): void {
    this.troubles.add(trouble);
    this.#element.requestUpdate();
    // An author who asked for no storage is not told that there is none.
    if (!this.#reported.has(trouble) && !this.keeping.isAutomatic)
      queueMicrotask(() => report(this.#element, 'storage', message));
    this.#reported.add(trouble);
  }

  #recover(trouble: string): void {
    if (this.troubles.delete(trouble)) this.#element.requestUpdate();
  }
}
