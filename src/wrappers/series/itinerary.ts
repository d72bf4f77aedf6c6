import type { Part } from '../../features/part.js';
import { gameTagsIn } from '../child-games.js';
import { identityOf } from './identity.js';
import type { Asking } from './interactions.js';
import { isDone, noProgress, totalsOf, type Entry, type Totals } from './progress.js';
import { Step } from './step.js';

/** The games of a series, how each has gone, and where the player may go. */
export class Itinerary {
  steps: Step[] = [];
  progress = noProgress();
  isFixed = true;
  /** The author's pass mark, if they set one. */
  pass: number | null = null;
  /** Null on the gallery and the final screen. */
  current: Step | null = null;
  /** Whether the player has chosen or begun the current game. Until then it follows the progress. */
  isChosen = false;

  get totals(): Totals {
    return totalsOf(this.progress, this.steps);
  }

  /** The games with questions. None until every list has been read, since each one's numbers follow the last's. */
  get asking(): Asking[] {
    const steps = this.steps.filter(
      ({ element }) =>
        element.getAttribute('questions')?.trim() || Reflect.get(element, 'questions'),
    );
    if (!steps.every(({ port }) => port?.questions ?? port?.play.settings.refusal)) return [];
    return steps.flatMap(({ id, port }) =>
      port!.questions ? { list: port!.questions, firstTry: this.progress.firstTries?.[id] } : [],
    );
  }

  get isPassed(): boolean {
    const { isAllDone, grade } = this.totals;
    return isAllDone && grade >= (this.pass ?? 100);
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

  /** Follows the page: games come, go, move and change. */
  read(series: Element, partFor: (step: Step) => Part): void {
    const before = this.steps;
    this.steps = gameTagsIn(series).map(
      (element) => before.find((step) => step.element === element) ?? new Step(element),
    );
    for (const step of before) if (!this.steps.includes(step)) step.release();
    const twins = new Map<string, number>();
    for (const step of this.steps) {
      step.connect(partFor);
      if (!step.game) continue;
      const id = identityOf(step.game);
      const earlier = twins.get(id) ?? 0;
      twins.set(id, earlier + 1);
      step.id = earlier ? `${id}-${earlier}` : id;
    }
  }

  /** What should show, now that the games or the progress may be others. */
  get due(): Step | null {
    const { current, steps, progress } = this;
    const stays = current ? steps.includes(current) : !this.isFixed;
    if (this.isChosen && stays) return current;
    const remembered = progress.place ? steps.find(({ id }) => id === progress.place) : undefined;
    return remembered ?? (this.isFixed ? this.#firstOpen(steps) : null);
  }

  /** The next game that is not done, going round, or else null. */
  get following(): Step | null {
    const at = this.steps.indexOf(this.current!);
    return this.#firstOpen([...this.steps.slice(at + 1), ...this.steps.slice(0, Math.max(0, at))]);
  }

  isReached(step: Step): boolean {
    const earlier = this.steps.slice(0, this.steps.indexOf(step));
    const isKnown = step === this.current || !!this.entryOf(step);
    return !this.isFixed || isKnown || !this.#firstOpen(earlier);
  }

  /** After a loss, and where the game has failed to load or may never end. */
  canSkip(step: Step): boolean {
    const phase = step.port?.play.phase;
    const mayNeverEnd = step.isOpenEnded && phase === 'paused';
    return !this.isDone(step) && (!!this.entryOf(step) || phase === 'error' || mayNeverEnd);
  }

  #firstOpen(steps: Step[]): Step | null {
    return steps.find((step) => !this.isDone(step)) ?? null;
  }
}
