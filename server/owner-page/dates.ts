import { html, type TemplateResult } from 'lit';
import type { Overview } from '../src/contests/owner/api.js';
import { confirmChange } from './dialog.js';
import { ask } from './server.js';
import { card, change, notify, onSubmit } from './shell.js';

const LABELS = { opens: 'Opens', closes: 'Closes' };
const NAMES = ['opens', 'closes'] as const;

/** As a `datetime-local` field has it: in the browser's own time zone. */
function fieldValue(time: number | null): string {
  if (!time) return '';
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function save(contest: Overview, typed: Record<string, string>): void {
  const changed = NAMES.filter((name) => typed[name] !== fieldValue(contest[name]));
  if (!changed.length) return notify('The dates are as they were.');
  const dates = changed.map((name) => [name, typed[name] ? Date.parse(typed[name]) : null]);
  void change(async () => {
    await ask(`/contests/${contest.id}/dates`, 'PUT', Object.fromEntries(dates) as object);
    return 'The dates are saved. Players see them within seconds.';
  });
}

function close({ id, formDays }: Overview): void {
  const form = formDays
    ? `, and ${formDays} days to fill in the form, so the leaders can change until then`
    : '';
  confirmChange({
    title: 'Close the contest now?',
    text: `No new game will count. Those under way have 10 minutes to finish${form}. To reopen it, set a later closing date.`,
    action: 'Close it',
    run: () => ask(`/contests/${id}/close`, 'POST').then(() => 'The contest is closed.'),
  });
}

export function datesCard(contest: Overview): TemplateResult {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const field = (name: (typeof NAMES)[number]): TemplateResult =>
    html`<label>
      ${LABELS[name]}
      <input
        type="datetime-local"
        name=${name}
        min="2000-01-01T00:00"
        max="2999-12-31T23:59"
        .value=${fieldValue(contest[name])}
      />
    </label>`;
  const closer = html`<button type="button" @click=${() => close(contest)}>Close now</button>`;
  return card(
    'Dates',
    html`<form @submit=${onSubmit((typed) => save(contest, typed))}>
      <div class="fields">${NAMES.map(field)}</div>
      <small>In your own time zone, ${timeZone}. Leave a date empty for no limit.</small>
      <div class="actions">
        <button class="primary">Save dates</button>
        ${contest.status === 'closed' ? '' : closer}
      </div>
    </form>`,
  );
}
