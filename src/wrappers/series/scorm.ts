/** One pupil's session with a course, through the SCORM 1.2 run-time API. */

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

/** Each method throws an error that names the call which the course refused. */
export class Course {
  #isFinished = false;
  readonly #api: Api;
  readonly #openedAt = performance.now();

  constructor(api: Api) {
    this.#api = api;
    // The page's own script may have begun the session. If nothing has, the first read fails.
    api.LMSInitialize('');
  }

  get(name: string): string {
    const value = this.#api.LMSGetValue(`cmi.${name}`);
    if (Number(this.#api.LMSGetLastError())) this.#fail(`LMSGetValue("cmi.${name}")`);
    return `${value ?? ''}`;
  }

  /** Neither the grade nor the status ever falls. `grade` is undefined before the first result. */
  report(suspendData: string, grade: number | undefined, isAllDone: boolean): void {
    if (this.#isFinished) return;
    const before = parseFloat(this.get('core.score.raw'));
    const best = Math.max(grade ?? 0, before || 0);
    const values = {
      ...(grade !== undefined && {
        'core.score.min': 0,
        'core.score.max': 100,
        'core.score.raw': best,
      }),
      'core.lesson_status': this.#status(best, isAllDone),
      'core.session_time': timespan(performance.now() - this.#openedAt),
      // Even a finished pupil comes back to their results.
      'core.exit': 'suspend',
      suspend_data: suspendData,
    };
    // One value that is refused must not cost the others.
    const refused = Object.entries(values).flatMap(([name, value]) =>
      `${this.#api.LMSSetValue(`cmi.${name}`, `${value}`)}` === 'true'
        ? []
        : this.#error(`LMSSetValue("cmi.${name}")`),
    );
    if (`${this.#api.LMSCommit('')}` !== 'true') this.#fail('LMSCommit');
    if (refused.length) throw refused[0];
  }

  finish(): void {
    if (!this.#isFinished) this.#api.LMSFinish('');
    this.#isFinished = true;
  }

  #status(grade: number, isAllDone: boolean): string {
    const before = this.get('core.lesson_status');
    if (before === 'passed') return before;
    if (!isAllDone) return /^(completed|failed)$/.test(before) ? before : 'incomplete';
    // A course need not have a pass mark, nor know of one.
    const passMark = parseFloat(`${this.#api.LMSGetValue('cmi.student_data.mastery_score')}`);
    if (grade >= passMark) return 'passed';
    return passMark && before !== 'completed' ? 'failed' : 'completed';
  }

  #error(call: string): Error {
    const code = `${this.#api.LMSGetLastError()}`;
    return new Error(`${call} failed with ${code}: ${this.#api.LMSGetErrorString(code)}`);
  }

  #fail(call: string): never {
    throw this.#error(call);
  }
}
