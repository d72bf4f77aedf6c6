/** A place to drop files for each of a game's art and sound slots. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isSoundSlot } from '../setup.js';
import type { Editor } from './editor.js';
import type { SlottedAsset } from './entry.js';
import { filesOf, labelOf, notes, svgIcon } from './form.js';
import type { Slot } from './manifest.js';

function fileRow(editor: Editor, item: SlottedAsset): TemplateResult {
  const { entry } = editor.draft;
  const { slot, asset, alt = '' } = item;
  const remove = (): void => {
    entry.slotted = entry.slotted.filter((other) => other !== item);
    editor.edited(0);
    document.getElementById(`slot-${slot}-input`)!.focus();
  };
  const rename = ({ target }: Event): void => {
    const renamed = { ...item, alt: (target as HTMLInputElement).value };
    entry.slotted = entry.slotted.map((other) => (other === item ? renamed : other));
    editor.edited();
  };
  const content = isSoundSlot(slot)
    ? html`<span>${asset.name}</span>`
    : html`<img src=${asset.data} alt="" /><input
          type="text"
          placeholder="What it is called"
          aria-label="What “${asset.name}” is called"
          .value=${live(alt)}
          @input=${rename}
        />`;
  return html`<li>
    ${content}
    <button class="tool" aria-label="Remove “${asset.name}”" @click=${remove}>
      ${svgIcon('M6 6l12 12M18 6L6 18')}
    </button>
  </li>`;
}

export function slotField(editor: Editor, { name, description }: Slot): TemplateResult {
  const items = editor.draft.entry.slotted.filter(({ slot }) => slot === name);
  const isSound = isSoundSlot(name);
  const id = `slot-${name}`;
  return html`<div class="field" data-slot=${name}>
    <label class="drop small">
      <strong>${labelOf(name)}</strong>
      <small>Choose or drop ${isSound ? 'a sound' : 'pictures'}</small>
      <input
        id="${id}-input"
        type="file"
        accept=${isSound ? 'audio/*' : 'image/*'}
        ?multiple=${!isSound}
        aria-describedby="${id}-notes"
        @change=${(event: Event) => editor.takeFiles(filesOf(event), name)}
      />
    </label>
    ${
      items.length
        ? html`<ul class="slotted">
            ${items.map((item) => fileRow(editor, item))}
          </ul>`
        : nothing
    }
    ${notes({ name: id, help: description.replace('An `<audio>`', 'A sound'), problem: editor.fileProblems.get(name) })}
  </div>`;
}
