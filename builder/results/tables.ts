import { html, nothing, type TemplateResult } from 'lit';
import { download, fileStem } from '../../src/platform/download.js';
import type { GameReport } from '../../src/wrappers/series/result-code.js';
import { counted } from '../counted.js';
import { csvOf } from './csv.js';
import { gameIn, missedIn, type Lesson, type Missed, type Pupil, type Tally } from './tally.js';

const MAX_MISSED = 10;
const MAX_NAMED = 10;

/** Every result that the table of `lesson` leaves out, or should not be trusted as it came. */
export function toLookInto({ lessons, unreadable }: Tally, lesson?: Lesson): unknown {
  const named = (name: string, text: string): TemplateResult =>
    html`<li>
      <b><bdi>${name}</bdi></b
      >: ${text}
    </li>`;
  const others = lessons.filter((other) => other !== lesson);
  const items = [
    ...unreadable.map((line) =>
      named(
        `“${line}”`,
        'Its code was changed or cut short, so it does not count. Ask for it again.',
      ),
    ),
    ...(lesson?.pupils ?? []).flatMap(({ name, flags }) =>
      flags.length ? named(name, flags.join(' ')) : [],
    ),
    ...others.map(({ title, pupils }) =>
      named(
        pupils.length > MAX_NAMED
          ? counted(pupils.length, 'pupil')
          : pupils.map(({ name }) => name).join(', '),
        `From another lesson, “${title}”.`,
      ),
    ),
  ];
  return items.length
    ? html`<div id="flags" class="doubt">
        <b>To look into</b>
        <ul>
          ${items}
        </ul>
      </div>`
    : nothing;
}

function gameCell(game?: GameReport): TemplateResult {
  if (!game?.isDone || game.isBreak)
    return html`<td class="note" colspan="2">${game?.isDone ? 'Played' : 'Not done'}</td>`;
  return html`<td>${game.first}%</td>
    <td>${game.best}%${game.tries > 1 ? html` <small>${game.tries} tries</small>` : nothing}</td>`;
}

function missedList(lesson: Lesson): unknown {
  const item = ({ game, question, answer, count, of }: Missed): TemplateResult =>
    html`<li>
      <span
        ><b><bdi>${question}</bdi></b
        >${answer ? html` – <bdi>${answer}</bdi>` : nothing}
        ${lesson.columns.length > 1 ? html`<small>${game}</small>` : nothing}</span
      >
      <meter max=${of} value=${count} aria-hidden="true"></meter><span>${count} of ${of}</span>
    </li>`;
  const missed = missedIn(lesson).slice(0, MAX_MISSED);
  const isReordered = lesson.columns.some(({ entry }) => entry?.issued?.isReordered);
  return missed.length
    ? html`<h2>Most missed at the first try</h2>
        ${isReordered ? html`<p class="doubt">Some questions have been moved or replaced since you first gave this out. Results from before that may point to others.</p>` : nothing}
        <ol id="missed">
          ${missed.map(item)}
        </ol>`
    : nothing;
}

export function lessonTables(lesson: Lesson, repeats: number): TemplateResult {
  const { title, columns, pupils, isKnown } = lesson;
  const save = (): void =>
    download(csvOf(lesson), `${fileStem(`${title} results`.toLowerCase())}.csv`, 'text/csv');
  const row = (pupil: Pupil): TemplateResult =>
    html`<tr>
      <th scope="row">
        <bdi>${pupil.name}</bdi
        >${pupil.flags.length ? html`<small class="problem">See above</small>` : nothing}
      </th>
      <td><b>${pupil.grade}%</b></td>
      ${columns.map((column) => gameCell(gameIn(pupil, column)))}
    </tr>`;
  return html`<div class="row spread">
      <h2>
        <bdi>${title}</bdi>
        <small id="count" role="status"
          >${counted(pupils.length, 'pupil')}.${repeats ? ` ${counted(repeats, 'repeat')} left out.` : ''}</small
        >
      </h2>
      <button id="csv" class="button primary" @click=${save}>Download for a spreadsheet</button>
    </div>
    ${isKnown ? nothing : html`<p class="note">Add the lesson’s own file too, to see its games and questions by name.</p>`}
    <div class="scrolls" role="group" aria-label="Grades" tabindex="0">
      <table>
        <thead>
          <tr>
            <th rowspan="2" scope="col">Name</th>
            <th rowspan="2" scope="col">Grade</th>
            ${columns.map(({ title }) => html`<th colspan="2" scope="colgroup"><bdi>${title}</bdi></th>`)}
          </tr>
          <tr>
            ${columns.map(
              () =>
                html`<th scope="col" class="note">First try</th>
                  <th scope="col" class="note">Best</th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${pupils.map(row)}
        </tbody>
      </table>
    </div>
    ${missedList(lesson)}`;
}
