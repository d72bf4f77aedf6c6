/** One game in the gallery: a card, or in a calendar a door. */
import { html, nothing, type TemplateResult } from 'lit';
import { CHECK, STAR, icon } from '../../../ui/icons.js';
import { LOCK } from '../../icons.js';
import { gradeOf } from '../grades.js';
import { EARNED, HELPED, SKIPPED } from '../progress.js';
import type { Scene } from '../scene.js';
import type { Step } from '../step.js';
import { dayText, isSecret, openingText, titleOf } from '../titles.js';
import { cover } from './cover.js';

/** A grade, a score or the stars. */
function outcome({ journey, text, t }: Scene, step: Step): unknown {
  const { standing, result } = journey.entryOf(step) ?? {};
  const stars = result?.stars ?? 0;
  const first = journey.firstGradeOf(step);
  const grade = Math.max(first ?? 0, gradeOf(journey.progress, step.id, journey.plan.grading));
  const remark =
    journey.doorOf(step) === 'locked'
      ? t('seriesLocked')
      : first !== undefined
        ? t('seriesPercent', { percent: grade })
        : standing === SKIPPED
          ? t('seriesSkipped')
          : standing === HELPED && result?.assisted
            ? t('assisted')
            : result && step.isBreak && `${t('score')} ${text.number(result.score)}`;
  if (remark) return html`<span class="quiet" .textContent=${remark}></span>`;
  if (step.isBreak || (step.opening && !result)) return nothing;
  return html`<span class="stars" role="img" aria-label=${t('stars', { count: stars })}>
    ${[1, 2, 3].map((star) => html`<i class=${star <= stars ? 'earned' : ''}>${icon(STAR)}</i>`)}
  </span>`;
}

/** The number on a door. */
function dayNumber({ text }: Scene, { opening }: Step): string {
  return opening!.day ? text.number(+opening!.day.slice(8)) : '?';
}

/** It shows its date, and nothing of its game. */
function shutDoor(scene: Scene, step: Step, index: number): TemplateResult {
  const { journey, t } = scene;
  const { day, hasTime } = step.opening!;
  const date = day && openingText(scene, step);
  const label = !day ? t('seriesShut') : journey.isEarly(step) ? t('seriesOpens', { date }) : date;
  return html`<div
    class="leaf shut tone${index % 4}"
    part="card door shut"
    role="img"
    aria-label=${label}
  >
    <b .textContent=${dayNumber(scene, step)}></b>
    <small
      .textContent=${day && (hasTime ? date : dayText(scene, day, { month: 'short' }))}
    ></small>
  </div>`;
}

/** `isNewest` marks the door that a calendar invites to. */
export function renderCard(scene: Scene, step: Step, index: number, isNewest: boolean): unknown {
  const { journey, t } = scene;
  const { opening } = step;
  const mayVisit = journey.mayVisit(step);
  if (opening && !mayVisit) return html`<li>${shutDoor(scene, step, index)}</li>`;
  const isToday =
    !!opening && new Date(opening.at).toDateString() === new Date(journey.now).toDateString();
  const invites = !!opening && (isToday || isNewest) && !journey.isDone(step);
  const isEarned = journey.entryOf(step)?.standing === EARNED;
  const isLocked = journey.doorOf(step) === 'locked' || !mayVisit;
  const number = opening && dayNumber(scene, step);
  const flap = html`<span class="leaf ajar">
    <b .textContent=${number}></b><small .textContent=${isToday ? t('seriesToday') : ''}></small>
  </span>`;
  const badge = html`<span class="day" .textContent=${number}></span>`;
  return html`<li>
    <button
      class="game ${invites ? 'inviting' : ''}"
      part="button card${opening ? ' door' : ''}${isToday ? ' today' : ''}"
      data-index=${index}
      ?disabled=${!mayVisit}
      @click=${() => journey.visit(step)}
    >
      ${cover(step.element, isSecret(scene, step), isLocked ? LOCK : undefined)}
      ${!opening ? nothing : invites ? flap : badge}
      ${isEarned ? html`<span class="tick">${icon(CHECK)}</span>` : nothing}
      <b .textContent=${titleOf(scene, step)}></b>
      ${outcome(scene, step)}
    </button>
  </li>`;
}
