/** The figures, each with its bars by day, and the same as a table. */
import { html, svg, type TemplateResult } from 'lit';
import type { Day, Overview } from '../src/contests/owner/api.js';
import { DAY_MS } from '../src/time.js';
import { dayName, number } from './format.js';
import { card } from './shell.js';

const [FEWEST_DAYS, MOST_DAYS] = [7, 31];
const SERIES = [
  { name: 'rounds', label: 'Rounds', meaning: 'games dealt' },
  { name: 'finishes', label: 'Finishes', meaning: 'played to the end' },
  { name: 'entries', label: 'Entries', meaning: 'on the leaderboard' },
  { name: 'prizes', label: 'Prizes', meaning: 'given to winners' },
] as const;

/** The latest days, with the quiet ones too. */
function shownDays({ days, today, status }: Overview): Day[] {
  const last = Date.parse((status === 'closed' && days.at(-1)?.day) || today);
  const span = (last - Date.parse(days[0]?.day ?? today)) / DAY_MS + 1;
  const length = Math.min(MOST_DAYS, Math.max(FEWEST_DAYS, span));
  return Array.from({ length }, (_, index) => {
    const day = new Date(last - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10);
    const quiet = { day, rounds: 0, finishes: 0, entries: 0, prizes: 0 };
    return days.find((known) => known.day === day) ?? quiet;
  });
}

function figure(series: (typeof SERIES)[number], all: Day[], days: Day[]): TemplateResult {
  const { name, label, meaning } = series;
  const peak = days.reduce((best, day) => (day[name] > best[name] ? day : best));
  const best = peak[name] ? `Most: ${number(peak[name])} on ${dayName(peak.day)}` : 'None so far';
  const bars = days.map(({ day, [name]: count }, index) => {
    const height = count ? Math.max(4, (100 * count) / peak[name]) : 0;
    return svg`<rect x=${index + 0.12} y=${100 - height} width="0.76" height=${height}>
      <title>${dayName(day)}: ${number(count)}</title>
    </rect>`;
  });
  return html`<div class="figure ${name}">
    <h3>${label} <small>${meaning}</small></h3>
    <p class="large">${number(all.reduce((sum, day) => sum + day[name], 0))}</p>
    <svg
      role="img"
      aria-label="${label} by day. ${best}"
      viewBox="0 0 ${days.length} 100"
      preserveAspectRatio="none"
    >
      ${bars}
    </svg>
    <p class="axis" aria-hidden="true">
      <span>${dayName(days[0].day)}</span><span>${dayName(days.at(-1)!.day)}</span>
    </p>
    <small class="axis" aria-hidden="true">${best}</small>
  </div>`;
}

function table({ days, timeZone }: Overview): TemplateResult {
  const row = (day: Day): TemplateResult =>
    html`<tr>
      <th scope="row">${dayName(day.day)}</th>
      ${SERIES.map(({ name }) => html`<td>${number(day[name])}</td>`)}
    </tr>`;
  return html`<details>
    <summary>Each day in numbers</summary>
    <table>
      <thead>
        <tr>
          <th scope="col">Day</th>
          ${SERIES.map(({ label }) => html`<th scope="col">${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${days.map(row).reverse()}
      </tbody>
    </table>
    <small>A day begins at midnight, ${timeZone} time.</small>
  </details>`;
}

export function chartCard(contest: Overview): TemplateResult {
  const days = shownDays(contest);
  return card(
    'Day by day',
    html`<div class="figures">${SERIES.map((series) => figure(series, contest.days, days))}</div>
      ${contest.days.length ? table(contest) : ''}`,
    'wide',
  );
}
