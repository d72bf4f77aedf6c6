/** Shows what the codes in a teacher's pasted mail say, and which results were changed on the way. */
import { html, nothing, render, type TemplateResult } from 'lit';
import {
  readResultTexts,
  type GameReport,
  type Report,
} from '../../src/wrappers/series/result-code.js';

function gameCell({ isDone, isBreak, first, best, tries, missed }: GameReport): TemplateResult {
  if (!isDone || isBreak) return html`<td>${isDone ? 'Played' : 'Not done'}</td>`;
  const lines = missed.map((index) => index + 1).join(', ');
  return html`<td>
    ${first}% ${tries > 1 ? html`<small>Best of ${tries} tries: ${best}%</small>` : nothing}
    ${lines ? html`<small>Missed questions: ${lines}</small>` : nothing}
  </td>`;
}

function row({ name, grade, games }: Report, isLineIntact: boolean): TemplateResult {
  const warning = html`<small class="problem"
    >The line above the code was changed or left out.</small
  >`;
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi>${isLineIntact ? nothing : warning}</th>
    <td><b>${grade}%</b></td>
    ${games.map(gameCell)}
  </tr>`;
}

function table(rows: [Report, boolean][], lesson: string): TemplateResult {
  return html`<div class="table" role="group" aria-label=${lesson} tabindex="0">
    <h2>${lesson}</h2>
    <table>
      <tr>
        <th>Name</th>
        <th>Grade</th>
        ${rows[0][0].games.map((_, at) => html`<th>Game ${at + 1}<small>First try</small></th>`)}
      </tr>
      ${rows.map((result) => row(...result))}
    </table>
  </div>`;
}

function show(text: string): void {
  // A reply quotes the result that it answers.
  const readings = readResultTexts(text);
  const distinct = new Map(readings.map((reading) => [JSON.stringify(reading), reading]));
  const lessons = new Map<string, [Report, boolean][]>();
  for (const { report, isLineIntact } of distinct.values()) {
    if (!report) continue;
    const lesson = `${report.series} ${report.games.map(({ mark }) => mark)}`;
    lessons.set(lesson, [...(lessons.get(lesson) ?? []), [report, isLineIntact]]);
  }
  const broken = readings.filter(({ report }) => !report).length;
  const problem = broken
    ? `Codes that were changed or cut, and cannot be read: ${broken}.`
    : text.trim() && !readings.length
      ? 'There is no result here. Each one ends in a code that begins with PT1.'
      : '';
  const tables = [...lessons.values()].map((rows, at) =>
    table(
      rows.sort(([a], [b]) => a.name.localeCompare(b.name)),
      lessons.size > 1 ? `Lesson ${at + 1}` : 'Results',
    ),
  );
  render(
    html`<p class="problem" role="status">${problem}</p>
      ${tables}`,
    document.getElementById('results')!,
  );
}

const field = document.querySelector('textarea')!;
field.addEventListener('input', () => show(field.value));
show(field.value);
