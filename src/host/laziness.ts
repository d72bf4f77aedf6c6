import { viewOf, whileConnected } from '../platform/lifetime.js';
import type { HostElement } from './host-element.js';

/** Far enough for a picture to load while the page scrolls. */
const NEAR = '800px';

/** A wrapper says whether it wakes its games itself. One whose script is still to come may. */
function isWokenByWrapper({ parentElement: parent }: Element): boolean {
  if (!parent) return false;
  const { localName, wakesGames = true } = parent as Element & { wakesGames?: boolean };
  return (localName.startsWith('playtags-') && wakesGames) || isWokenByWrapper(parent);
}

/** Whether a series keeps this game behind a date or a code. */
export function isBehindDoor(element: HostElement): boolean {
  return !!(element.opens || element.code) && !!element.closest('playtags-series');
}

/** Keeps a game from fetching or dealing until it is near or needed, if it is lazy or its wrapper wants that. */
export class Laziness {
  #isAwake = false;
  #observer?: IntersectionObserver;
  readonly #element: HostElement;
  readonly #changed: () => void;

  constructor(element: HostElement, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
    whileConnected(element, () => () => this.#stopWatching());
  }

  get isAsleep(): boolean {
    const element = this.#element;
    return !this.#isAwake && (element.loading === 'lazy' || isWokenByWrapper(element));
  }

  /** Whether the settings must wait. While they do, it watches for the element to come near, unless that is behind a door. */
  defers(): boolean {
    const element = this.#element;
    this.#isAwake = !this.isAsleep;
    if (this.#isAwake) this.#stopWatching();
    else if (!this.#observer && element.isConnected && !isBehindDoor(element)) {
      const observer = new (viewOf(element).IntersectionObserver)(
        (entries) => observer === this.#observer && entries.at(-1)!.isIntersecting && this.wake(),
        { rootMargin: NEAR },
      );
      (this.#observer = observer).observe(element);
    }
    return !this.#isAwake;
  }

  wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#changed();
  }

  sleep(): void {
    this.#stopWatching();
    this.#isAwake = false;
    this.#changed();
  }

  #stopWatching(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
