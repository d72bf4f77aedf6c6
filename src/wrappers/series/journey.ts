import { sameJson } from '../../engine/field.js';
import type { Game } from '../../engine/game.js';
import type { Part } from '../../features/part.js';
import { Timer, whileConnected } from '../../platform/lifetime.js';
import type { WrapperElement } from '../wrapper-element.js';
import { withAnswers } from './first-try.js';
import { totalsOf } from './grades.js';
import { interactionsOf } from './interactions.js';
import { Itinerary, type Plan } from './itinerary.js';
import { Memory } from './memory.js';
import {
  EARNED,
  SKIPPED,
  betterEntry,
  hasNews,
  merge,
  noProgress,
  type Entry,
  type Progress,
} from './progress.js';
import type { Step } from './step.js';
import type { StorageSettings } from './storage-settings.js';

/** A course is told of a puzzle in play at most this often, and of an arcade game only once it stops. */
const REPORT_MS = 5000;
/** A longer game cannot fit in what a course keeps. */
const MAX_REPORTED_INPUTS = 1000;

interface Listener {
  /** The state may have changed. */
  changed(): void;
  moved(from: Step | null, hadFocus: boolean): void;
  completed(): void;
  /** The mark of the reward that is on offer. */
  reward(): number;
  partFor(step: Step): Part;
}

/** One player's way through a series: it shows one game at a time, and keeps the results. */
export class Journey extends Itinerary {
  memory?: Memory;
  isLoaded = false;
  /** The progress of those who have played here since the page was opened, by each pupil's key. */
  readonly earlierPupils = new Map<string, Progress>();
  #hasWonHere = false;
  #isLeaving = false;
  /** The game that the course had, which is still the one to keep while its picture loads. */
  #fromCourse?: Game;
  readonly #element: WrapperElement;
  readonly #listener: Listener;
  readonly #reportTimer: Timer;

  constructor(element: WrapperElement, listener: Listener) {
    super();
    this.#element = element;
    this.#listener = listener;
    this.#reportTimer = new Timer(element);
    whileConnected(element, (listen, view) => {
      const report = (): void => {
        this.#isLeaving = true;
        if (this.memory?.isReporting) this.save();
        this.#isLeaving = false;
      };
      listen(view.document, 'visibilitychange', () => view.document.hidden && report());
      listen(view, 'pagehide', ({ persisted }: PageTransitionEvent) => {
        report();
        if (!persisted) this.memory?.finish();
      });
      return report;
    });
  }

  /** Whether the series waits for a pupil's name. */
  get lacksPlayer(): boolean {
    return this.memory?.settings.pupil === null;
  }

