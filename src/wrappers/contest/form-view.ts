import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { TextController, Translate } from '../../platform/text.js';
import type { Entrant } from './entrant.js';
import { MAX_NAME_LENGTH, linkButton } from './name-view.js';
import type { Field, FormTerms } from './server.js';

const MAX_LENGTH = 200;
/** A browser takes `a@b`, and any words for a phone number. */
const PATTERNS: Record<string, string | undefined> = {
  email: '.+@.+\\..{2,}',
  tel: '(\\P{Nd}*\\p{Nd}){5,}.*',
};

/** The browser would refuse an address in full-width letters, and take spaces for an answer. */
function tidy({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.type === 'email') input.value = input.value.normalize('NFKC').replaceAll('。', '.');
  if (input.type !== 'checkbox') input.value = input.value.trim();
}

function textBox(field: Field, t: Translate, value: unknown, isFaulty: boolean): TemplateResult {
  const { name, label, type, required } = field;
  const isName = name === 'name';
  return html`<label class="field">
    <span .textContent=${required ? label : t('contest.optional', { label })}></span>
    <input
      name=${name}
      type=${type}
      ?required=${required}
      dir=${type === 'text' ? 'auto' : 'ltr'}
      autocomplete=${isName ? 'nickname' : type === 'text' ? nothing : type}
      pattern=${PATTERNS[type] ?? nothing}
      maxlength=${isName ? MAX_NAME_LENGTH : MAX_LENGTH}
      aria-invalid=${isFaulty || nothing}
      value=${value ?? nothing}
    />
  </label>`;
}

function tickBox(field: Omit<Field, 'type'>, isTicked: boolean, more?: unknown): TemplateResult {
  return html`<label class="tick">
    <input type="checkbox" name=${field.name} ?required=${field.required} ?checked=${isTicked} />
    <span><bdi .textContent=${field.label}></bdi> ${more}</span>
  </label>`;
}

function consentBox({ text, link }: Required<FormTerms>['consent'], t: Translate): TemplateResult {
  // The card would take Enter for Play again.
  const terms = html`<a
    href=${link!}
    target="_blank"
    rel="noopener"
    @keydown=${(event: Event) => event.stopPropagation()}
    .textContent=${t('contest.terms')}
  ></a>`;
  return tickBox({ name: 'consent', label: text, required: true }, false, link && terms);
}

/** Asks for the organizer's fields and consent, with the name if that is still unknown. */
export function renderForm(entrant: Entrant, { t }: TextController, faulty?: string): unknown {
  const { form, identity } = entrant;
  const { fields, consent } = form.terms!;
  const nameField = { name: 'name', label: t('contest.name'), type: 'text', required: true };
  const control = (field: Field): TemplateResult => {
    const value = new Map(Object.entries(form.draft?.fields ?? {})).get(field.name);
    return field.type === 'checkbox'
      ? tickBox(field, !!value)
      : textBox(field, t, value, field.name === faulty);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    const values = fields.map(({ name, type }) => [
      name,
      type === 'checkbox' ? typed.has(name) : typed.get(name),
    ]);
    form.submit((typed.get('name') as string) ?? identity.player.name, Object.fromEntries(values));
  };
  const taken = (name: string): TemplateResult =>
    html`<p role="alert" .textContent=${t('contest.nameTaken', { name })}></p>
      ${linkButton(t('contest.goOnAs', { name }), () => form.goOnAsTaken(), 'button')}`;
  // What one player has typed must not stay for the next.
  return keyed(
    identity.key,
    html`<form class="form" part="form" @submit=${submit} @change=${tidy}>
      ${identity.player.name ? nothing : control(nameField)}
      ${form.taken ? taken(form.taken) : nothing} ${fields.map(control)}
      ${consent && consentBox(consent, t)}
      <div class="choice">
        <button part="button" .textContent=${t('contest.enter')}></button>
        ${linkButton(t('contest.decline'), () => form.decline(), 'button')}
      </div>
    </form>`,
  );
}

/** Which of the player's fields the organizer holds, and the way to erase them. */
export function renderHeld({ standing, form }: Entrant, text: TextController): unknown {
  const { t } = text;
  const labels = (standing?.held ?? []).map(
    (name) => form.terms?.fields.find((field) => field.name === name)?.label ?? name,
  );
  if (!labels.length && !form.erasure) return nothing;
  const erase = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest('details')!.querySelector('summary')!.focus();
    void form.erase();
  };
  const held = html`<p .textContent=${t('contest.held')}></p>
    <ul>
      ${labels.map((label) => html`<li .textContent=${label}></li>`)}
    </ul>
    <button part="button" @click=${erase} .textContent=${t('contest.erase')}></button>`;
  return html`<details>
    <summary .textContent=${t('contest.details')}></summary>
    ${labels.length ? held : nothing}
    <p role="status" .textContent=${form.erasure ? t(`contest.${form.erasure}`) : ''}></p>
  </details>`;
}
