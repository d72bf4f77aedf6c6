/** The bar over a game, and the buttons and marks that other screens share with it. */
import { html, nothing, type TemplateResult } from 'lit';
import { controlButton, type Button, type Command } from '../../../ui/controls.js';
import { icon } from '../../../ui/icons.js';
import { actionsOf } from '../actions.js';
import type { Scene } from '../scene.js';
import type { Step } from '../step.js';
import { dayText, titleOf } from '../titles.js';

/** More games than this have their marks set close. */
const MAX_SPACED_MARKS = 20;
/** More than this have one mark for all. */
const MAX_MARKS = 60;

/** The classes of the buttons that have a look of their own. */
const KINDS: Record<string, string> = { gallery: 'aside', onward: 'onward' };

export function placeText(scene: Scene): string {
  const { steps, current } = scene.journey;
  const day = current!.opening?.day;
  return day
    ? dayText(scene, day, { day: 'numeric', month: 'short' })
    : scene.t('seriesPlace', { place: steps.indexOf(current!) + 1, total: steps.length });
}

export function button({ label, icon: path, run }: Button, kind = ''): TemplateResult {
  return html`<button type="button" part="button" class=${kind} @click=${() => run()}>
    ${icon(path)}<span .textContent=${label}></span>
  </button>`;
}

export function marks({ journey }: Scene): TemplateResult {
  const { steps, current, totals } = journey;
  if (steps.length > MAX_MARKS)
    return html`<progress aria-hidden="true" max=${totals.count} value=${totals.done}></progress>`;
  const mark = (step: Step): TemplateResult =>
    html`<i class="${journey.isDone(step) ? 'done' : ''} ${step === current ? 'here' : ''}"></i>`;
  return html`<div class="marks ${steps.length > MAX_SPACED_MARKS ? 'many' : ''}">
    ${steps.map(mark)}
  </div>`;
}

export function renderBar(scene: Scene): TemplateResult {
  const { steps, current } = scene.journey;
  const actions = actionsOf(scene);
  // A phone has room for the words of one button.
  const worded = actions.find(({ id }) => /^(gallery|onward)$/.test(id)) ?? actions[0];
  const show = (action: Command): TemplateResult =>
    action === worded ? button(action, KINDS[action.id]) : controlButton(action);
  const isSeveral = steps.length > 1;
  return html`<div class="bar" part="bar">
    ${actions.filter(({ id }) => id === 'gallery').map(show)}
    <div class="where" tabindex="-1">
      <p>
        <b .textContent=${scene.series.headline ?? titleOf(scene, current!)}></b>
        <span class="quiet" .textContent=${isSeveral ? placeText(scene) : ''}></span>
      </p>
      ${isSeveral ? marks(scene) : nothing}
    </div>
    ${actions.filter(({ id }) => id !== 'gallery').map(show)}
  </div>`;
}
