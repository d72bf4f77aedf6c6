/** One project: its fields, its preview and its ways out. On a phone, the preview covers the rest at a tap. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { icon, iconButton } from './icons.js';
import { JOBS } from './jobs.js';
import { noticeBar } from './notice.js';
import { Preview } from './preview.js';
import { projectFields } from './project-fields.js';
import { TakeAway } from './take-away.js';

const UNKEPT =
  'This browser is not keeping your work: its storage is full, or turned off. Download it before you leave. What you download opens here again.';
const FORKED = 'This project was changed in another tab too. Both versions are now in your list.';

export class EditPage {
  readonly #preview: Preview;
  readonly #takeAway: TakeAway;
  #isTrying = false;

  constructor(readonly editor: Editor) {
    this.#preview = new Preview(editor);
    this.#takeAway = new TakeAway(editor);
  }

  render(): TemplateResult {
    const { editor } = this;
    const { place, isBehind, hasFailed, hasForked } = editor.saver;
    const toggle = (): void => {
      this.#isTrying = !this.#isTrying;
      // Out of sight, a snake would run on.
      if (!this.#isTrying)
        for (const game of document.querySelectorAll<Element & { pause?(): void }>('.stage *'))
          game.pause?.();
      editor.changed();
    };
    const warning = hasFailed ? UNKEPT : hasForked ? FORKED : undefined;
    return html`<div class="edit ${this.#isTrying ? 'trying' : ''}">
      <div class="bar">
        <a class="link" href="#">${icon('back')}My projects</a>
        <span id="kept" class="note"
          >${place && !hasFailed ? (isBehind ? 'Saving…' : 'Saved') : ''}</span
        >
        ${iconButton('undo', 'Undo', () => editor.undo(), !editor.canUndo)}
        ${iconButton('redo', 'Redo', () => editor.redo(), !editor.canRedo)}
      </div>
      <div class="form">
        <section class="fields">
          <h1 tabindex="-1">${JOBS[editor.project.job].name}</h1>
          ${warning ? html`<p id="unkept" class="mistake" role="alert">${warning}</p>` : nothing}
          ${projectFields(editor)}
        </section>
        ${this.#takeAway.render()}
      </div>
      <div class="foot">
        ${noticeBar(editor.notice, () => editor.tell())}
        <button id="try" class="button primary" @click=${toggle}>
          ${this.#isTrying ? [icon('back'), 'Back to editing'] : [icon('play'), 'Try it']}
        </button>
      </div>
      <section class="preview" aria-label="Preview">${this.#preview.render()}</section>
    </div>`;
  }
}
