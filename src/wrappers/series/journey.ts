import { sameJson } from '../../engine/field.js';
import type { Game } from '../../engine/game.js';
import type { Part } from '../../features/part.js';
import { Timer, whileConnected } from '../../platform/lifetime.js';
import type { Share } from '../../ui/content.js';
import type { WrapperElement } from '../wrapper-element.js';
import { carriedFrom, withAnswers } from './first-try.js';
import { NEXT } from './icons.js';
import { interactionsOf } from './interactions.js';
import { Itinerary } from './itinerary.js';
import { Memory, type Keeping } from './memory.js';
import {
  EARNED,
  SKIPPED,
  betterEntry,
  merge,
  noProgress,
  totalsOf,
  type Entry,
  type Progress,
} from './progress.js';
import type { Step } from './step.js';

/** A course is told of a puzzle in play no oftener than this, and of an arcade game only once it stops. */
const REPORT_MS = 5000;
/** A longer game cannot fit in what a course keeps. */
const MAX_REPORTED_INPUTS = 1000;

export interface Listener {
  /** The state may be another. */
  changed(): void;
  moved(from: Step | null, hadFocus: boolean): void;
  completed(): void;
  /** Whether the wins earn something, so that nobody may pick an easier game. */
  hasPrize(): boolean;
  /** The mark of the reward that is on offer. */
  reward(): number;
}

/** One player's way through a series: it shows one game at a time, and keeps the results. */
export class Journey extends Itinerary {
  memory?: Memory;
  isLoaded = false;
  /** The page's address when the settings were read. An automatic key follows it. */
  #address = '';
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
        if (this.memory?.isReporting) this.#save();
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

  /** An address may come to show another offer. Under the author's key, that is their decision. */
  get isRewardEarned(): boolean {
    const isSameOffer = (): boolean => this.progress.reward === this.#listener.reward();
    return (
      this.isPassed && (!this.memory?.keeping.isAutomatic || this.#hasWonHere || isSameOffer())
    );
  }

  /** The grade that the pupil is told to reach. Null where nobody has set one, and in practice, which passes nobody. */
  get passMark(): number | null {
    const course = this.memory?.course;
    return course?.isPractice ? null : (course?.passMark ?? this.pass);
  }

  /** In practice, a grade that was earned for credit and that the course lacks. It may not be sent now. */
  get unsentGrade(): number | undefined {
    const { forCredit } = this.memory ?? {};
    if (!forCredit) return;
    const { grade } = totalsOf(forCredit.progress, this.steps);
    return grade > forCredit.grade ? grade : undefined;
  }

  configure(isFixed: boolean, pass: number | null, keeping: Keeping): void {
    this.isFixed = isFixed;
    this.pass = pass;
    this.#address = this.#element.ownerDocument.URL;
    const before = this.totals;
    this.read(this.#element, (step) => this.#partFor(step));
    if (!sameJson(keeping, this.memory?.keeping)) this.#openMemory(keeping);
    this.#refresh();
    // A result counts only once its game's script has come.
    if (this.memory!.isReporting && !sameJson(before, this.totals)) this.#save();
  }

  /** Shows a game, or with null the gallery or the final screen. */
  visit(step: Step | null): void {
    this.isChosen = true;
    this.#fromCourse = undefined;
    this.progress.place = step?.id ?? '';
    this.#show(step);
    this.#save();
  }

  /** Returns false where the game in play may not be left yet. */
  next(): boolean {
    const step = this.current;
    if (this.isFixed && step && !this.isDone(step)) {
      if (!this.canSkip(step)) return false;
      this.#note(step, { standing: SKIPPED, result: null })();
      // A listener may have gone elsewhere.
      if (this.current !== step) return true;
    }
    const { following } = this;
    if (!this.isLoaded || (!step && !following)) return false;
    this.visit(following);
    return true;
  }

  reset(): void {
    const before = this.current;
    before?.show(false);
    for (const { game } of this.steps) game?.reset();
    this.progress = noProgress();
    this.isChosen = false;
    // What is still being read is forgotten too.
    this.isLoaded = true;
    this.memory?.clear(this.steps.map(({ id }) => id));
    this.#save();
    this.#refresh();
  }

  #openMemory(keeping: Keeping): void {
    const before = this.memory?.keeping;
    // What was played under one of the author's keys is not another's.
    if (before?.key && !before.isAutomatic) {
      this.progress = noProgress();
      this.isChosen = false;
      this.#show(null);
    }
    this.memory?.close();
    const memory = (this.memory = new Memory(this.#element, keeping, {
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
      this.isLoaded = true;
      this.#refresh();
      if (memory.isReporting || (keeping.isAutomatic && this.isChosen)) this.#save();
    };
    this.isLoaded = false;
    const loaded = memory.load();
    if (loaded instanceof Promise) void loaded.then(take);
    else take(loaded);
  }

  /** Else this tab would lower the grade that the other has reported. */
  #catchUp({ entries, firstTries }: Progress): void {
    const standingOf = (id: string): number => this.progress.entries[id]?.standing ?? -1;
    const merged = merge({ entries, firstTries }, this.progress);
    const hasSameAnswers = Object.entries(merged.firstTries ?? {}).every(([id, firstTry]) =>
      sameJson(firstTry, this.progress.firstTries?.[id]),
    );
    if (
      hasSameAnswers &&
      Object.keys(entries).every((id) => entries[id].standing <= standingOf(id))
    )
      return;
    this.progress = merged;
    this.#save();
    this.#listener.changed();
  }

  #refresh(): void {
    const memory = this.memory!;
    for (const step of this.steps) step.lend(memory.storageFor(step.id));
    const { port } = this.steps.find(({ id }) => id && id === this.progress.place) ?? {};
    if (port && memory.record) {
      this.#fromCourse = port.restore(memory.record);
      memory.record = '';
    }
    this.#show(this.isLoaded || this.isChosen ? this.due : null);
  }

