/** The games of a series, of which one at a time opens to its fields. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Editor } from '../editor.js';
import { shownAt } from '../material/assets.js';
import { dayInWords, isDay } from '../project/days.js';
import { withMoved, withRemoved } from '../project/list-edits.js';
import { GAME_NAMES, entryTitle, usedPhoto, type Entry } from '../project/project.js';
import { mainGameFields, moreGameFields } from './game-fields.js';
import { icon, iconButton, labelledButton } from './icons.js';
import { folded, selectInput } from './inputs.js';
import { JOBS } from './jobs.js';
import { gamePicture } from './pictures.js';

function move(editor: Editor, from: number, to: number): void {
  const [focused, open] = [document.activeElement as HTMLElement, editor.project.games[editor.at!]];
  const next = withMoved(editor.project, from, to);
  editor.selected = open && next.games.findIndex(({ id }) => id === open.id);
  editor.edit(next);
  // A row that is moved in the page loses the focus.
  focused.focus();
}

function panel(editor: Editor, at: number, unit: string): TemplateResult {
  const { games } = editor.project;
  const remove = (): void => {
    editor.selected = undefined;
    editor.edit(withRemoved(editor.project, at));
    editor.tellDone(`Removed “${entryTitle(games[at])}”.`);
    document.querySelector<HTMLElement>('#notice .link')!.focus();
  };
  const places = games.map((_, place) => ({ value: `${place}`, label: `${unit} ${place + 1}` }));
  const place = {
    name: 'place',
    label: 'Move it to',
    value: `${at}`,
    set: (to?: string) => move(editor, at, +to!),
  };
  return html`<div class="fields panel">
    ${mainGameFields(editor)}${games.length > 2 ? selectInput(place, places) : nothing}
    ${folded(`More options for this ${unit.toLowerCase()}`, moreGameFields(editor))}
    <p>${labelledButton('remove', `Remove this ${unit.toLowerCase()}`, remove)}</p>
  </div>`;
}

export function gameList(editor: Editor): TemplateResult {
  const { games, job } = editor.project;
  const { unit } = JOBS[job];
  const row = (entry: Entry, at: number): TemplateResult => {
    const [photo, { opens, code }, isOpen] = [usedPhoto(entry), entry.attributes, at === editor.at];
    const picture = photo?.data
      ? html`<img src=${shownAt(photo)} alt="" loading="lazy" decoding="async" />`
      : entry.sentence
        ? icon('sentence')
        : gamePicture(entry.game);
    const kind = entry.sentence ? 'A sentence' : GAME_NAMES[entry.game];
    const detail = [`${unit} ${at + 1}`, isDay(opens) ? dayInWords(opens) : kind, code && 'locked'];
    const hasProblem = editor.problems.some((problem) => problem.at === at);
    const toggle = ({ currentTarget }: Event): void => {
      editor.select(isOpen ? undefined : at);
      // The one that was open above it has just folded up.
      (currentTarget as Element).scrollIntoView({ block: 'nearest', behavior: 'instant' });
    };
    return html`<li class=${isOpen ? 'open' : ''}>
      <div class="head">
        <button class="pick" aria-expanded=${isOpen} @click=${toggle}>
          ${picture}
          <span>
            <strong dir="auto">${entryTitle(entry)}</strong>
            <small
              >${detail.filter(Boolean).join(' · ')}
              ${hasProblem ? html`<b class="problem">Needs mending</b>` : nothing}</small
            >
          </span>
        </button>
        ${iconButton('up', `Move ${unit.toLowerCase()} ${at + 1} up`, () => move(editor, at, at - 1), !at)}
        ${iconButton('down', `Move ${unit.toLowerCase()} ${at + 1} down`, () => move(editor, at, at + 1), at === games.length - 1)}
      </div>
      ${isOpen ? panel(editor, at, unit) : nothing}
    </li>`;
  };
  return html`<div class="field">
    <h2>${games.length} ${unit.toLowerCase()}s <small>Tap one to change it.</small></h2>
    <ol class="games">
      ${repeat(games, ({ id }) => id, row)}
    </ol>
  </div>`;
}
