/** The builder's inputs. Each has the id `<name>-input`, by which a mistake leads to it. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isExampleText } from '../project/examples.js';

export interface Field {
  name: string;
  label: string;
  help?: string;
  /** Shown in an empty box. */
  example?: string;
  /** Undefined while the default holds. */
  value?: string;
  problem?: string;
  /** Goes below it. */
  after?: unknown;
  set(value: string | undefined): void;
}

export interface Choice {
  value: string;
  label: string;
  picture?: unknown;
  detail?: string;
}

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** The example's words go with the first key, as they would be tedious to delete on a phone. */
function selectExample(event: Event): void {
  if (isExampleText(inputOf(event).value)) inputOf(event).select();
}

export function notes({
  name,
  help,
  problem,
  after,
}: Pick<Field, 'name' | 'help' | 'problem' | 'after'>): TemplateResult {
  return html`<div id="${name}-notes">
      ${help ? html`<small>${help}</small>` : nothing}
      <p class="problem" role="alert">${problem ?? nothing}</p>
    </div>
    ${after ?? nothing}`;
}

function labelled(field: Field, input: TemplateResult): TemplateResult {
  return html`<div class="field">
    <label for="${field.name}-input">${field.label}</label>${input}${notes(field)}
  </div>`;
}

export function textInput(field: Field, type = 'text'): TemplateResult {
  const { name, value = '', example = '', problem } = field;
  return labelled(
    field,
    html`<input
      id="${name}-input"
      name=${name}
      type=${type}
      dir="auto"
      placeholder=${example}
      autocomplete="off"
      aria-describedby="${name}-notes"
      aria-invalid=${!!problem}
      .value=${live(value)}
      @focus=${selectExample}
      @input=${(event: Event) => field.set(inputOf(event).value || undefined)}
    />`,
  );
}

export function linesInput(field: Field, rows = 3, kind = ''): TemplateResult {
  const { name, value = '', example = '', problem } = field;
  return labelled(
    field,
    html`<textarea
      id="${name}-input"
      name=${name}
      class=${kind}
      rows=${rows}
      dir="auto"
      placeholder=${example}
      aria-describedby="${name}-notes"
      aria-invalid=${!!problem}
      .value=${live(value)}
      @focus=${selectExample}
      @input=${(event: Event) => field.set(inputOf(event).value || undefined)}
    ></textarea>`,
  );
}

export function switchInput(field: Field): TemplateResult {
  const { name, value } = field;
  return html`<div class="field">
    <label class="switch">
      <input
        id="${name}-input"
        type="checkbox"
        name=${name}
        aria-describedby="${name}-notes"
        .checked=${live(value !== undefined)}
        @change=${(event: Event) => field.set(inputOf(event).checked ? '' : undefined)}
      />${field.label}
    </label>
    ${notes(field)}
  </div>`;
}

/** The first choice is the default. */
export function selectInput(field: Field, choices: Choice[]): TemplateResult {
  const { name, value = choices[0].value } = field;
  const option = (choice: Choice): TemplateResult =>
    html`<option value=${choice.value} .selected=${live(choice.value === value)}>
      ${choice.label}
    </option>`;
  return labelled(
    field,
    html`<select
      id="${name}-input"
      name=${name}
      aria-describedby="${name}-notes"
      @change=${(event: Event) => field.set(inputOf(event).value || undefined)}
    >
      ${choices.map(option)}
    </select>`,
  );
}

/** `set` gets the one that was tapped. With `chosen`, any number of them may be on. */
export function chipsInput(field: Field, choices: Choice[], chosen?: string[]): TemplateResult {
  const { name } = field;
  const chip = ({ value, label, picture, detail }: Choice): TemplateResult =>
    html`<label
      ><input
        type=${chosen ? 'checkbox' : 'radio'}
        name=${name}
        value=${value}
        .checked=${live(chosen?.includes(value) ?? value === field.value)}
        @change=${() => field.set(value)}
      />${picture}<span>${label}</span>${detail ? html`<small>${detail}</small>` : nothing}</label
    >`;
  return html`<fieldset
    id="${name}-input"
    class="field"
    tabindex="-1"
    aria-describedby="${name}-notes"
  >
    <legend>${field.label}</legend>
    <div class="chips ${choices[0].picture ? 'pictured' : ''}">${choices.map(chip)}</div>
    ${notes(field)}
  </fieldset>`;
}

interface FilePicker {
  name: string;
  accept: string;
  isSingle?: boolean;
  take(files: File[]): unknown;
}

/** It covers the label that it is in. It is emptied, so that the same files can be chosen again. */
export function fileInput({ name, accept, isSingle, take }: FilePicker): TemplateResult {
  const choose = (event: Event): void => {
    const files = [...inputOf(event).files!];
    inputOf(event).value = '';
    if (files.length) take(files);
  };
  return html`<input
    id="${name}-input"
    class="cover"
    type="file"
    accept=${accept}
    ?multiple=${!isSingle}
    @change=${choose}
  />`;
}

export function dropZone(
  picker: FilePicker,
  picture: unknown,
  title: string,
  detail: string,
): TemplateResult {
  return html`<label class="drop">
    ${picture}<span><strong>${title}</strong><small>${detail}</small></span
    >${fileInput(picker)}
  </label>`;
}

export function folded(title: string, content: unknown): TemplateResult {
  return html`<details>
    <summary>${title}</summary>
    <div class="fields">${content}</div>
  </details>`;
}
