import { html, type TemplateResult } from 'lit';
import { MAX_DRAWN, type Draw, type Overview } from '../src/contests/owner/api.js';
import { DAY_MS } from '../src/time.js';
import { confirmChange } from './dialog.js';
import { moment, some } from './format.js';
import { playerRow } from './player-row.js';
import { ask } from './server.js';
import { card, onSubmit } from './shell.js';

/** Who could still enter, in words. */
function latecomers({ graceEnds, formDays, closes }: Overview): string {
  const formEnds = closes! + formDays * DAY_MS;
  if (formEnds > Date.now())
    return ` Players who finished in time can fill in the form until ${moment(formEnds)}, and would miss it.`;
  return graceEnds
    ? ` Games under way can be entered until ${moment(graceEnds)}, and would miss it.`
    : '';
}

function draw(contest: Overview, count: number): void {
  const { id, players } = contest;
  const late = latecomers(contest);
  confirmChange({
    title: `Draw ${some(count, 'winner')} among ${some(players, 'player')}?`,
    text: `There is only one draw, and it cannot be repeated.${late}`,
    action: 'Draw now',
    run: () => ask(`/contests/${id}/draw`, 'POST', { count }).then(() => 'The draw is made.'),
  });
}

function offer(contest: Overview): TemplateResult {
  const rule = 'Everyone who has entered has one chance, whatever their result.';
  if (contest.status !== 'closed')
    return html`<p>Once the contest has closed, you can draw winners at random here. ${rule}</p>`;
  if (!contest.players) return html`<p>Nobody has entered, so there is nobody to draw.</p>`;
  return html`<form @submit=${onSubmit(({ count }) => draw(contest, +count))}>
    <p>${rule}</p>
    <div class="actions">
      <label>
        How many winners?
        <input
          type="number"
          name="count"
          required
          value="1"
          min="1"
          max=${Math.min(MAX_DRAWN, contest.players)}
        />
      </label>
      <button class="primary">Draw winners</button>
    </div>
  </form>`;
}

function record({ drawnAt, entrants, winners }: Draw, contest: Overview): TemplateResult {
  const erased = (place: number): TemplateResult =>
    html`<li class="player"><span class="place">${place}</span><i class="who">Erased</i></li>`;
  return html`<p>Drawn at random among ${some(entrants, 'player')}, on ${moment(drawnAt)}.</p>
    <ul class="rows">
      ${winners.map((winner, at) => (winner ? playerRow(winner, contest, at + 1) : erased(at + 1)))}
    </ul>`;
}

export function drawCard(contest: Overview): TemplateResult {
  return card('Prize draw', contest.draw ? record(contest.draw, contest) : offer(contest), 'wide');
}
