/** One pupil's session with a course, through the SCORM 1.2 run-time API. */
import type { Interaction } from './interactions.js';

/** PHP drops what a request holds beyond 1,000 values. */
const MAX_VALUES_A_COMMIT = 400;

type Api = Record<
  `LMS${'Initialize' | 'Finish' | 'GetValue' | 'SetValue' | 'Commit' | 'GetLastError' | 'GetErrorString'}`,
  (...values: string[]) => unknown
>;

/** The window itself, its parents, and then those of the window that opened it. */
export function findApi(view: Window): Api | undefined {
  const windows = new Set([view]);
  for (const each of windows) {
    try {
      windows.add(each.parent ?? each);
      if (each === each.top) windows.add((each.opener as Window | null) ?? each);
      const { API } = each as { API?: Api };
      if (typeof API?.LMSInitialize === 'function') return API;
    } catch {
      // A window of another origin may not be read, but the next one may.
    }
  }
}

/** `HHHH:MM:SS`. */
function timespan(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => `${part}`.padStart(2, '0'))
    .join(':');
}

function parseTimespan(text: string): number {
  return text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000 || 0;
}

export interface CourseReport {
  suspendData: string;
  /** Undefined before the first result. */
  grade?: number;
  isAllDone: boolean;
  /** The author's pass mark, for a course that has none. */
  pass: number | null;
  interactions: Interaction[];
  /** Over all the visits of this attempt. */
  timeMs: number;
}

/** Each method throws an error that names the call which the course refused. */
export class Course {
  /** A preview, or the review of a finished attempt. Moodle would store whatever it were sent. */
  readonly isPractice: boolean;
  /** Null where the course has no pass mark. */
  readonly passMark: number | null;
  /** What the course has counted of earlier visits. */
  readonly countedMs: number;
  /** Empty where the course does not say. */
  readonly pupilName: string;
  #hasReported = false;
  #isFinished = false;
  /** What has been set under `cmi.interactions`. Null where the course takes none. */
  #interactions: Map<string, string> | null;
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
    // The page's own script may have begun the session. If nothing has, the first read fails.
    api.LMSInitialize('');
    this.isPractice = this.#optional('core.credit') === 'no-credit';
    const passMark = parseFloat(this.#optional('student_data.mastery_score'));
    this.passMark = isNaN(passMark) ? null : passMark;
    this.pupilName = this.#optional('core.student_name');
    this.countedMs = parseTimespan(this.#optional('core.total_time'));
    this.#interactions = this.#optional('interactions._count') ? new Map() : null;
  }

  /** To two places, which drops the thousandth that a repeat may have left. */
  get grade(): number {
    return Math.round(parseFloat(this.get('core.score.raw')) * 100) / 100 || 0;
  }

  get(name: string): string {
    const value = this.#optional(name);
    if (Number(this.#api.LMSGetLastError())) throw this.#error(`LMSGetValue("cmi.${name}")`);
    return value;
  }

  /** Neither the grade nor the status ever falls. Returns the error of a value that was refused. */
  report(report: CourseReport, isRepeat: boolean): Error | undefined {
    if (this.#isFinished) return;
    const { suspendData, grade, timeMs } = report;
    const best = Math.max(grade ?? 0, this.grade);
    const before = this.get('core.lesson_status');
    const status = this.#status(before, best, report);
    if (isRepeat) this.#prepareInteractionsResend();
    // A final status may end the attempt, so it never travels without the grade.
    if (isRepeat || (status !== before && status !== 'incomplete'))
      this.#prepareResend(status, best);
    const scores = { 'core.score.min': '0', 'core.score.max': '100', 'core.score.raw': `${best}` };
    const values = [
      ...(grade === undefined ? [] : Object.entries(scores)),
      ['core.lesson_status', status],
      ['core.session_time', timespan(timeMs - this.countedMs)],
      // Even a finished pupil comes back to their results.
      ['core.exit', 'suspend'],
      ['suspend_data', suspendData],
    ];
    // One value that is refused must not cost the others.
    const refusals = values.map(([name, value]) => this.#set(name, value));
    this.#hasReported = true;
    this.#setInteractions(
      report.interactions.flatMap((values, at) =>
        Object.entries(values).map(([name, value]) => [`interactions.${at}.${name}`, value]),
      ),
    );
    if (`${this.#api.LMSCommit('')}` !== 'true') throw this.#error('LMSCommit');
    return refusals.find(Boolean);
  }

  /**
   * Moodle takes `LMSFinish` as the end of the attempt, where it has been given no status, or a score
   * to hold against a pass mark. A pupil who left half-way could then only review.
   */
  finish(): void {
    if (this.#isFinished || !this.#hasReported) return;
    this.#isFinished = true;
    const wouldBeJudged = this.passMark !== null && this.get('core.score.raw') !== '';
    if (!wouldBeJudged || this.get('core.lesson_status') !== 'incomplete') this.#api.LMSFinish('');
  }

  /**
   * Moodle posts only what differs from its last post, even one that never arrived, and reads `50.0`
   * as `50`. So to send a value again, another goes first: one that does no harm if it stays.
   */
  #prepareResend(status: string, grade: number): void {
    const isStatusSent = status !== 'incomplete' && status === this.get('core.lesson_status');
    const isGradeSent = parseFloat(this.get('core.score.raw')) === grade;
    if (isStatusSent) this.#set('core.lesson_status', 'incomplete');
    if (isGradeSent) this.#set('core.score.raw', Math.abs(grade - 0.001).toFixed(3));
    if (isStatusSent || isGradeSent) this.#api.LMSCommit('');
  }

  /** Sets those that have changed. A course need not take them, so a refusal is ignored. */
  #setInteractions(values: string[][]): void {
    const known = this.#interactions;
    if (!known) return;
    for (const [at, [name, value]] of values
      .filter(([name, value]) => known.get(name) !== value)
      .entries()) {
      if (at && at % MAX_VALUES_A_COMMIT === 0 && `${this.#api.LMSCommit('')}` !== 'true')
        throw this.#error('LMSCommit');
      if (this.#set(name, value) && !known.size) return void (this.#interactions = null);
      known.set(name, value);
    }
  }

  /** As `#prepareResend`, for all that a report shows of them. */
  #prepareInteractionsResend(): void {
    const names = [...(this.#interactions?.keys() ?? [])].filter((name) => !name.endsWith('type'));
    this.#setInteractions(names.map((name) => [name, name.endsWith('result') ? 'neutral' : '-']));
    if (names.length) this.#api.LMSCommit('');
  }

  #status(before: string, grade: number, { isAllDone, pass }: CourseReport): string {
    if (before === 'passed') return before;
    if (!isAllDone) return /^(completed|failed)$/.test(before) ? before : 'incomplete';
    const passMark = this.passMark ?? pass;
    if (passMark !== null && grade >= passMark) return 'passed';
    return passMark === null || before === 'completed' ? 'completed' : 'failed';
  }

  /** For a value that a course need not have, nor know of. */
  #optional(name: string): string {
    return `${this.#api.LMSGetValue(`cmi.${name}`) ?? ''}`;
  }

  #set(name: string, value: string): Error | undefined {
    if (`${this.#api.LMSSetValue(`cmi.${name}`, value)}` !== 'true')
      return this.#error(`LMSSetValue("cmi.${name}")`);
  }

  #error(call: string): Error {
    const code = `${this.#api.LMSGetLastError()}`;
    return new Error(`${call} failed with ${code}: ${this.#api.LMSGetErrorString(code)}`);
  }
}
