/** The screens that ask who is playing. */
import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icons.js';
import { PERSON } from '../../icons.js';
import { MAX_NAME_LENGTH } from '../pupils.js';
import type { Scene } from '../scene.js';

function confirmation({ pupils, t }: Scene): TemplateResult {
  const name = pupils.toConfirm!;
  return html`<div class="ask" role="group" aria-labelledby="question" tabindex="-1" data-first>
    <span class="emblem">${icon(PERSON)}</span>
    <p id="question" class="prompt" .textContent=${t('seriesIsYou')}></p>
    <p .textContent=${t('seriesIsYouText', { name })}></p>
    <div class="actions">
      <button
        class="primary"
        part="button"
        @click=${() => pupils.confirm(true)}
        .textContent=${t('seriesYes')}
      ></button>
      <button
        part="button"
        @click=${() => pupils.confirm(false)}
        .textContent=${t('seriesNo')}
      ></button>
    </div>
  </div>`;
}

function nameForm({ pupils, t }: Scene): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    void pupils.enter((event.target as Element).querySelector('input')!.value);
  };
  // Autofill would offer each pupil the names of the others.
  return html`<form class="ask" @submit=${submit}>
    <span class="emblem">${icon(PERSON)}</span>
    <label class="prompt" for="name" .textContent=${t('seriesName')}></label>
    <div class="entry">
      <input
        id="name"
        data-first
        required
        dir="auto"
        pattern=".*\\S.*"
        maxlength=${MAX_NAME_LENGTH}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby="help"
        .value=${pupils.taken ? `${pupils.taken} ` : ''}
      />
      <button class="primary" part="button" .textContent=${t('seriesBegin')}></button>
    </div>
    <p
      id="help"
      class="quiet"
      .textContent=${t(pupils.taken ? 'seriesNameTaken' : 'seriesNameHelp')}
    ></p>
  </form>`;
}

export function renderName(scene: Scene): TemplateResult {
  return html`<div class="overview who" part="name">
    <div class="title" part="title" .textContent=${scene.series.headline ?? ''}></div>
    ${scene.pupils.toConfirm ? confirmation(scene) : nameForm(scene)}
  </div>`;
}
