/** The first step: the games of the series, and the game and the photo of the one being edited. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Editor } from './editor.js';
import { nameOf, type Entry } from './entry.js';
import { filesOf, svgIcon } from './form.js';

const PICTURE = 'M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M15 8h2v2h-2z';

/** Changes the draft, and then puts the focus where the author goes on. */
function edit(editor: Editor, change: () => unknown, focus?: string): () => void {
  return () => {
    change();
    editor.edited(0);
    if (focus) document.querySelector<HTMLElement>(focus)?.focus();
  };
}

function seriesList(editor: Editor): TemplateResult {
  const { draft } = editor;
  const current = '.series [aria-current=true]';
  const row = (entry: Entry, at: number): TemplateResult => {
    const moveUp = (): void => {
      draft.moveUp(entry);
      draft.entry = entry;
    };
    return html`<li>
      <button
        class="pick"
        aria-current=${entry === draft.entry}
        @click=${edit(editor, () => (draft.entry = entry))}
      >
        <b>${at + 1}</b
        >${entry.usedPhoto ? html`<img src=${entry.usedPhoto.data} alt="" loading="lazy" />` : nothing}
        <span>${entry.title}</span>
      </button>
      <button
        class="tool"
        aria-label="Move game ${at + 1} up"
        ?disabled=${!at}
        @click=${edit(editor, moveUp, current)}
      >
        ${svgIcon('M12 19V5M6 11l6-6 6 6')}
      </button>
      <button
        class="tool"
        aria-label="Remove game ${at + 1}"
        @click=${edit(editor, () => draft.remove(entry), `${current}, #add`)}
      >
        ${svgIcon('M6 6l12 12M18 6L6 18')}
      </button>
    </li>`;
  };
  return html`<ol class="series" aria-label="The games of the series">
    ${repeat(draft.entries, (entry) => entry, row)}
  </ol>`;
}

function photoPicker(editor: Editor): TemplateResult {
  const { entry } = editor.draft;
  const photo = entry.usedPhoto;
  const remove = edit(editor, () => (entry.photo = undefined), '.drop input');
  const invitation = entry.pictureAttribute === 'src' ? 'Choose a photo' : 'Choose a hero';
  return html`<label class="drop">
      ${photo ? html`<img src=${photo.data} alt="" />` : svgIcon(PICTURE)}
      <span
        ><strong>${photo?.name ?? invitation}</strong>
        <small
          >Or drop or paste ${photo ? 'another' : 'one'} anywhere. Several make a series.</small
        ></span
      >
      <input
        type="file"
        multiple
        accept="image/*,.heic,.heif"
        @change=${(event: Event) => editor.takeFiles(filesOf(event))}
      />
    </label>
    ${photo ? html`<button id="remove" class="button" @click=${remove}>Remove the photo</button>` : nothing}`;
}

export function startSection(editor: Editor, linkProblem: string): TemplateResult {
  const { draft } = editor;
  const { entry } = draft;
  const chip = (game: string): TemplateResult =>
    html`<label
      ><input
        type="radio"
        name="game"
        value=${game}
        .checked=${live(game === entry.game)}
        @change=${edit(editor, () => entry.chooseGame(game))}
      /><span>${nameOf(game)}</span></label
    >`;
  const problem = editor.fileProblems.get('') ?? linkProblem;
  return html`<section class="start" aria-labelledby="start">
    <h2 id="start">1. Pick a game</h2>
    ${draft.isSeries ? seriesList(editor) : nothing}
    <div class="chips" role="radiogroup" aria-labelledby="start">${draft.games.map(chip)}</div>
    ${entry.pictureAttribute ? photoPicker(editor) : nothing}
    <p id="problem" class="problem" role="alert">${problem || nothing}</p>
    <button id="add" class="button" @click=${edit(editor, () => draft.add())}>
      ${draft.isSeries ? 'Add another game' : 'Add a game, to make a series'}
    </button>
  </section>`;
}
