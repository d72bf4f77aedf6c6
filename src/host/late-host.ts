import type { ReactiveController } from 'lit';
import type { HostElement } from './host-element.js';
import type { Host } from './host.js';
import { isBehindDoor } from './laziness.js';
import { Properties } from './properties.js';

type Series = Element & { options?: Properties };

/**
 * Puts an element together when it enters a page or is first used. Behind a series' door it has only
 * its properties until then, so that a year of days costs little more than its markup.
 */
export class LateHost {
  readonly properties: Properties;
  #host?: Host;
  /** The controllers that were added while it was being put together. */
  #held?: ReactiveController[];
  #children?: MutationObserver;
  readonly #element: HostElement;
  readonly #wire: (properties: Properties) => Host;

  constructor(element: HostElement, wire: (properties: Properties) => Host) {
    this.#element = element;
    this.#wire = wire;
    this.properties = new Properties(element);
    this.properties.changed = (name): void => {
      // A form must know of these at once.
      if (name === 'name' || name === 'required') this.get().properties.changed!(name);
      else element.closest<Series>('playtags-series')?.options?.invalidate();
    };
  }

  get isWired(): boolean {
    return !!this.#host;
  }

  get(): Host {
    if (this.#host) return this.#host;
    this.#children?.disconnect();
    const held = (this.#held = []);
    this.#host = this.#wire(this.properties);
    this.#held = undefined;
    for (const controller of held) this.#element.addController(controller);
    this.properties.invalidate();
    return this.#host;
  }

  /** Returns whether the controller must wait. In a page, Lit would connect it before the host is complete. */
  holds(controller: ReactiveController): boolean {
    return !!this.#held?.push(controller);
  }

  /** Call after Lit has connected the element. */
  connected(): void {
    const element = this.#element;
    if (this.#host) return;
    // Only a host keeps an `<audio>` from fetching.
    const isDue = (): boolean => !isBehindDoor(element) || !!element.querySelector('audio');
    if (isDue()) return void this.get();
    this.#children ??= new MutationObserver(() => isDue() && this.get());
    this.#children.observe(element, { childList: true, subtree: true });
  }
}
