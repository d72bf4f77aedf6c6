import { LitElement, type CSSResult } from 'lit';
import { viewOf, whileConnected } from '../controllers/lifetime.js';
import {
  attributeName,
  isBlank,
  readField,
  sameJson,
  type Field,
  type Fields,
} from '../core/field.js';
import { report } from './events.js';

const sheetsByPage = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A sheet belongs to the document that made it, so each one needs its own (lit#5162). */
function sheetFor(element: Element, styles: CSSResult): CSSStyleSheet {
  const sheets = sheetsByPage.get(element.ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByPage.set(element.ownerDocument, sheets);
  if (!sheets.has(styles)) {
    const sheet = new (viewOf(element).CSSStyleSheet)();
    sheet.replaceSync(styles.cssText);
    sheets.set(styles, sheet);
  }
  return sheets.get(styles)!;
}

/** Declares a property, and its attribute, that is read through `field`. */
export function option(field: Field<unknown>, { attribute = true } = {}) {
  return (prototype: OptionsElement, name: string): void =>
    (prototype.constructor as typeof OptionsElement).addOption(name, field, attribute);
}

/** An element whose attributes and properties go through one parser, and settle in one batch. */
export abstract class OptionsElement extends LitElement {
  /** @internal How each property is read. */
  static fields: Fields = {};

  readonly #values = new Map<string, unknown>();
  readonly #given = new Set<string>();
  /** The latest complaint about each property; a repeat of one that was made is not made again. */
  readonly #complaints = new Map<string, string | undefined>();
  #unreported: string[] = [];
  #isStale = true;

  /** @internal */
  static addOption(name: string, field: Field<unknown>, hasAttribute: boolean): void {
    const attribute = attributeName(name);
    this.fields = { ...this.fields, [name]: field };
    this.createProperty(name, { attribute: hasAttribute && attribute, noAccessor: true });
    Object.defineProperty(this.prototype, name, {
      configurable: true,
      get(this: OptionsElement): unknown {
        return this.#values.has(name) ? this.#values.get(name) : field.fallback;
      },
      set(this: OptionsElement & Record<string, unknown>, input: unknown): void {
        let complaint: string | undefined;
        const value = readField(attribute, field, input, (message) => (complaint = message));
        this.complain(name, complaint);
        const wasGiven = this.#given.delete(name);
        if (!isBlank(input)) this.#given.add(name);
        if (wasGiven !== this.#given.has(name)) this.requestUpdate();
        if (hasAttribute ? sameJson(value, this[name]) : value === this[name]) return;
        this.#values.set(name, value);
        this.optionChanged(name);
        this.invalidate();
      },
    });
  }

  constructor() {
    super();
    whileConnected(this, (listen, view) => {
      const sheets = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
      this.shadowRoot!.adoptedStyleSheets = sheets.map((styles) => sheetFor(this, styles));
      const invalidate = (): void => this.invalidate();
      // Until the page is parsed, its children and its listeners may be still to come.
      if (view.document.readyState === 'loading')
        listen(view.document, 'readystatechange', invalidate);
      const children = new view.MutationObserver(invalidate);
      children.observe(this, {
        childList: true,
        subtree: true,
        attributeFilter: ['src', 'srcset', 'slot', 'alt'],
      });
      invalidate();
      return () => children.disconnect();
    });
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  /** Called at once, for each property whose value really changed. */
  protected abstract optionChanged(name: string): void;

  /** Called once after a burst of changes to properties or children. */
  protected abstract optionsSettled(): void;

  /** Whether the author has set a property, even to its default. */
  protected isGiven(name: string): boolean {
    return this.#given.has(name);
  }

  /** Queues an `attribute` error, or with no message forgets the last one about `subject`. */
  protected complain(subject: string, message?: string): void {
    if (this.#complaints.get(subject) === message) return;
    this.#complaints.set(subject, message);
    if (!message) return;
    this.#unreported.push(message);
    this.invalidate();
  }

  protected invalidate(): void {
    this.#isStale = true;
    this.requestUpdate();
    queueMicrotask(() => {
      if (!this.isConnected || this.ownerDocument.readyState === 'loading') return;
      this.settle();
      for (const message of this.#unreported.splice(0)) report(this, 'attribute', message);
    });
  }

  /** Brings the game up to date with the properties now, for a caller that cannot wait. */
  protected settle(): void {
    if (!this.#isStale) return;
    // This also restores properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.#isStale = false;
    this.optionsSettled();
  }
}
