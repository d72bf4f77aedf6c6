/** The gallery or calendar, which is also the final screen. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { STAR, icon } from '../../../ui/icons.js';
import { handInOf } from '../actions.js';
import { gradeOf } from '../grades.js';
import type { Scene } from '../scene.js';
import type { Step } from '../step.js';
import { openingText } from '../titles.js';
import { button, marks } from './bar.js';
import { renderCard } from './card.js';
import { pageOf } from './months.js';
import { renderFooter } from './start-over.js';

function summary(scene: Scene): TemplateResult {
  const { journey, text, t } = scene;
  const { grade, stars, timeMs } = journey.totals;
  const graded = journey.steps.filter((step) => !step.isBreak);
  const { passMark, progress } = journey;
  const canImprove = (step: Step): boolean =>
    !step.hasQuestions && gradeOf(progress, step.id, 'best') < 100;
  const verdict =
    passMark !== null &&
    (grade >= passMark ? t('seriesPassed') : t('seriesToPass', { percent: passMark }));
  const figure = (label: string, value: string, path?: string): TemplateResult =>
    html`<div part="readout">
      <dt .textContent=${label}></dt>
      <dd class="earned">${path ? icon(path) : nothing}<span .textContent=${value}></span></dd>
    </div>`;
  const starCount = `${text.number(stars)} / ${text.number(3 * graded.length)}`;
  const handIn = handInOf(scene);
  return html`<slot name="reward"></slot><slot name="complete"></slot>
    <dl>
      ${graded.length ? figure(t('seriesStars'), starCount, STAR) : nothing}
      ${figure(t('seriesGrade'), t('seriesPercent', { percent: grade }))}
      ${figure(t('time'), text.time(timeMs))}
    </dl>
    ${verdict ? html`<p .textContent=${verdict}></p>` : nothing}
    ${handIn ? button(handIn, 'primary') : nothing}
    ${graded.some(canImprove) ? html`<p class="quiet" .textContent=${t('seriesImprove')}></p>` : nothing}`;
}

export function renderOverview(scene: Scene): TemplateResult {
  const { journey, series, t } = scene;
  const { isComplete, upcoming, newest, totals } = journey;
  const title = isComplete ? t('seriesEnd') : (series.headline ?? t('seriesPick'));
  const line = [
    scene.pupilName,
    isComplete ? series.headline : t('seriesDone', { done: totals.done, total: totals.count }),
    upcoming && t('seriesNextDoor', { date: openingText(scene, upcoming) }),
  ];
  const { steps, turner } = pageOf(scene);
  const indexOf = new Map(journey.steps.map((step, index) => [step, index]));
  return html`<div
    class="overview ${isComplete ? 'final' : ''}"
    part=${isComplete ? 'final' : 'gallery'}
  >
    <header tabindex="-1">
      <div class="title" part="title" role="heading" aria-level="2" .textContent=${title}></div>
      <p class="quiet" .textContent=${line.filter(Boolean).join(' · ')}></p>
      ${isComplete ? summary(scene) : marks(scene)}
    </header>
    ${turner}
    <ul role="list" class="cards ${steps.some(({ opening }) => opening) ? 'calendar' : ''}">
      ${repeat(
        steps,
        (step) => step,
        (step) => renderCard(scene, step, indexOf.get(step)!, step === newest),
      )}
    </ul>
    ${renderFooter(scene)}
  </div>`;
}
