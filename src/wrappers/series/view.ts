/** The bar over a game, and the gallery, which is also the final screen. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { TextController } from '../../platform/text.js';
import { CHECK, STAR, icon } from '../../ui/icons.js';
import { cover } from './cover.js';
import { GALLERY, NEXT } from './icons.js';
import type { Journey } from './journey.js';
import { EARNED, HELPED, SKIPPED } from './progress.js';
import type { Step } from './step.js';

/** More games than this have one bar for all, and not a mark each. */
const MAX_MARKS = 20;

export function placeText({ steps, current }: Journey, { t }: TextController): string {
  return t('seriesPlace', { place: steps.indexOf(current!) + 1, total: steps.length });
}

function button(label: string, path: string, run: () => unknown, kind = ''): TemplateResult {
  return html`<button part="button" class=${kind} @click=${run}>
    ${icon(path)}<span .textContent=${label}></span>
  </button>`;
}

function marks(journey: Journey): TemplateResult {
  const { steps, current } = journey;
  const mark = (step: Step): TemplateResult =>
    html`<i class="${journey.isDone(step) ? 'done' : ''} ${step === current ? 'here' : ''}"></i>`;
  return html`<div class="marks ${steps.length > MAX_MARKS ? 'many' : ''}">
    ${steps.map(mark)}
  </div>`;
}

export function renderBar(
  journey: Journey,
  text: TextController,
  headline: string | null,
): unknown {
  const { t } = text;
  const step = journey.current!;
  const { isFixed, steps } = journey;
  // A result screen has these buttons itself.
  const phase = step.port?.play.phase;
  const isOnResult = (phase === 'solved' || phase === 'over') && step.game!.screens !== 'none';
  const label = journey.isDone(step) ? 'seriesNext' : journey.canSkip(step) && 'seriesSkip';
  const next = (): unknown => journey.next();
  const onward = isFixed && label && !isOnResult && button(t(label), NEXT, next, 'onward');
  return html`<div class="bar" part="bar">
    ${isFixed ? nothing : button(t('seriesAll'), GALLERY, () => journey.visit(null))}
    <div class="where" tabindex="-1">
      <p>
        <b .textContent=${headline ?? step.title}></b>
        <span class="quiet" .textContent=${steps.length > 1 ? placeText(journey, text) : ''}></span>
      </p>
      ${steps.length > 1 ? marks(journey) : nothing}
    </div>
    ${onward || nothing}
  </div>`;
}

function card(journey: Journey, step: Step, text: TextController): TemplateResult {
  const { t } = text;
  const { standing, result } = journey.entryOf(step) ?? {};
  const stars = result?.stars ?? 0;
  const grade = journey.firstGradeOf(step);
  const remark =
    grade !== undefined
      ? t('seriesPercent', { percent: grade })
      : standing === SKIPPED
        ? t('seriesSkipped')
        : standing === HELPED && result?.assisted
          ? t('assisted')
          : result && step.isOpenEnded && `${t('score')} ${text.number(result.score)}`;
  const starRow = html`<span class="stars" role="img" aria-label=${t('stars', { count: stars })}>
    ${[1, 2, 3].map((star) => html`<i class=${star <= stars ? 'earned' : ''}>${icon(STAR)}</i>`)}
  </span>`;
  return html`<li>
    <button class="game" part="button card" @click=${() => journey.visit(step)}>
      ${cover(step.element)}
      ${standing === EARNED ? html`<span class="tick">${icon(CHECK)}</span>` : nothing}
      <b .textContent=${step.title}></b>
      ${remark ? html`<span class="quiet" .textContent=${remark}></span>` : step.isOpenEnded ? nothing : starRow}
    </button>
  </li>`;
}

function summary(journey: Journey, text: TextController): TemplateResult {
  const { t } = text;
  const { grade, stars, timeMs } = journey.totals;
  const most = 3 * journey.steps.filter((step) => !step.isOpenEnded).length;
  const { passMark } = journey;
  const canImprove = journey.steps.some(
    (step) =>
      journey.firstGradeOf(step) === undefined && journey.entryOf(step)?.standing !== EARNED,
  );
  const verdict =
    passMark !== null &&
    (grade >= passMark ? t('seriesPassed') : t('seriesToPass', { percent: passMark }));
  const figure = (label: string, value: string, path?: string): TemplateResult =>
    html`<div part="readout">
      <dt .textContent=${label}></dt>
      <dd class="earned">${path ? icon(path) : nothing}<span .textContent=${value}></span></dd>
    </div>`;
  return html`<slot name="reward"></slot><slot name="complete"></slot>
    <dl>
      ${most ? figure(t('seriesStars'), `${text.number(stars)} / ${text.number(most)}`, STAR) : nothing}
      ${figure(t('seriesGrade'), t('seriesPercent', { percent: grade }))}
      ${figure(t('time'), text.time(timeMs))}
    </dl>
    ${verdict ? html`<p .textContent=${verdict}></p>` : nothing}
    ${canImprove ? html`<p class="quiet" .textContent=${t('seriesImprove')}></p>` : nothing}`;
}

export function renderOverview(
  journey: Journey,
  text: TextController,
  headline: string | null,
): unknown {
  const { t } = text;
  const { done, count, isAllDone } = journey.totals;
  const title = isAllDone ? t('seriesEnd') : (headline ?? t('seriesPick'));
  const line = isAllDone ? (headline ?? '') : t('seriesDone', { done, total: count });
  return html`<div
    class="overview ${isAllDone ? 'final' : ''}"
    part=${isAllDone ? 'final' : 'gallery'}
  >
    <header tabindex="-1">
      <div class="title" part="title" role="heading" aria-level="2" .textContent=${title}></div>
      <p class="quiet" .textContent=${line}></p>
      ${isAllDone ? summary(journey, text) : marks(journey)}
    </header>
    <ul role="list">
      ${repeat(
        journey.steps,
        (step) => step,
        (step) => card(journey, step, text),
      )}
    </ul>
  </div>`;
}
