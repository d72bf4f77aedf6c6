import { attributeName, readField, sameJson } from '../../engine/field.js';
import type { Game } from '../../engine/game.js';
import { hashText } from '../../engine/random.js';
import type { Part } from '../../features/part.js';
import { PORT, portOf, type Overrides, type Port } from '../../host/port.js';
import { markOfReward } from '../../platform/reward-mark.js';
import { REWARD } from '../../platform/reward-stamp.js';
import type { ChildGame } from '../child-games.js';
import { Lock } from './lock.js';
import { opensField, type OpeningDate } from './opens-field.js';
import { EARNED, HELPED, LOST, type Entry } from './progress.js';

/** One game of a series. It is hidden and asleep, but for while it is in play. */
export class Step {
  /** Empty until the game's script has come. */
  id = '';
  /** Undefined for a game behind a door, until it is first shown: see host/late-host.ts. */
  port?: Port;
  opening: OpeningDate | null = null;
  /** Why its date was refused, if it was. */
  refusal?: string;
  lock?: Lock;
  #opens: unknown = null;
  #isShown = false;
  #storage: Overrides = {};
  #storageInForce: Overrides = {};
  #removePart?: () => void;
  readonly #partFor: (step: Step) => Part;

  constructor(
    readonly element: HTMLElement,
    partFor: (step: Step) => Part,
  ) {
    this.#partFor = partFor;
    element.hidden = true;
  }

  get game(): ChildGame | undefined {
    return PORT in this.element ? (this.element as HTMLElement as ChildGame) : undefined;
  }

  /** An arcade game with no goal and no questions cannot be won. It must be finished, and has no grade. */
  get isBreak(): boolean {
    return Reflect.get(this.element, 'goal') === null && !this.hasQuestions;
  }

  get hasQuestions(): boolean {
    return !!this.option('questions');
  }

  get hasDoor(): boolean {
    return !!(this.opening ?? this.lock);
  }

  get reward(): HTMLTemplateElement | null {
    return this.element.querySelector(REWARD);
  }

  /** Whether an arcade game, or its replay, is under way. */
  get isArcadeRunning(): boolean {
    const { phase, game } = this.port?.play ?? {};
    return phase === 'playing' && !!game?.isRealTime;
  }

  /** One of the game's options, also while its script is still to come. */
  option(name: string): string | null {
    const value = Reflect.get(this.element, name) as string | null | undefined;
    return value === undefined
      ? this.element.getAttribute(attributeName(name))?.trim() || null
      : value;
  }

  /** Call once `id` is set, since the lock is stored under it. */
  readLock(): void {
    const code = this.option('code');
    this.lock = code ? new Lock(this.id, `${code}`, this.option('codePrompt')) : undefined;
  }

  readDate(): void {
    const opens = this.option('opens');
    if (opens === this.#opens) return;
    this.#opens = opens;
    this.refusal = undefined;
    this.opening = readField(
      'opens',
      opensField,
      opens && `${opens}`,
      (message) => (this.refusal = message),
    );
  }

  /** Has the series' part join the game, once the game is running. */
  connect(): void {
    if (this.port) return;
    this.port = portOf(this.element);
    this.#removePart = this.port?.add(this.#partFor(this));
    // A game that a script has put in later may have been dealt elsewhere.
    if (this.port?.play.live && !this.#isShown) this.port.sleep();
    this.setStorage(this.#storage);
  }

  /** Tells the game where to keep its saves. */
  setStorage(storage: Overrides): void {
    this.#storage = storage;
    if (this.port && !sameJson(storage, this.#storageInForce))
      this.port.override((this.#storageInForce = storage));
  }

  show(isShown: boolean): void {
    if (isShown) this.connect();
    const wasShown = this.#isShown;
    this.#isShown = isShown;
    this.element.hidden = !isShown;
    if (!isShown && wasShown) this.port?.sleep();
    if (isShown && (this.hasDoor || this.game?.loading === 'eager')) void this.port?.wake();
    if (isShown) this.port?.refresh();
  }

  /** Gives the game back as it was, when it leaves the series. */
  release(): void {
    this.setStorage({});
    this.#removePart?.();
    // Another series may have taken it up already.
    if (!this.element.closest('playtags-series')) this.element.hidden = false;
  }

  entryFor(game: Game): Entry {
    const { assisted, stars, score, moves, timeMs } = game.snapshot();
    const phase = game.phase === 'solved' ? 'solved' : 'over';
    const isFinished = phase === 'solved' || this.isBreak;
    // A win on the player's own photo is not on the author's terms.
    const counts = !assisted && this.port!.play.canEarn;
    const standing = !isFinished ? LOST : counts ? EARNED : HELPED;
    return {
      standing,
      result: {
        game: this.element.localName,
        phase,
        assisted,
        stars: counts ? stars : 0,
        score,
        moves,
        timeMs: Math.round(timeMs),
        record: game.save(),
      },
      tries: [hashText(`${[game.seed, score, moves, game.stamp]}`, 1)],
      ...(game.quiz ? { best: game.grade } : { first: standing === EARNED ? 100 : 0 }),
      ...(standing === EARNED && this.reward && { reward: markOfReward(this.reward) }),
    };
  }
}
