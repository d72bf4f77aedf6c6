import { html, nothing, type TemplateResult } from 'lit';
import type { TextController, Translate } from '../../platform/text.js';
import type { Entrant } from './entrant.js';

export const MAX_NAME_LENGTH = 40;

/** What was pressed goes away with the next render, so the keyboard moves on to what takes its place. */
function focusAfter({ currentTarget }: Event, selector: string): void {
  const entry = (currentTarget as Element).closest('.entry')!;
  requestAnimationFrame(() => entry.querySelector<HTMLElement>(selector)?.focus());
}

export function linkButton(label: string, run: () => void, next: string): TemplateResult {
  const press = (event: Event): void => {
    focusAfter(event, next);
    run();
  };
  return html`<button type="button" part="button" @click=${press} .textContent=${label}></button>`;
}

function nameForm(
  t: Translate,
  label: string,
  take: (name: string) => unknown,
  value = '',
  more: unknown = nothing,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = (event.target as Element).querySelector('input')!.value.trim();
    if (name) take(name);
  };
  return html`<form @submit=${submit}>
    <input
      required
      dir="auto"
      autocomplete="nickname"
      enterkeyhint="send"
      maxlength=${MAX_NAME_LENGTH}
      aria-label=${t('contest.name')}
      placeholder=${t('contest.name')}
      value=${value}
    />
    <button part="button" .textContent=${t(label)}></button>${more}
  </form>`;
}

/** Asks for the name that a result waits for. */
export function renderNaming(entrant: Entrant, { t }: TextController): TemplateResult {
  return nameForm(t, 'contest.enter', (name) => entrant.sign(name));
}

/** Says who is playing, with the ways to put that right, so that the next person at a browser can. */
export function renderWho(entrant: Entrant, { t }: TextController): TemplateResult | undefined {
  const content = whoIsPlaying(entrant, t);
  return content && html`<div class="entry">${content}</div>`;
}

function whoIsPlaying(entrant: Entrant, t: Translate): TemplateResult | undefined {
  const { identity, results, correcting } = entrant;
  const { name } = identity.player;
  const sign = (name: string): void => entrant.sign(name);
  if (results.delivery.state === 'asking' && !name) return;
  if (identity.mayBeKnown)
    return html`<p class="aside" .textContent=${t('contest.who')}></p>
      ${nameForm(t, 'contest.save', sign)}`;
  if (!name || !identity.isFree) return;
  if (correcting) {
    const cancel = linkButton(t('cancel'), () => entrant.offerCorrection(false), '.who button');
    const fault = correcting.fault && t(`contest.${correcting.fault}`);
    return html`${fault ? html`<p role="alert" .textContent=${fault}></p>` : nothing}
    ${nameForm(t, 'contest.save', (name) => entrant.correct(name), name, cancel)}`;
  }
  return html`<div class="who">
    <span .textContent=${t('contest.you', { name })}></span>
    ${linkButton(t('contest.rename'), () => entrant.offerCorrection(true), 'input')}
    ${linkButton(t('contest.notYou'), () => sign(''), 'input')}
  </div>`;
}