  #show(step: Step | null): void {
    const from = this.current;
    // A game that is hidden loses the focus at once.
    const hadFocus = this.#element.contains(
      (this.#element.getRootNode() as Document).activeElement,
    );
    this.current = step;
    if (from !== step && this.steps.includes(from!)) from!.show(false);
    step?.show(true);
    this.#listener.changed();
    if (from !== step) this.#listener.moved(from, hadFocus);
  }

  /** Returns what tells the page, which must come last since a listener may do anything. */
  #note(step: Step, entry: Entry): () => void {
    const [wasAllDone, wasPassed] = [this.totals.isAllDone, this.isPassed];
    this.progress.entries[step.id] = betterEntry(this.entryOf(step), entry);
    if (entry.standing === EARNED || this.isPassed !== wasPassed) {
      this.progress.reward = this.#listener.reward();
      this.#hasWonHere = true;
    }
    if (this.isDone(step)) this.progress.place = '';
    this.#save();
    this.#listener.changed();
    const isComplete = !wasAllDone && this.totals.isAllDone;
    return () => isComplete && this.#listener.completed();
  }

  /** Returns whether the game has an answer, or an end, that was not known. */
  #noteAnswers({ id }: Step, game: Game): boolean {
    if (!game.quiz || game.quiz.isPractice) return false;
    const tries = (this.progress.firstTries ??= {});
    const before = tries[id];
    return !sameJson(before, (tries[id] = withAnswers(before, game)));
  }

  #save(): void {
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
    const { progress, pass, totals } = this;
    memory.save({
      progress,
      pass,
      grade: Object.keys(progress.entries).length ? totals.grade : undefined,
      isAllDone: totals.isAllDone,
      interactions: memory.isReporting ? interactionsOf(this.asking) : [],
      record: record ? JSON.stringify({ ...record, view: undefined }) : '',
      isSavedHere: !!playing && !!isKept,
    });
  }

  #partFor(step: Step): Part {
    const { t, options } = this.#element;
    let tell: (() => void) | undefined;
    let answerCount = 0;
    const listener = this.#listener;
    const element = this.#element;
    const changed = (_: unknown, game: Game): void => {
      const { playing, live } = step.port!.play;
      if (step !== this.current || !playing) return;
      const isAnswer = answerCount !== (answerCount = game.quiz?.log.length ?? 0);
      if (this.progress.place !== step.id && (live!.moves || isAnswer)) this.visit(step);
      // The last answer goes with the result.
      if (isAnswer && game.phase === 'playing' && this.#noteAnswers(step, game)) this.#save();
      else if (this.memory!.isReporting && !step.isArcadeRunning && !this.#reportTimer.isSet)
        this.#reportTimer.set(REPORT_MS, () => this.#save());
    };
    return {
      // Each question's number in the course depends on the lists of the games before it.
      get needsQuestions(): boolean {
        return Reflect.get(element, 'report') === 'scorm';
      },

      carry: () => carriedFrom(this.progress.firstTries?.[step.id], step.port!.questions),
      shown: ({ quiz }) => (answerCount = quiz?.log.length ?? 0),
      changed,
      answered: changed,

      get isPrize(): boolean {
        return listener.hasPrize();
      },

      isStake: true,
      propertyChanged: options.invalidate,
      attempted: () => this.#element.ownerDocument.URL === this.#address || options.invalidate(),
      phaseChanged: () => this.#element.requestUpdate(),

      reached: (milestone): void => {
        if (step !== this.current) return;
        const { startedItself, live } = step.port!.play;
        if (milestone === 'pause' && live?.isRealTime && this.memory!.isReporting) this.#save();
        // A game that starts by itself is no choice of the player's.
        if ((milestone === 'start' || milestone === 'resume') && !startedItself) this.visit(step);
      },

      ended: (game): void => {
        if (game.quiz?.isPractice) return void (tell = undefined);
        this.isChosen ||= step === this.current;
        this.#noteAnswers(step, game);
        tell = this.#note(step, step.entryFor(game));
      },

      decided: () => tell?.(),

      // The page has heard of it, and left: a second `complete` would send the player away again.
      recalled: (game): void => {
        // It may be of an attempt that the teacher has cleared.
        if (this.memory!.course && !this.isLoaded) return;
        this.#noteAnswers(step, game);
        this.#note(step, step.entryFor(game));
        this.#refresh();
      },

      present: ({ quiz, grade }, { result }): Share | void => {
        const first = this.firstGradeOf(step);
        const isLater = !!quiz && first !== undefined && (!result || first !== grade);
        const remarks = isLater ? [t('seriesFirstCounts', { percent: first })] : [];
        if (quiz?.isPractice) return;
        if (!result) return { notes: remarks };
        const run = (): unknown => this.next();
        if (this.isFixed && this.canSkip(step))
          return {
            commands: [{ id: 'skip', place: 'offer', label: t('seriesSkip'), icon: NEXT, run }],
          };
        const toGallery = { label: t('seriesAll'), run: () => this.visit(null) };
        const onward = this.isFixed ? { label: t('seriesNext'), run } : toGallery;
        // A course's frame may be taller than the screen, with the bar's warning out of sight.
        const notes = this.memory!.keeping.isScorm
          ? [...this.memory!.troubles].map((key) => t(key))
          : [];
        if (this.isDone(step)) return { result: { onward, notes: [...remarks, ...notes] } };
      },
    };
  }
}
