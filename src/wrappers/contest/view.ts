import { html, nothing, type TemplateResult } from 'lit';
import { copyText } from '../../platform/share.js';
import type { TextController } from '../../platform/text.js';
import type { Entrant } from './entrant.js';
import { renderForm } from './form-view.js';
import { linkButton, renderNaming } from './name-view.js';
import type { Leader, Period } from './server.js';
import { dateOf, deliveryText, obstacleText, prizeText, timingText } from './words.js';

const PERIODS: Period[] = ['today', 'all'];

function table(
  rows: Leader[],
  { terms }: Entrant,
  text: TextController,
  hasHead: boolean,
): TemplateResult {
  const { t } = text;
  const rank = terms?.rank ?? 'score';
  // Time breaks a tie, so it always shows.
  const figures = (leader: Leader): string[] => [
    ...(rank === 'time' ? [] : [text.number(leader[rank])]),
    text.exactTime(leader.timeMs),
  ];
  const headings = ['contest.place', 'contest.player', ...new Set([rank, 'time'])];
  const row = (leader: Leader, index: number): TemplateResult => {
    const { place = index + 1, name, isYou, isSlow } = leader;
    return html`<tr aria-current=${isYou || nothing} data-place=${place ?? nothing}>
      <td><b .textContent=${place ? text.number(place) : ''}></b></td>
      <td>
        <bdi .textContent=${name}></bdi
        >${isSlow ? html`<small .textContent=${t('contest.slow')}></small>` : nothing}
      </td>
      ${figures(leader).map((figure) => html`<td .textContent=${figure}></td>`)}
    </tr>`;
  };
  return html`<table class="ranks">
    <thead class=${hasHead ? '' : 'unseen'}>
      <tr>
        ${headings.map((key) => html`<th .textContent=${t(key)}></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}

function prizeBox(prize: string, { t }: TextController): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    if ((await copyText(prize)) === 'copied') button.textContent = t('contest.copied');
    else getSelection()!.selectAllChildren(button.parentElement!.querySelector('bdi')!);
  };
  return html`<div class="prize" part="prize">
    <span><small .textContent=${t('contest.prize')}></small><bdi .textContent=${prize}></bdi></span>
    <button part="button" @click=${copy} .textContent=${t('contest.copy')}></button>
  </div>`;
}

/** What a result needs of its player before it can be entered. */
function renderQuestion(entrant: Entrant, text: TextController): unknown {
  const { form, identity, results } = entrant;
  const { delivery } = results;
  if (delivery.state === 'declined')
    return linkButton(text.t('contest.reopen'), () => form.reopen(), 'input');
  if (delivery.state !== 'asking') return nothing;
  return form.isLacking(identity.player)
    ? renderForm(entrant, text, delivery.faulty)
    : renderNaming(entrant, text);
}

/** The player's own part: on the game's result card, or else above the leaders. */
export function renderEntry(
  entrant: Entrant,
  text: TextController,
  isOnCard: boolean,
): TemplateResult {
  const { results, standing, obstacle } = entrant;
  const { state } = results.delivery;
  const isSettled = state === 'entered' || (state === 'idle' && !obstacle);
  const line = (words: string, kind = ''): unknown =>
    words ? html`<p class=${kind} .textContent=${words}></p>` : nothing;
  return html`<div class="entry">
    ${line(obstacleText(entrant, text))}
    ${line(isOnCard && obstacle && state === 'idle' ? '' : deliveryText(entrant, text))}
    ${entrant.isPlaying ? nothing : renderQuestion(entrant, text)}
    ${line(timingText(entrant, text), 'aside')}
    ${standing?.prize ? prizeBox(standing.prize, text) : line(prizeText(entrant, text), 'aside')}
    ${isOnCard && isSettled && standing?.near.length ? table(nearest(standing.near), entrant, text, false) : nothing}
  </div>`;
}

/** A card has room for three rows. */
function nearest(near: Leader[]): Leader[] {
  const first = Math.min(near.findIndex(({ isYou }) => isYou) - 1, near.length - 3);
  return near.slice(Math.max(0, first)).slice(0, 3);
}

export function renderLeaders(entrant: Entrant, text: TextController): TemplateResult {
  const { t } = text;
  const { leaders, period, terms } = entrant;
  const tab = (name: Period): TemplateResult =>
    html`<button
      part="button"
      aria-pressed=${name === period}
      @click=${() => entrant.refresh(name)}
      .textContent=${t(`contest.${name}`)}
    ></button>`;
  const closes = terms?.status === 'open' && terms.closes;
  return html`<section part="leaders" aria-label=${t('contest.leaders')}>
    <div class="heading">
      <div class="title" part="title" .textContent=${t('contest.leaders')}></div>
      <div class="periods">${PERIODS.map(tab)}</div>
    </div>
    ${leaders?.length ? table(leaders, entrant, text, true) : nothing}
    ${leaders?.length === 0 && terms?.status === 'open' ? html`<p class="quiet" .textContent=${t('contest.nobody')}></p>` : nothing}
    ${closes ? html`<p class="quiet" .textContent=${t('contest.closes', { date: dateOf(closes, text) })}></p>` : nothing}
  </section>`;
}
