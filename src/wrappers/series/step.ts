import { sameJson } from '../../engine/field.js';
import type { Game } from '../../engine/game.js';
import type { Part } from '../../features/part.js';
import { portOf, type Overrides, type Port } from '../../host/port.js';
import type { ChildGame } from '../child-games.js';
import { EARNED, HELPED, LOST, type Entry } from './progress.js';

/** One game of a series. It is hidden and asleep, but for while it is in play. */
export class Step {
  /** Empty until the game's script has come. */
  id = '';
  port?: Port;
  #isShown = false;
  #lent: Overrides = {};
  #removePart?: () => void;

  constructor(readonly element: HTMLElement) {
    element.hidden = true;
  }

  get game(): ChildGame | undefined {
    return this.port && (this.element as ChildGame);
  }

  get title(): string {
    return this.port?.board.content().title ?? this.element.getAttribute('headline') ?? '';
  }

  /** An arcade game with no goal and no questions cannot be won, so to finish it is enough. */
  get isOpenEnded(): boolean {
    return Reflect.get(this.element, 'goal') === null && !Reflect.get(this.element, 'questions');
  }

  /** Whether an arcade game, or its replay, is under way. */
  get isArcadeRunning(): boolean {
    const { phase, game } = this.port?.play ?? {};
    return phase === 'playing' && !!game?.isRealTime;
  }

  /** Has the series' part join the game, once the game is running. */
  connect(partFor: (step: Step) => Part): void {
    if (this.port) return;
    this.port = portOf(this.element);
    this.#removePart = this.port?.add(partFor(this));
    // A game that a script has put in later may have been dealt elsewhere.
    if (this.port?.play.live && !this.#isShown) this.port.sleep();
  }

  /** Tells the game where to keep its saves. */
  lend(storage: Overrides): void {
    if (this.port && !sameJson(storage, this.#lent)) this.port.override((this.#lent = storage));
  }

  show(isShown: boolean): void {
    const wasShown = this.#isShown;
    this.#isShown = isShown;
    this.element.hidden = !isShown;
    if (!isShown && wasShown) this.port?.sleep();
    if (isShown && this.game?.loading === 'eager') void this.port!.wake();
    if (isShown) this.port?.refresh();
  }

  /** Gives the game back as it was, when it leaves the series. */
  release(): void {
    this.lend({});
    this.#removePart?.();
    // Another series may have taken it up already.
    if (!this.element.closest('playtags-series')) this.element.hidden = false;
  }

  entryFor(game: Game): Entry {
    const { assisted, stars, score, moves, timeMs } = game.snapshot();
    const phase = game.phase === 'solved' ? 'solved' : 'over';
    const isFinished = phase === 'solved' || this.isOpenEnded;
    // A win on the player's own photo is not on the author's terms.
    const counts = !assisted && this.port!.play.canEarn;
    return {
      standing: !isFinished ? LOST : counts ? EARNED : HELPED,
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
    };
  }
}
