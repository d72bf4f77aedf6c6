import type { LitElement } from 'lit';
import { Timer, whileConnected } from '../../platform/lifetime.js';
import type { Journey } from './journey.js';

/** A timer stands still while the device sleeps, and knows nothing of its clock being set. */
const LOOK_AGAIN_MS = 10_000;

/** Opens each door at its time, on a page that is left open. */
export class DoorClock {
  /** A time to go by in place of the player's clock. */
  pretended?: number;
  readonly #journey: Journey;
  readonly #timer: Timer;

  constructor(element: LitElement, journey: Journey) {
    this.#journey = journey;
    this.#timer = new Timer(element);
    whileConnected(element, (listen, view) =>
      listen(view.document, 'visibilitychange', () => this.check()),
    );
  }

  get now(): number {
    return this.pretended ?? Date.now();
  }

  /** Brings the doors up to now, and waits for the next. */
  check(): void {
    const journey = this.#journey;
    const { steps } = journey;
    if (!steps.some(({ opening }) => opening)) return;
    const look = (): string =>
      `${new Date(journey.now).toDateString()} ${steps.filter((step) => journey.isEarly(step)).length}`;
    const before = look();
    journey.now = this.now;
    const wait = (journey.upcoming?.opening!.at ?? Infinity) - journey.now;
    this.#timer.set(Math.min(wait, LOOK_AGAIN_MS), () => this.check());
    if (look() !== before) journey.refresh();
  }
}
