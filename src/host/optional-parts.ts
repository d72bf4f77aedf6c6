import type { GameTypes } from '../engine/rules.js';
import type { Part } from '../features/feature.js';
import { Timer } from '../platform/lifetime.js';
import type { Optional } from '../platform/optional.js';
import type { Translate } from '../platform/text.js';
import type { Content } from '../ui/content.js';
import { report } from './dom-events.js';
import type { HostElement } from './host-element.js';
import type { Properties } from './properties.js';

interface Owner {
  readonly element: HostElement;
  readonly properties: Properties;
  readonly session: { readonly game?: unknown };
  readonly t: Translate;
  notify(text: string): void;
}

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** Fetches an element's optional code when it is needed, says so if that fails, and tries again. */
export class OptionalParts<T extends GameTypes> implements Part<T> {
  /** Whether the settings need something that has not come yet. */
  isWaiting = false;
  #failures = 0;
  /** Each returns whether its part has been put to use. */
  #unused: (() => boolean)[] = [];
  readonly #timer: Timer;
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
    this.#timer = new Timer(owner.element);
  }

  /** Uses a part at once if it is here, and else before the first deal whose settings need it. */
  whenNeeded<Value>(
    part: Optional<Value>,
    isNeeded: () => unknown,
    use: (value: Value) => void,
  ): void {
    const attempt = (): boolean => {
      const value = isNeeded() ? this.need(part) : undefined;
      if (value) use(value);
      return !!value;
    };
    this.#unused.push(attempt);
  }

  /** Asks each part whether the present settings need it. */
  review(): void {
    this.isWaiting = false;
    this.#unused = this.#unused.filter((attempt) => !attempt());
  }

  /** The part, if it is here. If not, the settings wait for it. */
  need<Value>(part: Optional<Value>): Value | undefined {
    const value = this.ask(part);
    this.isWaiting ||= !value;
    return value;
  }

  /** The part, if it is here. If not, it is fetched until it comes, and the element then updates. */
  ask<Value>(part: Optional<Value>): Value | undefined {
    const { invalidate } = this.#owner.properties;
    if (!this.#timer.isSet && part.fetch())
      void this.load(part).then((value) => {
        const delayMs = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), LAST_RETRY_MS);
        if (value) invalidate();
        else this.#timer.set(delayMs, invalidate);
      });
    return part.value;
  }

  /** Resolves to undefined if the part cannot be fetched. The player has then been told. */
  async load<Value>(part: Optional<Value>): Promise<Value | undefined> {
    const owner = this.#owner;
    try {
      await part.fetch();
      this.#failures = 0;
    } catch (error) {
      if (owner.session.game) owner.notify(owner.t('partFailed'));
      if (!this.#failures++)
        report(
          owner.element,
          'script',
          `A part of the game did not load: ${(error as Error).message}`,
        );
      owner.element.requestUpdate();
    }
    return part.value;
  }

  /** Runs a command of the player's or the page's: at once if its part is here. */
  use<Value>(part: Optional<Value>, run: (value: Value) => unknown): void {
    if (!part.fetch()) run(part.value!);
    else void this.load(part).then((value) => value && run(value));
  }

  presentAlways(content: Content): void {
    const { t, session, properties } = this.#owner;
    if (!this.isWaiting || !this.#failures || session.game) return;
    const run = (): void => {
      this.#timer.clear();
      properties.invalidate();
    };
    content.error = { name: 'error', title: t('partFailed'), primary: { label: t('retry'), run } };
  }
}
