import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Part } from '../../features/feature.js';
import { portOf, type Port } from '../../host/port.js';
import type { ChildGame } from '../child-games.js';
import { EARNED, HELPED, LOST, type Entry } from './progress.js';

/** One game of a series. It is hidden and asleep, but for while it is in play. */
export class Step {
  /** Empty until the game's script has come. */
  id = '';
  port?: Port;
  #isShown = false;
  #storageKey?: string | null;
  #removePart?: () => void;

  constructor(readonly element: HTMLElement) {
    element.hidden = true;
  }

  get game(): ChildGame | undefined {
    return this.port && (this.element as ChildGame);
  }

  get title(): string {
    return this.port?.content().title ?? this.element.getAttribute('headline') ?? '';
  }

  /** An arcade game with no goal cannot be won, so to finish it is enough. */
  get isOpenEnded(): boolean {
    return Reflect.get(this.element, 'goal') === null;
  }

  /** Has the series' part join the game, once the game is running. */
  connect(partFor: (step: Step) => Part<GameTypes>): void {
    if (this.port) return;
    this.port = portOf(this.element);
    this.#removePart = this.port?.add(partFor(this));
    // A game that a script has put in later may have been dealt elsewhere.
    if (this.port?.session.live && !this.#isShown) this.#sleep();
    this.port?.properties.settle();
  }

  /** Undefined leaves the game its own key. */
  lendKey(storageKey: string | null | undefined): void {
    if (!this.port || storageKey === this.#storageKey) return;
    this.#storageKey = storageKey;
    this.port.override(storageKey === undefined ? {} : { storageKey });
  }

  show(isShown: boolean): void {
    const wasShown = this.#isShown;
    this.#isShown = isShown;
    this.element.hidden = !isShown;
    if (!isShown && wasShown) this.#sleep();
    if (isShown && this.game?.loading === 'eager') this.port!.laziness.wake();
    if (isShown) this.port?.refresh();
  }

  /** Gives the game back as it was, when it leaves the series. */
  release(): void {
    this.lendKey(undefined);
    this.#removePart?.();
    // Another series may have taken it up already.
    if (!this.element.closest('playtags-series')) this.element.hidden = false;
  }

  entryFor(game: Game<GameTypes>): Entry {
    const { assisted, stars, score, moves, timeMs } = game.snapshot();
    const phase = game.phase === 'solved' ? 'solved' : 'over';
    const isFinished = phase === 'solved' || this.isOpenEnded;
    // A win on the player's own photo is not on the author's terms.
    const counts = !assisted && this.port!.session.canEarn;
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

  #sleep(): void {
    if (!this.port) return;
    const { session, laziness, store, frame, element } = this.port;
    session.pause();
    if (frame.fullscreen.isOn) frame.fullscreen.toggle();
    const { live, isEarned } = session;
    laziness.sleep();
    // Without storage, a game that is under way waits in memory.
    const isStored = element.storageKey !== null && !store.isFailing;
    const hasReward = isEarned && !!element.querySelector('template[slot=reward]');
    if (live?.inputs.length && !isStored && (live.phase === 'playing' || hasReward))
      session.restore(live);
    // With no game on the board, a pause is a wish for the next one.
    else session.resume();
  }
}
