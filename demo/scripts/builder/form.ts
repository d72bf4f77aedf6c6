/** The builder's inputs. An attribute's is chosen by its type in the manifest. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Attribute } from './manifest.js';

export interface FieldState {
  name: string;
  label: string;
  help?: string;
  /** Undefined while the default holds. */
  value: string | undefined;
  problem?: string;
  /** Unlike a problem, it stops nothing. */
  warning?: string;
  set(value: string | undefined): void;
}

const LABELS: Record<string, string> = {
  src: 'Picture address',
  alt: 'Picture description',
  sprite: 'Sprite address',
  upload: 'Let players use their own photo',
  words: 'Words on the tiles',
  choices: 'Sizes to offer',
  'sound-move': 'Sound of a move',
  'sound-score': 'Sound of scoring',
  'sound-win': 'Sound of a win',
  'sound-lose': 'Sound of a loss',
  powerup: 'Power-up',
  cols: 'Columns',
  opens: 'Opens on',
  code: 'Code that unlocks it',
  'code-prompt': 'Question for that code',
  hud: 'Readouts and buttons',
};

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function labelOf(name: string): string {
  return LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

export function svgIcon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** Takes a file input's files, and empties it so that the same ones can be chosen again. */
export function filesOf(event: Event): File[] {
  const files = [...inputOf(event).files!];
  inputOf(event).value = '';
  return files;
}

export function notes(
  field: Pick<FieldState, 'name' | 'help' | 'problem' | 'warning'>,
): TemplateResult {
  const { name, help = '', problem, warning } = field;
  const parts = help
    .split('`')
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  return html`<div id="${name}-notes">
    <small>${parts}</small>
    ${warning ? html`<p class="warning">${warning}</p>` : nothing}
    <p class="problem" role="alert">${problem ?? nothing}</p>
  </div>`;
}

function labelled(field: FieldState, input: TemplateResult): TemplateResult {
  return html`<div class="field">
    <label for="${field.name}-input">${field.label}</label>${input}${notes(field)}
  </div>`;
}

export function textInput(field: FieldState, placeholder = '', type = 'text'): TemplateResult {
  const { name, value = '', problem } = field;
  return labelled(
    field,
    html`<input
      id="${name}-input"
      name=${name}
      type=${type}
      placeholder=${placeholder}
      autocomplete="off"
      aria-describedby="${name}-notes"
      aria-invalid=${!!problem}
      .value=${live(value)}
      @input=${(event: Event) => field.set(inputOf(event).value || undefined)}
    />`,
  );
}

function linesInput(field: FieldState): TemplateResult {
  const { name, value = '', problem } = field;
  return labelled(
    field,
    html`<textarea
      id="${name}-input"
      name=${name}
      rows="4"
      wrap="off"
      spellcheck="false"
      aria-describedby="${name}-notes"
      aria-invalid=${!!problem}
      .value=${live(value)}
      @input=${(event: Event) => field.set(inputOf(event).value || undefined)}
    ></textarea>`,
  );
}

export function switchInput(field: FieldState): TemplateResult {
  const { name, value } = field;
  return html`<div class="field">
    <label class="switch">
      <input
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

/** `choices` are pairs of a value and its label. The first is the default. */
export function selectInput(field: FieldState, choices: string[][]): TemplateResult {
  const { name, value } = field;
  const choose = (event: Event): void => {
    const chosen = inputOf(event).value;
    field.set(chosen === choices[0][0] ? undefined : chosen);
  };
  const options = choices.map(
    ([choice, label]) =>
      html`<option value=${choice} .selected=${live(choice === (value ?? choices[0][0]))}>
        ${label}
      </option>`,
  );
  return labelled(
    field,
    html`<select id="${name}-input" name=${name} aria-describedby="${name}-notes" @change=${choose}>
      ${options}
    </select>`,
  );
}

function wordsInput(field: FieldState, words: string[], read?: string[] | null): TemplateResult {
  const chosen = read?.length === 0 ? ['none'] : (read ?? []);
  const toggle = (toggled: string): void => {
    const next = words.filter(
      (word) => chosen.includes(word) !== (word === toggled) && word !== 'none',
    );
    const isNone = toggled === 'none' && !chosen.includes('none');
    // Without `mode`, a start screen would open on modes of its own.
    const empty = field.name === 'mode' && toggled !== 'none' ? 'none' : undefined;
    field.set(isNone ? 'none' : next.join(' ') || empty);
  };
  const chip = (word: string): TemplateResult =>
    html`<label
      ><input
        type="checkbox"
        name=${field.name}
        value=${word}
        .checked=${live(chosen.includes(word))}
        @change=${() => toggle(word)}
      /><span>${word}</span></label
    >`;
  return html`<fieldset class="field" aria-describedby="${field.name}-notes">
    <legend>${field.label}</legend>
    <div class="chips">${words.map(chip)}</div>
    ${notes(field)}
  </fieldset>`;
}

/** A choice shows `read`, the game's own reading of the value; text stays as typed. */
export function attributeInput(
  attribute: Attribute,
  field: FieldState,
  read: unknown,
): TemplateResult {
  const { type, words, default: fallback = 'null' } = attribute;
  if (type.text === 'boolean') return switchInput({ ...field, value: read ? '' : undefined });
  if (words && type.text.includes('[]')) {
    // Where no list is the default, the empty list is a choice of its own.
    const offered = fallback === 'null' ? [...new Set([...words, 'none'])] : words;
    return wordsInput(field, offered, read as string[] | undefined);
  }
  if (words)
    return selectInput(
      {
        ...field,
        value: read as string | undefined,
        // Without these, a start screen would open on others, so `classic` is written out.
        set: (value) => field.set(value ?? (/^(pace|course)$/.test(field.name) ? words[0] : value)),
      },
      words.map((word) => [word, labelOf(word)]),
    );
  if (['map', 'board', 'words', 'questions'].includes(attribute.name)) return linesInput(field);
  return textInput(field, fallback === 'null' ? '' : fallback);
}
