import { LitElement, html, nothing, render, type TemplateResult } from 'lit';
import type { Fields } from '../engine/field.js';
import { keywordField } from '../engine/fields.js';
import { defineAccessors } from '../host/accessors.js';
import { PORT } from '../host/port.js';
import { Properties } from '../host/properties.js';
import { mismatch } from '../host/taken-tag.js';
import type { Strings } from '../locales/registry.js';
import { LookController } from '../platform/look.js';
import { adoptStyles } from '../platform/style-sheets.js';
import { TextController, type Translate } from '../platform/text.js';
import { commonStrings } from '../ui/strings.js';
import { gameTagsIn, isRunning, type ChildGame } from './child-games.js';
import { wrapperStyles } from './styles.js';

type Events<EventMap> = EventMap & Omit<HTMLElementEventMap, keyof EventMap>;

/**
 * What the series, the room and the contest share: options that are read as a game's are, the
 * games inside, and a frame with the games' look and language.
 *
 * @csspart frame - The box around the wrapper's own controls.
 * @csspart button - Every button.
 * @cssprop --playtags-accent - As on a game, like the other `--playtags-*` properties.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The interface below uses it.
export abstract class WrapperElement<EventMap = object> extends LitElement {
  /** @internal How each property is read. */
  declare static fields: Fields;

  /** @internal Gives the class its options. It declares their types, with their JSDoc, itself. */
  static defineOptions(own: Fields): void {
    const attributes = { ...own, theme: keywordField(['auto', 'light', 'dark', 'classic']) };
    this.fields = defineAccessors(this, attributes, {}, (element) => element.options);
  }

  /** The look of its own controls. `auto` takes its first game's. */
  declare theme: 'auto' | 'light' | 'dark' | 'classic';
  /** Replaces any of the strings, by key. */
  declare strings: Strings | null;

  /** @internal Whether its games sleep until it wakes them. They read this: see host/laziness.ts. */
  readonly wakesGames: boolean = false;
  /** @internal `settle()` brings the wrapper up to date now; `invalidate()` does so soon. */
  readonly options: Properties = new Properties(this);
  /** @internal */
  readonly text: TextController;
  /** @internal */
  readonly t: Translate;
  /** @internal */
  readonly looks: LookController = new LookController(this, () => this.requestUpdate());
  readonly #awaited = new Set<string>();
  #shownTheme?: string;
  /** Holds the warning of a game of another release, once there has been one. */
  #warning?: HTMLElement;

  /** @internal */
  constructor(english: Strings, styles: string[]) {
    super();
    adoptStyles(this, [...wrapperStyles, ...styles]);
    this.text = new TextController(this, { ...commonStrings, ...english }, this.options.invalidate);
    this.t = this.text.t;
    this.options.changed = (name): void => this.optionChanged?.(name);
    this.options.settled = (): void => {
      this.#awaitScripts();
      this.#checkReleases();
      this.configured();
    };
  }

  /** @internal The games inside that are running, in the page's order. */
  get games(): ChildGame[] {
    return gameTagsIn(this).filter(isRunning);
  }

  /** @internal The styles are adopted for each page that the element enters. */
  override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  /** Called once after any burst of changes to the options, the children or the language. */
  protected abstract configured(): void;

  /** Called at once, for each option whose value really changed. */
  protected optionChanged?(name: string): void;

  /** The box for the wrapper's own controls. There is one to an element. */
  protected renderFrame(content: unknown, classes = ''): TemplateResult {
    return html`<div
      class="frame ${classes}"
      part="frame"
      data-theme=${this.#theme}
      lang=${this.text.lang}
    >
      ${this.looks.probe}${content}
    </div>`;
  }

  protected override updated(): void {
    const theme = this.#theme;
    if (this.#shownTheme !== theme || !this.hasUpdated) this.looks.read();
    if (this.looks.probe.isConnected) this.#shownTheme = theme;
  }

  get #theme(): string {
    return this.theme === 'auto' ? (this.games[0]?.theme ?? 'auto') : this.theme;
  }

  /** A game of another release has no port. It plays by itself, and the player must not take that to count. */
  #checkReleases(): void {
    const tag = this.games.find((game) => !(PORT in game))?.localName;
    const message = tag && mismatch(`<${tag}>`, 'that game cannot be used here');
    this.options.complain('release', message, 'script');
    if (tag && !this.#warning) this.#warning = this.ownerDocument.createElement('div');
    if (!this.#warning) return;
    const warning = html`<div
      class="frame mixed"
      role="alert"
      data-theme=${this.#theme}
      lang=${this.text.lang}
      .textContent=${this.t('mixedReleases')}
    ></div>`;
    render(tag ? warning : nothing, this.#warning);
    if (!this.#warning.parentNode) this.shadowRoot?.prepend(this.#warning);
  }

  /** A game's script may load after the wrapper's. */
  #awaitScripts(): void {
    for (const element of gameTagsIn(this)) {
      const tag = element.localName;
      if (isRunning(element) || this.#awaited.has(tag)) continue;
      this.#awaited.add(tag);
      void customElements.whenDefined(tag).then(this.options.invalidate);
    }
  }
}

// Declared apart from the class, so that it adds types and no code.
export interface WrapperElement<EventMap> {
  addEventListener<Type extends keyof Events<EventMap>>(
    type: Type,
    listener: (this: this, event: Events<EventMap>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof Events<EventMap>>(
    type: Type,
    listener: (this: this, event: Events<EventMap>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}
