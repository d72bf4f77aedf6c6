import type { LitElement } from 'lit';
import { viewOf, whileConnected } from './lifetime.js';

/** Real full screen where the browser allows it; on an iPhone, the frame fills the window. */
export class Fullscreen {
  fillsWindow = false;
  readonly #host: LitElement;
  readonly #frame: () => HTMLElement;

  constructor(host: LitElement, frame: () => HTMLElement) {
    this.#host = host;
    this.#frame = frame;
    whileConnected(host, (listen) => {
      listen(host, 'fullscreenchange', () => host.requestUpdate());
      return () => this.fillsWindow && this.#fill(false);
    });
  }

  get isOn(): boolean {
    return this.fillsWindow || !!this.#host.shadowRoot?.fullscreenElement;
  }

  /** In an iframe that may not go full screen, filling the window would gain nothing. */
  get needsOwnTab(): boolean {
    const view = viewOf(this.#host);
    const hasAddress = /^(https?|file):/.test(view.location.href);
    return view !== view.top && !view.document.fullscreenEnabled && hasAddress;
  }

  /** Returns false where a sandbox or a pop-up blocker refuses. */
  openOwnTab(): boolean {
    const view = viewOf(this.#host);
    return !!view.open(view.location.href, '_blank');
  }

  toggle(): void {
    const [page, frame] = [this.#host.ownerDocument, this.#frame()];
    // The element keeps its place, or the page would shrink and lose its scroll position.
    const { style } = frame.previousElementSibling as HTMLElement;
    if (!this.isOn) style.setProperty('--_height', `${frame.offsetHeight}px`);
    if (this.fillsWindow) this.#fill(false);
    else if (this.isOn) page.exitFullscreen().catch(() => {});
    else if (page.fullscreenEnabled) frame.requestFullscreen().catch(() => this.#fill(true));
    else this.#fill(true);
  }

  #fill(fillsWindow: boolean): void {
    const frame = this.#frame();
    this.fillsWindow = fillsWindow;
    // The top layer escapes an ancestor's transform and z-index. Safari before 17 has none.
    frame.popover = fillsWindow ? 'manual' : null;
    if (fillsWindow && frame.isConnected) frame.showPopover?.();
    this.#host.requestUpdate();
  }
}
