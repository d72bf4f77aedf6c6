import type { Part } from '../../features/part.js';
import { gameTagsIn } from '../child-games.js';
import { totalsOf, type Grading, type Totals } from './grades.js';
import { identityOf } from './identity.js';
import type { Asking } from './interactions.js';
import type { Lock } from './lock.js';
import { isDone, noProgress, type Entry } from './progress.js';
import { Step } from './step.js';
import type { Door } from './types.js';

/** What the author's attributes say of the way through. */
export interface Plan {
  order: 'fixed' | 'any' | 'latest';
  /** The author's pass mark, if they set one. */
  pass: number | null;
  grading: Grading;
  /** The lock on the final screen. */
  lastLock?: Lock;
}

/** A game with no date counts as the oldest. */
const dateOf = ({ opening }: Step): number => opening?.at ?? -Infinity;

/** The games of a series, how each has gone, and where the player may go. */
export class Itinerary {
  steps: Step[] = [];
  progress = noProgress();
  plan: Plan = { order: 'fixed', pass: null, grading: 'first' };
  /** The time that the doors go by. */
  now = 0;
  /** The game in play, or the one whose lock shows. Null on the gallery and the final screen. */
  current: Step | null = null;
  /** Whether the player has chosen or begun the current game. Until then it follows the progress. */
  isChosen = false;

  get isFixed(): boolean {
    return this.plan.order === 'fixed';
  }

  get totals(): Totals {
    return totalsOf(this.progress, this.steps, this.plan.grading);
  }

  /** Whether every game is done, and no door is shut. */
  get isComplete(): boolean {
    return this.#isAtEnd && !this.#shut(this.plan.lastLock);
  }

  get isPassed(): boolean {
    return this.isComplete && this.totals.grade >= (this.plan.pass ?? 100);
  }

  /** The lock that shows in place of the current game, or of the final screen. */
  get lock(): Lock | undefined {
    const { current } = this;
    if (current) return this.doorOf(current) === 'locked' ? current.lock : undefined;
    return this.#isAtEnd ? this.#shut(this.plan.lastLock) : undefined;
  }

  get hasLocks(): boolean {
    return !!this.plan.lastLock || this.steps.some(({ lock }) => lock);
  }

  /** The games with questions. None until every list has been read, since a course numbers the questions across the games. */
  get asking(): Asking[] {
    const steps = this.steps.filter(({ hasQuestions }) => hasQuestions);
    if (!steps.every(({ port }) => port?.questions ?? port?.play.settings.refusal)) return [];
    return steps.flatMap(({ id, port }) =>
      port!.questions ? { list: port!.questions, firstTry: this.progress.firstTries?.[id] } : [],
    );
  }

  /** The game whose date came last. */
  get newest(): Step | null {
    return this.steps
      .filter((step) => !this.isEarly(step))
      .reduce<Step | null>((a, b) => (a && dateOf(a) > dateOf(b) ? a : b), null);
  }

  /** The game whose date comes next. */
  get upcoming(): Step | undefined {
    return this.steps
      .filter((step) => this.isEarly(step) && step.opening!.day)
      .reduce<Step | undefined>((a, b) => (a && a.opening!.at <= b.opening!.at ? a : b), undefined);
  }

  /** What should show, after a change to the games, the time or the progress. */
  get due(): Step | null {
    const { current, steps, progress } = this;
    const stays = current ? steps.includes(current) && !this.isEarly(current) : !this.isFixed;
    if (this.isChosen && stays) return current;
    const { newest } = this;
    const remembered = progress.place ? steps.find(({ id }) => id === progress.place) : undefined;
    // A door that has opened since comes first.
    const isStale = !this.isFixed && progress.placeDay !== newest?.opening?.day;
    if (remembered && !isStale && !this.isEarly(remembered)) return remembered;
    if (this.plan.order === 'latest') return newest;
    return this.isFixed ? this.#nextInOrder : null;
  }

  /** The next game that is not done and whose date has come, going round, or else null. */
  get following(): Step | null {
    const at = this.steps.indexOf(this.current!);
    const round = [...this.steps.slice(at + 1), ...this.steps.slice(0, Math.max(0, at))];
    return round.find((step) => !this.isDone(step) && this.mayVisit(step)) ?? null;
  }

  /** In a fixed order, the gallery shows only where there is no game to go on with. */
  get hasOverview(): boolean {
    return !this.isFixed || !this.#nextInOrder;
  }

  entryOf({ id }: Step): Entry | undefined {
    return this.progress.entries[id];
  }

  /** The grade of a game with questions, once its first try has ended. */
  firstGradeOf({ id }: Step): number | undefined {
    return this.progress.firstTries?.[id]?.grade;
  }

  isDone(step: Step): boolean {
    return isDone(this.entryOf(step));
  }

  isEarly({ opening }: Step): boolean {
    return !!opening && opening.at > this.now;
  }

  /** A code that the author adds later does not lock out those who have played the game. */
  doorOf(step: Step): Door {
    if (this.isEarly(step)) return 'early';
    return this.#shut(step.lock) && !this.entryOf(step) ? 'locked' : 'open';
  }

  /** Whether the player may go to a game, or to its lock. */
  mayVisit(step: Step): boolean {
    if (this.isEarly(step)) return false;
    if (!this.isFixed || step === this.current || this.entryOf(step)) return true;
    return step === this.steps.find((other) => !this.isDone(other));
  }

  /** After a loss, and where the game has failed to load or may never end. */
  canSkip(step: Step): boolean {
    const { phase, isEndless } = step.port?.play ?? {};
    const mayNeverEnd = step.isBreak && !!isEndless && phase === 'paused';
    return !this.isDone(step) && (!!this.entryOf(step) || phase === 'error' || mayNeverEnd);
  }

  /** Follows the page: games come, go, move and change. */
  read(series: Element, partFor: (step: Step) => Part): void {
    const before = new Map(this.steps.map((step) => [step.element, step]));
    this.steps = gameTagsIn(series).map((tag) => before.get(tag) ?? new Step(tag, partFor));
    for (const { element } of this.steps) before.delete(element);
    for (const step of before.values()) step.release();
    for (const step of this.steps) step.readDate();
    // Games that are the same are numbered by date, so that a new week may be written first.
    const twins = new Map<string, number>();
    for (const step of [...this.steps].sort((a, b) => dateOf(a) - dateOf(b) || 0)) {
      if (!step.opening && !step.option('code')) step.connect();
      if (step.game) {
        const id = identityOf(step.game);
        const earlier = twins.get(id) ?? 0;
        twins.set(id, earlier + 1);
        step.id = earlier ? `${id}-${earlier}` : id;
      }
      step.readLock();
    }
  }

  get #isAtEnd(): boolean {
    return !!this.steps.length && this.steps.every((s) => this.isDone(s) && !this.isEarly(s));
  }

  get #nextInOrder(): Step | null {
    const step = this.steps.find((step) => !this.isDone(step));
    return step && !this.isEarly(step) ? step : null;
  }

  #shut(lock?: Lock): Lock | undefined {
    return lock?.isOpenedBy(this.progress.opened) ? undefined : lock;
  }
}
