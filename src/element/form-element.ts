import { switchField, textField } from '../core/fields.js';
import { OptionsElement, option } from './options-element.js';

/** What a form sends of a game. */
export interface Submission {
  line: string;
  record: string;
}

/** Makes an element a form control, as a native one is. */
export abstract class FormElement extends OptionsElement {
  /** @internal */
  static formAssociated = true;

  /** In a form, the name of the result line; the record goes under `<name>-record`. */
  @option(textField) name!: string | null;
  /** In a form, makes the game invalid until it is won unassisted. */
  @option(switchField('required')) required!: boolean;

  /** Set by a disabled `<fieldset>` around it, or by its own `disabled`. */
  protected isDisabled = false;
  readonly #internals = this.attachInternals();

  /** The form that the game belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** As on a native control: `valueMissing` while a required game is not won. */
  get validity(): ValidityState {
    return this.#settledInternals.validity;
  }

  /** As on a native control. */
  get validationMessage(): string {
    return this.#settledInternals.validationMessage;
  }

  /** As on a native control. */
  checkValidity(): boolean {
    return this.#settledInternals.checkValidity();
  }

  /** As on a native control. */
  reportValidity(): boolean {
    return this.#settledInternals.reportValidity();
  }

  abstract reset(): void;

  abstract pause(): void;

  protected abstract activityChanged(): void;

  /** Hands the game to the form, among others. */
  protected abstract persist(): void;

  /** @internal */
  formResetCallback(): void {
    this.reset();
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.invalidate();
  }

  /** @internal */
  formDisabledCallback(isDisabled: boolean): void {
    this.isDisabled = isDisabled;
    if (isDisabled && this.hasUpdated) this.pause();
    this.activityChanged();
    this.requestUpdate();
  }

  protected optionChanged(name: string): void {
    // A script may read the form in its very next line.
    if (name === 'name' || name === 'required') this.persist();
    // `form.elements` goes by the attribute.
    if (name !== 'name' || this.name === this.getAttribute(name)?.trim()) return;
    if (this.name) this.setAttribute(name, this.name);
    else this.removeAttribute(name);
  }

  /**
   * `submission` is asked for only where a form would send it. The browser keeps the record of a
   * completed game, as it keeps what was typed, and hands it back after Back.
   */
  protected setFormValue(isCompleted: boolean, submission: () => Submission | undefined): void {
    const { name } = this;
    const sent = name && this.form && submission();
    const data = sent ? new FormData() : null;
    if (sent) {
      data!.append(name, sent.line);
      data!.append(`${name}-record`, sent.record);
    }
    this.#internals.setFormValue(data, sent && isCompleted ? sent.record : null);
  }

  /** `anchor` takes the focus when the browser shows `message`. */
  protected setCompleted(isCompleted: boolean, message: string, anchor: HTMLElement): void {
    const valueMissing = this.required && !isCompleted;
    this.#internals.setValidity({ valueMissing }, message, anchor.isConnected ? anchor : undefined);
  }

  /** Makes `:state(name)` match, and no other. */
  protected setCustomState(name: string): void {
    try {
      this.#internals.states.clear();
      this.#internals.states.add(name);
    } catch {
      // Safari before 17.4 has no custom states: see docs/styling.md.
      this.dataset.phase = name;
    }
  }

  get #settledInternals(): ElementInternals {
    this.settle();
    return this.#internals;
  }
}
