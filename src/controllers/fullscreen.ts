import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';

/** Real full screen where the browser allows it; on an iPhone, the frame fills the window. */
export class Fullscreen {
  fillsWindow = false;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    whileConnected(host, (listen) => {
      listen(host, 'fullscreenchange', () => host.requestUpdate());
      return () => this.#fill(false);
    });
  }

  get isOn(): boolean {
    return this.fillsWindow || !!this.#host.shadowRoot?.fullscreenElement;
  }

  toggle(frame: Element): void {
    const page = this.#host.ownerDocument;
    if (this.fillsWindow) this.#fill(false);
    else if (this.isOn) page.exitFullscreen().catch(() => {});
    else if (page.fullscreenEnabled) frame.requestFullscreen().catch(() => this.#fill(true));
    else this.#fill(true);
  }

  #fill(fillsWindow: boolean): void {
    this.fillsWindow = fillsWindow;
    this.#host.requestUpdate();
  }
}
