import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_LIST_BYTES, type CodesPreview, type Overview } from '../src/contests/owner/api.js';
import { confirmChange } from './dialog.js';
import { number, some } from './format.js';
import { ask } from './server.js';
import { attempt, card, change, complain, notify, onSubmit, redraw } from './shell.js';

/** A list that has been looked at, and not yet added. */
interface Draft extends CodesPreview {
  list: Blob;
  /** Negative until the owner has chosen. */
  column: number;
  hasHeading: boolean;
}

/** How many codes are left, and the two steps that add more. */
export class CodesCard {
  #pasted = '';
  #draft?: Draft;
  readonly #path: string;

  constructor(id: string) {
    this.#path = `/contests/${id}/codes`;
  }

  view({ codesLeft, owed }: Overview): unknown {
    if (codesLeft === null) return '';
    const waiting = owed ? `, and ${some(owed, 'winner')} waiting` : '';
    return card(
      'Prize codes',
      html`<p><b class="large">${number(codesLeft)}</b> left${waiting}</p>
        ${this.#draft ? this.#previewView(this.#draft) : this.#sourceView(codesLeft)}`,
    );
  }

  #sourceView(codesLeft: number): TemplateResult {
    const remover = html`<button type="button" class="plain" @click=${() => this.#remove()}>
      Remove unused codes
    </button>`;
    const choose = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const [file] = input.files as unknown as File[];
      // Or the same file, once mended, could not be chosen again.
      if (file) void this.#open(file).then(() => (input.value = ''));
    };
    return html`<form @submit=${onSubmit(() => this.#open(new Blob([this.#pasted])))}>
      <label>
        Paste more codes, one on each line
        <textarea
          rows="3"
          required
          spellcheck="false"
          autocapitalize="off"
          .value=${live(this.#pasted)}
          @input=${({ target }: Event) => (this.#pasted = (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      <div class="actions">
        <button class="primary">Preview</button>
        <label class="button">
          Upload CSV
          <input type="file" accept=".csv,.tsv,.txt,text/csv,text/plain" @change=${choose} />
        </label>
        ${codesLeft ? remover : ''}
      </div>
    </form>`;
  }

  #previewView(draft: Draft): TemplateResult {
    const { cells, column, hasHeading, found } = draft;
    const options = cells.map((cell, index) =>
      cell ? html`<option value=${index} .selected=${index === column}>${cell}</option>` : '',
    );
    const choose = ({ currentTarget }: Event): void => {
      const [select, box] = (currentTarget as HTMLFormElement)
        .elements as unknown as HTMLInputElement[];
      this.#choose({ ...draft, column: +select.value, hasHeading: box.checked, found: undefined });
    };
    const known = found && found.count - found.fresh;
    return html`<form @change=${choose} @submit=${onSubmit(() => this.#add(draft))}>
      <label>
        Which column holds the codes?
        <select>
          ${column < 0 ? html`<option value="-1" selected>Choose a column</option>` : ''} ${options}
        </select>
      </label>
      <label class="tick">
        <input type="checkbox" .checked=${live(hasHeading)} /> That is a heading, not a code
      </label>
      <div class="preview" aria-live="polite">
        ${
          found
            ? html`<p>${some(found.count, 'code')}, beginning with:</p>
                <ul class="codes">
                  ${found.first.map((code) => html`<li><code>${code}</code></li>`)}
                </ul>
                ${known ? html`<p>Here already, or given before: ${number(known)}.</p>` : ''}`
            : ''
        }
        <small>Nothing has been added yet.</small>
      </div>
      <div class="actions">
        <button class="primary" ?disabled=${!found}>
          Add ${found ? some(found.fresh, 'new code') : 'codes'}
        </button>
        <button type="button" @click=${() => this.#show()}>Cancel</button>
      </div>
    </form>`;
  }

  #show(draft?: Draft): void {
    this.#draft = draft;
    redraw();
  }

  #open(file: Blob): Promise<void> {
    return attempt(async () => {
      if (file.size > MAX_LIST_BYTES)
        throw new Error(`A list may have ${MAX_LIST_BYTES / 1e6} MB. Add this one in parts.`);
      // A copy, so that what is added is what was shown, even if the file is saved again.
      const list = new Blob([await file.arrayBuffer()]);
      const preview = await ask<CodesPreview>(`${this.#path}/preview`, 'POST', list);
      const { column = -1, hasHeading = true } = preview.found ?? {};
      this.#show({ ...preview, list, column, hasHeading });
    });
  }

  /** Arrow keys choose faster than the server answers, so only the latest choice counts. */
  #choose(draft: Draft): void {
    notify();
    this.#show(draft);
    if (draft.column < 0) return;
    this.#send<CodesPreview>('/preview', draft).then(
      ({ found }) => draft === this.#draft && this.#show({ ...draft, found }),
      (error) => draft === this.#draft && complain(error),
    );
  }

  #send<Answer>(path: string, { list, cells, column, hasHeading }: Draft): Promise<Answer> {
    const choice = hasHeading ? `heading=${encodeURIComponent(cells[column])}` : `index=${column}`;
    return ask(`${this.#path}${path}?${choice}`, 'POST', list);
  }

  #add(draft: Draft): Promise<void> {
    return change(async () => {
      const { added, paid } = await this.#send<{ added: number; paid: number }>('', draft);
      [this.#draft, this.#pasted] = [undefined, ''];
      const payment = paid ? ` ${some(paid, 'winner')} who waited got one.` : '';
      return `Added ${some(added, 'code')}.${payment}`;
    });
  }

  #remove(): void {
    confirmChange({
      title: 'Remove the unused codes?',
      text: 'This removes every code that was added on this page, and has not been given. Winners keep theirs.',
      action: 'Remove them',
      run: async () =>
        `Removed ${some((await ask<{ removed: number }>(this.#path, 'DELETE')).removed, 'code')}.`,
    });
  }
}
