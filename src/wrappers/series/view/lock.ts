import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../../ui/icons.js';
import { LOCK } from '../../icons.js';
import { cluesOf } from '../clues.js';
import type { Lock } from '../lock.js';
import type { Scene } from '../scene.js';
import { renderClues } from './clues.js';
import { renderFooter } from './start-over.js';

const SHAKE = { rotate: ['0deg', '-12deg', '10deg', '-6deg', '0deg'] };

/** The screen that asks for a code, over the clues so far. */
export function renderLock(scene: Scene, lock: Lock): unknown {
  const { journey, series, t } = scene;
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const input = form.querySelector('input')!;
    if (series.unlock(input.value)) return;
    // A new node is spoken again, even with the same words.
    form.querySelector('[role=alert]')!.replaceChildren(t('seriesWrongCode'));
    input.select();
    if (!series.looks.value.reducedMotion) form.querySelector('svg')!.animate(SHAKE, 400);
  };
  const typed = ({ currentTarget }: Event): void =>
    (currentTarget as Element).querySelector('[role=alert]')!.replaceChildren();
  const heading = html`<div
    class="title small"
    role="heading"
    aria-level="3"
    .textContent=${t('seriesClues')}
  ></div>`;
  // Each lock has an empty field of its own.
  return keyed(
    journey.current,
    html`<div class="overview" part="lock">
      <form class="ask" @submit=${submit} @input=${typed}>
        <span class="emblem">${icon(LOCK)}</span>
        <label
          class="prompt"
          part="title"
          for="code"
          .textContent=${lock.prompt ?? t('seriesCodePrompt')}
        ></label>
        <div class="entry">
          <input
            id="code"
            data-first
            required
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            enterkeyhint="go"
            inputmode=${lock.isNumeric ? 'numeric' : 'text'}
          />
          <button class="primary" part="button" .textContent=${t('seriesUnlock')}></button>
        </div>
        <p role="alert"></p>
      </form>
      ${cluesOf(journey).length ? [heading, renderClues(scene)] : nothing} ${renderFooter(scene)}
    </div>`,
  );
}
