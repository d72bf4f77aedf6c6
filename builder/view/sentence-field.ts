/** A box to type a sentence in, and its tiles, to join or part. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { retyped, tilesOf, toggleCut, type Tile } from '../material/sentence.js';
import { described, entryOf } from './field-states.js';
import { iconButton } from './icons.js';
import { textInput } from './inputs.js';

/** For each editor, where the tile that the author is parting begins. */
const parting = new WeakMap<Editor, number>();

export function sentenceField(editor: Editor): TemplateResult {
  const sentence = entryOf(editor).sentence!;
  const tiles = tilesOf(sentence);
  const focusOn = (selector: string): void =>
    document.querySelector<HTMLElement>(selector)?.focus();
  const cut = (at: number, start: number): void => {
    parting.delete(editor);
    editor.editEntry((entry) => ({ ...entry, sentence: toggleCut(sentence, at) }));
    focusOn(`.tile[data-start="${start}"]`);
  };
  const opened = ({ start, partings, text }: Tile): TemplateResult => {
    const end = sentence.text.indexOf(text, start) + text.length;
    const pieces = [start, ...partings].map((from, at) => {
      const piece = sentence.text.slice(from, partings[at] ?? end).trim();
      const knife = html`<button
        class="knife"
        aria-label="Part before “${piece}”"
        @click=${() => cut(from, start)}
      ></button>`;
      return html`${at ? knife : nothing}<span>${piece}</span>`;
    });
    return html`<span class="tile open">${pieces}</span>`;
  };
  const closed = ({ start, partings, text }: Tile): TemplateResult => {
    const part = (): void => {
      if (partings.length === 1 && /\s/.test(text)) return cut(partings[0], start);
      parting.set(editor, start);
      editor.changed();
      focusOn('.knife');
    };
    return html`<button
      class="tile"
      data-start=${start}
      aria-label="Part “${text}”"
      @click=${() => partings.length && part()}
    >
      ${text}
    </button>`;
  };
  const row = tiles.map((tile, at) => {
    const before = tiles[at - 1];
    const join =
      before &&
      iconButton('join', `Join “${before.text}” and “${tile.text}”`, () =>
        cut(tile.start, before.start),
      );
    return html`${join}${parting.get(editor) === tile.start ? opened(tile) : closed(tile)}`;
  });
  const after = html`<div class="tiles" dir="auto">${row}</div>
    <small
      >Players put these tiles in order. Tap between two to join them, or on one to part it.</small
    >`;
  return textInput({
    ...described(editor, 'sentence', ['Type a sentence', undefined, 'The cat sat on the mat.']),
    value: sentence.text,
    after: tiles.length ? after : nothing,
    set(text = '') {
      parting.delete(editor);
      editor.editEntry((entry) => ({ ...entry, sentence: retyped(sentence, text) }), 'sentence');
    },
  });
}