  get isRewardEarned(): boolean {
    return (
      this.isPassed &&
      (this.#hasWonHere || this.isSameOffer(this.progress.reward, this.#listener.reward()))
    );
  }

  /** The grade that the pupil is told to reach. Null where nobody has set one, and in practice, which passes nobody. */
  get passMark(): number | null {
    const course = this.memory?.course;
    return course?.isPractice ? null : (course?.passMark ?? this.plan.pass);
  }

  /** In practice, a grade that was earned for credit and that the course lacks. It may not be sent now. */
  get unsentGrade(): number | undefined {
    const { forCredit } = this.memory ?? {};
    if (!forCredit) return;
    const { grade } = totalsOf(forCredit.progress, this.steps, this.plan.grading);
    return grade > forCredit.grade ? grade : undefined;
  }

  /** Under an automatic key, a win earns only the reward that was offered then. Under the author's key, it earns any. */
  isSameOffer(won: number | undefined, offered: number): boolean {
    return !this.memory?.settings.isAutomatic || won === offered;
  }

  configure(plan: Plan, settings: StorageSettings): void {
    this.plan = plan;
    const before = this.totals;
    this.read(this.#element, this.#listener.partFor);
    // Each question's number in a course depends on the lists of the games before it.
    if (settings.isScorm) for (const step of this.steps) if (step.hasQuestions) step.connect();
    if (!sameJson(settings, this.memory?.settings)) this.#openMemory(settings);
    this.refresh();
    // A result counts only once its game's script has come.
    if (this.memory!.isReporting && !sameJson(before, this.totals)) this.save();
  }

  /** Shows a game or its lock, or with null the gallery or the final screen. */
  visit(step: Step | null): void {
    this.isChosen = true;
    this.#fromCourse = undefined;
    // A look at a finished game is nothing to come back to.
    const isUnfinished = step && (!this.isDone(step) || step.port?.play.playing);
    this.progress.place = isUnfinished ? step.id : '';
    this.progress.placeDay = this.newest?.opening?.day;
    this.#show(step);
    this.save();
  }

  /** Returns false where the game in play may not be left yet. */
  next(): boolean {
    const step = this.current;
    if (this.isFixed && step && !this.isDone(step)) {
      if (!this.canSkip(step)) return false;
      this.note(step, { standing: SKIPPED, result: null })();
      // A listener may have gone elsewhere.
      if (this.current !== step) return true;
    }
    const { following } = this;
    if (!this.isLoaded || (!step && !following)) return false;
    this.visit(following);
    return true;
  }

  /** Tries a code on the lock that shows. Returns whether it opened. */
  unlock(text: string): boolean {
    const { current, progress } = this;
    const mark = this.isLoaded && current?.id !== '' && this.lock?.try(text);
    if (!mark) return false;
    const fireComplete = this.#advance(
      () => (progress.opened = [...(progress.opened ?? []), mark]),
    );
    this.visit(current);
    fireComplete();
    return true;
  }

  reset(): void {
    if (this.lacksPlayer) return;
    this.current?.show(false);
    for (const { port, game } of this.steps) if (port) game!.reset();
    this.progress = { ...noProgress(), name: this.progress.name };
    this.isChosen = this.#hasWonHere = false;
    // What is still being read is forgotten too.
    this.isLoaded = true;
    this.memory?.clear(this.steps);
    this.save();
    this.refresh();
  }

  /** Shows what is due. */
  refresh(): void {
    const memory = this.memory!;
    for (const step of this.steps) step.setStorage(memory.storageFor(step));
    const resumed = memory.record && this.steps.find(({ id }) => id && id === this.progress.place);
    if (resumed) {
      resumed.connect();
      this.#fromCourse = resumed.port!.restore(memory.record);
      memory.record = '';
    }
    this.#show(this.isLoaded || this.isChosen ? this.due : null);
  }

  /** Keeps a result. Returns the function that fires `complete`: call it last, since a listener may do anything. */
  note(step: Step, entry: Entry): () => void {
    const fireComplete = this.#advance(() => {
      this.progress.entries[step.id] = betterEntry(this.entryOf(step), entry);
      if (this.isDone(step)) this.progress.place = '';
    }, entry.standing === EARNED);
    this.save();
    this.#listener.changed();
    return fireComplete;
  }

  /** Returns whether the game has an answer, or an end, that was not known. */
  noteAnswers({ id }: Step, game: Game): boolean {
    if (!game.quiz || game.quiz.isPractice) return false;
    const tries = (this.progress.firstTries ??= {});
    const before = tries[id];
    return !sameJson(before, (tries[id] = withAnswers(before, game)));
  }

  /** For a move, which only a course needs to hear of. */
  reportSoon(): void {
    if (this.memory!.isReporting && !this.current?.isArcadeRunning && !this.#reportTimer.isSet)
      this.#reportTimer.set(REPORT_MS, () => this.save());
  }

  save(): void {
    this.#reportTimer.clear();
    const { memory, current } = this;
    if (!this.isLoaded || !memory) return;
    const isResumed = current?.id === this.progress.place;
    const { live, playing, isKept } = current?.port?.play ?? {};
    const game = isResumed ? (live ?? this.#fromCourse) : undefined;
    // A record holds the whole list of questions. Their answers are kept without it.
    const isWorthKeeping =
      memory.isReporting &&
      game?.phase === 'playing' &&
      !game.quiz &&
      game.inputs.length < MAX_REPORTED_INPUTS;
    // The element brings a game's clock up to now. A course has no room for its view.
    const record = isWorthKeeping && (live ? current!.game!.save() : game.save());
    const { progress } = this;
    memory.save({
      progress,
      pass: this.plan.pass,
      grade: Object.keys(progress.entries).length ? this.totals.grade : undefined,
      isAllDone: this.isComplete,
      interactions: memory.isReporting ? interactionsOf(this.asking) : [],
      record: record ? JSON.stringify({ ...record, view: undefined }) : '',
      isSavedHere: !!playing && !!isKept,
    });
  }

  /** Makes a change that may win the reward or complete the series. Returns the function that fires `complete`. */
  #advance(change: () => void, isWin = false): () => void {
    const [wasComplete, wasPassed] = [this.isComplete, this.isPassed];
    change();
    if (isWin || this.isPassed !== wasPassed) {
      this.progress.reward = this.#listener.reward();
      this.#hasWonHere = true;
    }
    const hasCompleted = !wasComplete && this.isComplete;
    return () => hasCompleted && this.#listener.completed();
  }

  /** What was played by one pupil, or under one of the author's keys, is not another's. */
  #changePlayer(before: StorageSettings, { pupil, key }: StorageSettings): void {
    if (before.key !== key) this.earlierPupils.clear();
    const isOtherPupil = before.pupil !== pupil;
    if (!isOtherPupil && (!before.key || before.isAutomatic)) return;
    if (before.pupil && isOtherPupil) this.earlierPupils.set(before.pupil, this.progress);
    const earlier = isOtherPupil && pupil && this.earlierPupils.get(pupil);
    this.progress = earlier || noProgress();
    this.isChosen = this.#hasWonHere = false;
    this.#show(null);
    for (const { port } of this.steps) port?.forget();
  }

  #openMemory(settings: StorageSettings): void {
    if (this.memory) this.#changePlayer(this.memory.settings, settings);
    this.memory?.close();
    const memory = (this.memory = new Memory(this.#element, settings, {
      isBusy: () => !this.#isLeaving && !!this.current?.isArcadeRunning,
      caughtUp: (stored) => this.#catchUp(stored),
      troublesChanged: (): void => {
        this.#element.requestUpdate();
        this.current?.port?.refresh();
      },
    }));
    const take = (stored: Progress): void => {
      if (memory !== this.memory) return;
      // After a reset, what was being read is forgotten.
      if (this.isLoaded) memory.record = '';
      else this.progress = merge(stored, this.progress);
      if (settings.name) this.progress.name = settings.name;
      this.isLoaded = true;
      this.refresh();
      if (memory.isReporting || settings.pupil || (settings.isAutomatic && this.isChosen))
        this.save();
    };
    this.isLoaded = false;
    if (this.lacksPlayer) return;
    const loaded = memory.load();
    if (loaded instanceof Promise) void loaded.then(take);
    else take(loaded);
  }

  /** Takes in another tab's results, so that this tab does not report a lower grade. */
  #catchUp({ entries, firstTries, opened }: Progress): void {
    const merged = merge({ entries, firstTries, opened }, this.progress);
    if (!hasNews(merged, this.progress)) return;
    this.progress = merged;
    this.save();
    this.#show(this.current);
  }

  #show(step: Step | null): void {
    const from = this.current;
    // A game that is hidden loses the focus at once.
    const hadFocus = this.#element.contains(
      (this.#element.getRootNode() as Document).activeElement,
    );
    this.current = step;
    if (from !== step && this.steps.includes(from!)) from!.show(false);
    step?.show(this.doorOf(step) === 'open');
    this.#listener.changed();
    if (from !== step) this.#listener.moved(from, hadFocus);
  }
}
