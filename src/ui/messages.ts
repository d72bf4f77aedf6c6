import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { Timer, whileConnected } from '../platform/lifetime.js';

const NOTICE_MS = 5000;

/** What the game tells the player in words: aloud through a live region, or as a passing notice. */
export class Messages {
  #spoken = '';
  #queued: string[] = [];
  #notice = '';
  readonly #host: LitElement;
  readonly #timer: Timer;

  constructor(host: LitElement) {
    this.#host = host;
    this.#timer = new Timer(host);
    whileConnected(host, () => () => this.notify(''));
    host.addController({ hostUpdate: () => this.#speakQueued() });
  }

  /** All that is said in one task is spoken together. */
  say(text: string): void {
    this.#queued.push(text);
    // Moves made in a burst, as by a script, would be too many to hear.
    if (this.#queued.length > 4) this.#queued.shift();
    this.#host.requestUpdate();
  }

  /** Shows a line for a few seconds, and says it. An empty one takes the last away. */
  notify(text: string): void {
    this.#notice = text;
    if (!text) return this.#host.requestUpdate();
    this.say(text);
    this.#timer.set(NOTICE_MS, () => this.notify(''));
  }

  render(): TemplateResult {
    return html`<div
        class="unseen"
        part="spoken"
        role="status"
        aria-live="polite"
        .textContent=${this.#spoken}
      ></div>
      ${this.#notice ? html`<div class="notice" part="notice" .textContent=${this.#notice}></div>` : nothing}`;
  }

  #speakQueued(): void {
    const text = this.#queued.splice(0).join(' ');
    // A live region speaks only when its text changes.
    if (text) this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
  }
}
