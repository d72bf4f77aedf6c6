import type { LitElement } from 'lit';
import { attributeName, isBlank, readField, sameJson, type Field } from '../engine/field.js';
import { whileConnected } from '../platform/lifetime.js';
import { report, type ErrorDetail } from './dom-events.js';

/** An element's options. An attribute and its property go through one parser, and a burst of changes settles once. */
export class Properties {
  /** Called at once, for each property whose value really changed. */
  changed?(name: string): void;
  /** Called once after a burst of changes to properties or children. Until it is set, the changes wait. */
  settled?(): void;
  readonly #element: LitElement;
  readonly #values = new Map<string, unknown>();
  readonly #given = new Set<string>();
  /** The latest complaint about each property; a repeat of one that was made is not made again. */
  readonly #complaints = new Map<string, string | undefined>();
  readonly #unreported: [ErrorDetail['code'], string][] = [];
  #overrides: Record<string, unknown> = {};
  #isStale = true;

  constructor(element: LitElement) {
    this.#element = element;
    whileConnected(element, (listen, view) => {
      const { invalidate } = this;
      // Until the page is parsed, its children and its listeners may be still to come.
      if (view.document.readyState === 'loading')
        listen(view.document, 'readystatechange', invalidate);
      const children = new view.MutationObserver(invalidate);
      children.observe(element, {
        childList: true,
        subtree: true,
        attributeFilter: ['src', 'srcset', 'data-src', 'data-srcset', 'slot', 'alt', 'dir'],
      });
      invalidate();
      return () => children.disconnect();
    });
  }

  get(name: string, field: Field<unknown>): unknown {
    return name in this.#overrides ? this.#overrides[name] : this.#authored(name, field);
  }

  /** Puts parsed values over the author's, in place of the last such. The author's are kept. */
  override(values: Record<string, unknown>): void {
    const element = this.#element as unknown as Record<string, unknown>;
    const names = Object.keys({ ...this.#overrides, ...values });
    const before = names.map((name) => element[name]);
    this.#overrides = values;
    names.forEach((name, index) => element[name] === before[index] || this.changed!(name));
    this.invalidate();
  }

  /** A value with an attribute is plain data; any other is compared by identity. */
  set(name: string, field: Field<unknown>, input: unknown, hasAttribute: boolean): void {
    let complaint: string | undefined;
    const value = readField(attributeName(name), field, input, (message) => (complaint = message));
    this.complain(name, complaint);
    const wasGiven = this.#given.delete(name);
    if (!isBlank(input)) this.#given.add(name);
    // Even at its default, a property takes away its picker, and the pick that it opens on.
    if (wasGiven !== this.#given.has(name)) this.invalidate();
    const before = this.#authored(name, field);
    if (hasAttribute ? sameJson(value, before) : value === before) return;
    this.#values.set(name, value);
    if (!(name in this.#overrides)) this.changed!(name);
    this.invalidate();
  }

  /** Whether the author has set a property, even to its default. */
  isGiven(name: string): boolean {
    return this.#given.has(name) || (this.#overrides[name] ?? null) !== null;
  }

  /** Queues an error, or with no message forgets the last one about `subject`. */
  complain(subject: string, message?: string, code: ErrorDetail['code'] = 'attribute'): void {
    if (this.#complaints.get(subject) === message) return;
    this.#complaints.set(subject, message);
    if (!message) return;
    this.#unreported.push([code, message]);
    this.invalidate();
  }

  readonly invalidate = (): void => {
    const element = this.#element;
    this.#isStale = true;
    element.requestUpdate();
    queueMicrotask(() => {
      if (!element.isConnected || element.ownerDocument.readyState === 'loading') return;
      this.settle();
      for (const error of this.#unreported.splice(0)) report(element, ...error);
    });
  };

  /** Brings the game up to date with the properties now, for a caller that cannot wait. */
  settle(): void {
    if (!this.#isStale || !this.settled) return;
    // This also restores properties that were set before the tag was defined.
    if (!this.#element.hasUpdated) this.renderNow();
    this.#isStale = false;
    this.settled();
  }

  renderNow(): void {
    if (this.#element.isConnected) this.#element['performUpdate']();
  }

  #authored(name: string, field: Field<unknown>): unknown {
    return this.#values.has(name) ? this.#values.get(name) : field.fallback;
  }
}
