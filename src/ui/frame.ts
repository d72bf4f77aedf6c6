import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { Fullscreen } from '../platform/fullscreen.js';
import { viewOf, whileConnected } from '../platform/lifetime.js';
import type { LookController } from '../platform/look.js';
import type { Surface } from '../platform/surface.js';
import { fitCard } from './card-fit.js';
import type { dock } from './dock.js';
import { Messages } from './messages.js';
import { NoticePlace } from './notice-place.js';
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
  hasPrize: boolean;
  /** Whether the screen docks below the board. */
  isDocked: boolean;
  /** Only a puzzle has it, so that no arcade game holds its code. */
  dock?: typeof dock;
  /** The text of the spinner, while there is one. */
  loading?: string;
  bar: unknown;
  above: unknown;
  backdrop?: Element;
  overlay: unknown;
  screen?: Screen;
  below: unknown;
}

/** Where a stray key press could lose something, the card takes the focus, not its button. */
const FOCUS_ON_SCREEN =
  ':is(.start,.pause) .primary,.menu button,.screen:not(.start,.pause,.menu) .card';

const LEAVE_MS = 160;

/** The shadow tree around the board, and where the focus goes in it. */
export class Frame {
  readonly messages: Messages;
  readonly fullscreen: Fullscreen;
  /** The size of the player's text. */
  emPx = 16;
  #content?: FrameContent;
  #aspect = 1.5;
  #wantsFocus = false;
  readonly #host: LitElement;
  readonly #surface: Surface;
  readonly #look: LookController;
  readonly #noticePlace = new NoticePlace();

  /** `describe` gives what to show at each update. */
  constructor(
    host: LitElement,
    surface: Surface,
    look: LookController,
    describe: () => FrameContent,
  ) {
    this.#host = host;
    this.#surface = surface;
    this.#look = look;
    this.messages = new Messages(host);
    this.fullscreen = new Fullscreen(host, () => this.element);
    host.addController({
      hostUpdate: () => this.#willShow(describe()),
      hostUpdated: () => this.#rendered(),
    });
    // `:focus-visible` also matches after a click, since the board takes the focus by script.
    whileConnected(host, (listen) => {
      // A picture in a slot makes its card taller when it has loaded, and so does a `<details>`.
      for (const type of ['load', 'toggle'])
        listen(host, type, () => host.requestUpdate(), { capture: true });
      const { classList } = surface.element;
      classList.add('keyed');
      for (const type of ['keydown', 'keyup', 'pointerdown']) {
        listen(host, type, () => classList.toggle('keyed', type !== 'pointerdown'), {
          capture: true,
        });
      }
    });
  }

  get screen(): Screen | undefined {
    return this.#content?.screen;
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
    this.stage?.style.setProperty('--_aspect', `${aspect || 1.5}`);
    this.#surface.measure();
  }

  measureText(): void {
    this.emPx = parseFloat(viewOf(this.#host).getComputedStyle(this.element).fontSize) || 16;
  }

  render(): TemplateResult {
    const content = this.#content!;
    const { screen, loading } = content;
    const flags = `${content.isLive ? 'live' : ''} ${content.isVeiled ? 'veiled' : ''} ${content.hasPrize ? 'has-prize' : ''}`;
    // The stage must end in an element: a binding at its end would clear away the confetti after it.
    return html`<div class="natural"></div>
      <div
        class="frame ${this.fullscreen.fillsWindow ? 'full' : ''}"
        part="frame"
        data-theme=${content.theme}
        lang=${content.lang}
        ?inert=${content.isDisabled}
        @click=${this.#onClick}
      >
        ${this.#look.probe} ${content.bar} ${content.above}
        <div class="stage ${flags} ${content.isDocked ? 'docked' : ''}">
          <div class="sizer"></div>
          ${content.backdrop} ${this.#surface.element}
          <div class="overlay" ?inert=${!!screen}>${content.overlay}</div>
          ${loading ? html`<div class="spinner" role="img" aria-label=${loading}></div>` : nothing}
          ${screen ? renderScreen(screen) : nothing}
          <div id="description" hidden>${content.description}</div>
        </div>
        ${this.messages.render()} ${content.below}
      </div>`;
  }

  /** Sees to the focus and the leaving card, while the last content is still there. */
  #willShow(content: FrameContent): void {
    const { screen } = content;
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
    const leaving = !screen && this.screen && this.stage.querySelector<HTMLElement>('.card');
    if (leaving && !this.#look.value.reducedMotion && !this.#look.value.classic)
      this.#fadeOut(leaving);
    this.#content = content;
    board.tabIndex = screen ? -1 : 0;
    board.setAttribute('aria-label', content.label);
    board.setAttribute('aria-describedby', 'description');
  }

  /** After a click or tap on a button the keys go back to the game; a keyboard keeps its place. */
  readonly #onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const isOurs =
      event.composedPath().includes(this.#host.shadowRoot!) && !this.#host.contains(target);
    const isPicking = target.closest('input,select,label');
    if (event.detail && isOurs && !isPicking && !target.closest('.overlay')) this.focusSoon();
  };

  /** A card that goes leaves its outline behind for a moment, which nothing can press or read. */
  #fadeOut(card: HTMLElement): void {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = card;
    const afterimage = this.stage.appendChild(document.createElement('i'));
    afterimage.className = 'afterimage';
    afterimage.style.cssText = `left:${offsetLeft}px;top:${offsetTop}px;width:${offsetWidth}px;height:${offsetHeight}px`;
    const fade = afterimage.animate({ opacity: [0.9, 0], translate: ['0 0', '0 14px'] }, LEAVE_MS);
    fade.onfinish = fade.oncancel = (): void => afterimage.remove();
  }

  #layOut(): void {
    const surface = this.#surface;
    const card = this.screen && this.stage.querySelector<HTMLElement>('.card');
    const placeCard = (): void => {
      if (this.#content!.isDocked || surface.element.style.transform)
        this.#content!.dock?.(surface, this.#aspect, this.emPx);
    };
    this.#noticePlace.update(surface, this.#aspect);
    if (card) fitCard(card, placeCard);
    else placeCard();
  }

  #refocus(): void {
    const { activeElement, body } = this.#host.ownerDocument;
    if (activeElement === body) this.focusTarget.focus({ preventScroll: true });
  }

  #rendered(): void {
    if (this.#surface.width) this.#layOut();
    if (this.#wantsFocus) this.focusTarget.focus({ preventScroll: true });
    this.#wantsFocus = false;
  }
}
