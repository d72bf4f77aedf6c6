import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { viewOf, whileConnected } from '../platform/lifetime.js';
import type { Dealer } from '../session/dealer.js';
import type { HostElement } from './host-element.js';
import type { Properties } from './properties.js';

interface Owner<T extends GameTypes, G extends Game<T>> {
  readonly element: HostElement;
  readonly properties: Properties;
  readonly dealer: Dealer<T, G>;
  readonly dialogs: { closeWithoutResume(): void };
  readonly runner: { releasePicture?(): void };
}

/** Far enough for a picture to load while the page scrolls. */
const NEAR = '800px';

/** Keeps a lazy game, or one in a series, from fetching or dealing until it is near or needed. */
export class Laziness<T extends GameTypes, G extends Game<T>> {
  #isAwake = false;
  #observer?: IntersectionObserver;
  readonly #context: Owner<T, G>;

  constructor(context: Owner<T, G>) {
    this.#context = context;
    whileConnected(context.element, () => () => this.#stopWatching());
  }

  get isAsleep(): boolean {
    const { element } = this.#context;
    return !this.#isAwake && (element.loading === 'lazy' || !!element.closest('playtags-series'));
  }

  /** Whether the settings must wait. While they do, it watches for the element to come near. */
  defers(): boolean {
    const { element } = this.#context;
    this.#isAwake = !this.isAsleep;
    if (this.#isAwake) this.#stopWatching();
    else if (!this.#observer && element.isConnected) {
      const observer = new (viewOf(element).IntersectionObserver)(
        (entries) => observer === this.#observer && entries.at(-1)!.isIntersecting && this.wake(),
        { rootMargin: NEAR },
      );
      (this.#observer = observer).observe(element);
    }
    return !this.#isAwake;
  }

  wake(): void {
    if (!this.isAsleep) return;
    this.#isAwake = true;
    this.#context.properties.invalidate();
  }

  /** Takes the game off the board and frees its picture, until the next `wake`. */
  sleep(): void {
    const { element, dealer, dialogs, runner, properties } = this.#context;
    this.#stopWatching();
    if (this.#isAwake) {
      dialogs.closeWithoutResume();
      dealer.refresh(element.seed, false, { status: 'loading', serial: 0 });
      runner.releasePicture?.();
    }
    this.#isAwake = false;
    properties.invalidate();
  }

  #stopWatching(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
