import type { LitElement } from 'lit';

export type PageWindow = Window & typeof globalThis;

export type Listen = <E extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
  options?: AddEventListenerOptions,
) => void;

/** The element's own window, which changes when an iframe adopts it. */
export function viewOf(element: Element): PageWindow {
  return element.ownerDocument.defaultView ?? window;
}

/**
 * Runs `attach` each time the host enters a page. When it leaves, every listener added through
 * `listen` is removed, and the function that `attach` returned is called.
 */
export function whileConnected(
  host: LitElement,
  attach: (listen: Listen, view: PageWindow) => (() => void) | void,
): void {
  let connection: AbortController | undefined;
  let detach: (() => void) | void;
  host.addController({
    hostConnected(): void {
      const view = viewOf(host);
      const { signal } = (connection = new view.AbortController());
      detach = attach((target, type, listener, options) => {
        target.addEventListener(type, listener as EventListener, { ...options, signal });
      }, view);
    },
    hostDisconnected(): void {
      connection?.abort();
      detach?.();
    },
  });
}

/** One timeout at a time, dropped when the host leaves the page. */
export class Timer {
  readonly #host: LitElement;
  #id?: number;

  constructor(host: LitElement) {
    this.#host = host;
    whileConnected(host, () => () => this.clear());
  }

  get isSet(): boolean {
    return !!this.#id;
  }

  set(delayMs: number, run: () => void): void {
    this.clear();
    if (!this.#host.isConnected) return;
    this.#id = setTimeout(() => {
      this.#id = undefined;
      run();
    }, delayMs);
  }

  clear(): void {
    clearTimeout(this.#id);
    this.#id = undefined;
  }
}

/** Ties timers and listeners to an element's time in a page, for code that has no hold of the element. */
export interface Life {
  timer(): Timer;
  whileConnected(attach: Parameters<typeof whileConnected>[1]): void;
}

/** One animation frame at a time, dropped when the host leaves the page. */
export class FrameRequest {
  readonly #host: LitElement;
  readonly #run: (now: number) => void;
  #id = 0;

  constructor(host: LitElement, run: (now: number) => void) {
    this.#host = host;
    this.#run = run;
    whileConnected(host, (_, view) => () => {
      view.cancelAnimationFrame(this.#id);
      this.#id = 0;
    });
  }

  get isPending(): boolean {
    return this.#id !== 0;
  }

  request(): void {
    if (this.#id || !this.#host.isConnected) return;
    const view = viewOf(this.#host);
    this.#id = view.requestAnimationFrame((now) => {
      this.#id = 0;
      // An iframe's frames count from its own start; the games read this window's clock.
      this.#run(view === window ? now : performance.now());
    });
  }
}

/** Lets the page handle input and paint between two slices of long work. */
export function nextTask(): Promise<void> {
  // Unlike a timeout, a message is not delayed when chained.
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
