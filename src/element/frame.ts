import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { Fullscreen } from '../controllers/fullscreen.js';
import { viewOf, whileConnected } from '../controllers/lifetime.js';
import type { LookController } from '../controllers/look.js';
import type { Surface } from '../controllers/surface.js';
import { Messages } from './messages.js';
import { renderScreen, type Screen } from './screens.js';

export interface FrameContent {
  theme: string;
  lang: string;
  label: string;
  description: string;
  isDisabled: boolean;
  /** Whether the board takes input, and so keeps touches from scrolling the page. */
  isLive: boolean;
  isVeiled: boolean;
  /** Whether the screen docks below the board. */
  isDocked: boolean;
  /** The text of the spinner, while there is one. */
  loading?: string;
  bar: unknown;
  overlay: unknown;
  screen?: Screen;
  below: unknown;
}

/** Where a stray key press could lose something, the card takes the focus, not its button. */
const FOCUS_ON_SCREEN =
  ':is(.start,.pause) .primary,.menu button,.screen:not(.start,.pause,.menu) .card';

/** The shadow tree around the board, and where the focus goes in it. */
export class Frame {
  readonly messages: Messages;
  readonly fullscreen: Fullscreen;
  screen?: Screen;
  /** The size of the player's text. */
  emPx = 16;
  #aspect = 1.5;
  #wantsFocus = false;
  readonly #host: LitElement;
  readonly #surface: Surface;
  readonly #look: LookController;

  constructor(host: LitElement, surface: Surface, look: LookController) {
    this.#host = host;
    this.#surface = surface;
    this.#look = look;
    this.messages = new Messages(host);
    this.fullscreen = new Fullscreen(host, () => this.element);
    host.addController({ hostUpdated: () => this.#rendered() });
    // `:focus-visible` also matches after a click, since the board takes the focus by script.
    whileConnected(host, (listen) => {
      const { classList } = surface.element;
      classList.add('keyed');
      for (const type of ['keydown', 'keyup', 'pointerdown']) {
        listen(host, type, () => classList.toggle('keyed', type !== 'pointerdown'), {
          capture: true,
        });
      }
    });
  }

  get element(): HTMLElement {
    return this.#look.probe.parentElement!;
  }

  get stage(): HTMLElement {
    return this.#surface.element.parentElement!;
  }

  /** The board, or the screen over it. */
  get focusTarget(): HTMLElement {
    const inScreen = this.stage?.querySelector<HTMLElement>(FOCUS_ON_SCREEN);
    return inScreen ?? this.#surface.element;
  }

  /** Takes the focus once the next render has put the right target in place. */
  focusSoon(): void {
    this.#wantsFocus = true;
    this.#host.requestUpdate();
  }

  setAspect(aspect: number): void {
    this.#aspect = aspect;
    this.stage?.style.setProperty('--_aspect', `${aspect}`);
    this.#surface.measure();
  }

  measureText(): void {
    this.emPx = parseFloat(viewOf(this.#host).getComputedStyle(this.element).fontSize) || 16;
  }

  render(content: FrameContent): TemplateResult {
    const { screen, loading } = content;
    const host = this.#host;
    // The author's content on a screen goes away with it, too.
    const focused = host.shadowRoot!.activeElement ?? host.querySelector(':focus');
    const board = this.#surface.element;
    if (focused) {
      const isInBar = focused.closest('.hud');
      this.#wantsFocus ||= screen?.name !== this.screen?.name && !(isInBar && !screen);
      // A button that goes away must not take the game's keys with it.
      queueMicrotask(() => focused.isConnected || this.#refocus());
    }
    this.screen = screen;
    board.tabIndex = screen ? -1 : 0;
    board.setAttribute('aria-label', content.label);
    board.setAttribute('aria-describedby', 'description');
    const flags = `${content.isLive ? 'live' : ''} ${content.isVeiled ? 'veiled' : ''}`;
    return html`<div class="natural"></div>
      <div
        class="frame ${this.fullscreen.fillsWindow ? 'full' : ''}"
        part="frame"
        data-theme=${content.theme}
        lang=${content.lang}
        ?inert=${content.isDisabled}
        @click=${this.#onClick}
      >
        ${this.#look.probe} ${content.bar}
        <div class="stage ${flags} ${content.isDocked ? 'docked' : ''}">
          <div class="sizer"></div>
          ${board}
          <div id="description" hidden>${content.description}</div>
          <div class="overlay" ?inert=${!!screen}>${content.overlay}</div>
          ${loading ? html`<div class="spinner" role="img" aria-label=${loading}></div>` : nothing}
          ${screen ? renderScreen(screen) : nothing} ${this.messages.render()}
        </div>
        ${content.below}
      </div>`;
  }

  /** After a click or tap on a button the keys go back to the game; a keyboard keeps its place. */
  readonly #onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const isOurs =
      event.composedPath().includes(this.#host.shadowRoot!) && !this.#host.contains(target);
    const isPicking = target.closest('input,select,.chips');
    if (event.detail && isOurs && !isPicking && !target.closest('.overlay')) this.focusSoon();
  };

  /** Shrinks the board into the space that a docked card leaves. */
  dock(): void {
    const { element, width, height } = this.#surface;
    const cardHeight = this.stage?.querySelector<HTMLElement>('.docked .card')?.offsetHeight ?? 0;
    const scale = Math.min(1, (height - cardHeight) / Math.min(height, width / this.#aspect));
    element.style.transform =
      cardHeight && scale > 0.2 ? `translateY(${-cardHeight / 2}px) scale(${scale})` : '';
  }

  #refocus(): void {
    const { activeElement, body } = this.#host.ownerDocument;
    if (activeElement === body) this.focusTarget.focus({ preventScroll: true });
  }

  #rendered(): void {
    if (this.screen || this.#surface.element.style.transform) this.dock();
    if (this.#wantsFocus) this.focusTarget.focus({ preventScroll: true });
    this.#wantsFocus = false;
  }
}
