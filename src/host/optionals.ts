import type { Part } from '../features/part.js';
import { shared, type Strings } from '../locales/registry.js';
import { whileConnected } from '../platform/lifetime.js';
import type { Optional } from '../platform/optional.js';
import { retry } from '../platform/retry.js';
import type { TextController, Translate } from '../platform/text.js';
import type { Share } from '../ui/content.js';
import type { Frame } from '../ui/frame.js';
import { report } from './dom-events.js';
import type { HostElement } from './host-element.js';
import type { Properties } from './properties.js';

interface Owner {
  readonly element: HostElement;
  readonly properties: Properties;
  readonly session: { readonly game?: unknown };
  readonly frame: Frame;
  readonly text: TextController;
  readonly t: Translate;
  addStyles(styles: string): void;
}

/** Fetches an element's optional code, with any `styles` and `strings` that it has. It says so if that fails, and tries again. */
export class Optionals implements Part {
  /** Whether the settings need something that has not come yet. */
  isWaiting = false;
  /** Whether any code has ever failed to come. */
  hasFailed = false;
  /** The key of the words for the present failure. After an upgrade, this build's parts are gone for good. */
  #failure?: 'partFailed' | 'updated';
  /** The code that is being retried, each with the controller that stops that. */
  readonly #asked = new Map<object, AbortController>();
  /** The code that has been asked for since its last try. */
  readonly #wanted = new Set<object>();
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
    whileConnected(owner.element, () => () => this.#stopAsking());
  }

  /** The code, if it is here. If not, the settings wait for it. */
  need<Value>(code: Optional<Value>): Value | undefined {
    const value = this.ask(code);
    this.isWaiting ||= !value;
    return value;
  }

  /** The code, if it is here. If not, it is fetched for as long as it is asked for, and the element then updates. */
  ask<Value>(code: Optional<Value>): Value | undefined {
    this.#wanted.add(code);
    if (!this.#asked.has(code) && code.fetch()) {
      const tries = new AbortController();
      const attempt = async (failures: number): Promise<void> => {
        if (!this.#wanted.has(code)) return void this.#asked.delete(code);
        const value = await this.load(code, failures > 0);
        this.#wanted.delete(code);
        this.#owner.properties.invalidate();
        if (!value) throw new Error();
      };
      this.#asked.set(code, tries);
      void retry(attempt, tries.signal);
    }
    return this.#take(code);
  }

  /** Resolves to undefined if the code cannot be fetched. The player has then been told. */
  async load<Value>(code: Optional<Value>, isToldAlready?: boolean): Promise<Value | undefined> {
    const { element, session, frame, t } = this.#owner;
    try {
      await code.fetch();
      this.#failure = undefined;
    } catch (error) {
      this.hasFailed = true;
      const isReplaced = await shared().isReplaced?.();
      const before = this.#failure;
      const failure = (this.#failure = isReplaced ? 'updated' : 'partFailed');
      const why = isReplaced ? 'the site has been upgraded.' : (error as Error).message;
      if (session.game && (!isToldAlready || (isReplaced && failure !== before)))
        frame.messages.notify(t(failure));
      if (failure !== before) report(element, 'script', `A part of the game did not load: ${why}`);
      element.requestUpdate();
    }
    return this.#take(code);
  }

  /** The code, if it needs no waiting for. If it does, `load` it. */
  held<Value>(code: Optional<Value>): Value | undefined {
    code.fetch()?.catch(() => {});
    return this.#take(code);
  }

  /** Runs a command of the player's or the page's: at once if its code is here. */
  use<Value>(code: Optional<Value>, run: (value: Value) => unknown): void {
    if (this.held(code)) run(code.value!);
    else void this.load(code).then((value) => value && run(value));
  }

  presentAlways(): Share | void {
    const { t, session, properties } = this.#owner;
    const failure = this.#failure;
    if (!this.isWaiting || !failure || session.game) return;
    const tryAgain = (): void => {
      this.#stopAsking();
      properties.invalidate();
    };
    // Only the player reloads the page: it may hold their typing, or be the answer to an order.
    const primary =
      failure === 'updated'
        ? { label: t('reload'), run: () => location.reload() }
        : { label: t('retry'), run: tryAgain };
    return { error: { name: 'error', title: t(failure), primary } };
  }

  #take<Value>({ value }: Optional<Value>): Value | undefined {
    const { styles, strings } = (value ?? {}) as { styles?: string; strings?: Strings };
    this.#owner.text.learn(strings);
    if (styles) this.#owner.addStyles(styles);
    return value;
  }

  #stopAsking(): void {
    for (const tries of this.#asked.values()) tries.abort();
    this.#asked.clear();
  }
}
