/** A place to drop files for one of a game's pictures or sounds. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../editor.js';
import { takeArt } from '../intake.js';
import { shownAt } from '../material/assets.js';
import { withArt } from '../project/game-edits.js';
import type { Entry, SlottedAsset } from '../project/project.js';
import { fileSlotsOf, isSoundSlot } from '../setup/tags.js';
import { entryOf, forAllButton } from './field-states.js';
import { icon, iconButton } from './icons.js';
import { dropZone, notes } from './inputs.js';
import { SLOT_WORDS } from './words.js';

function fileRow(editor: Editor, item: SlottedAsset): TemplateResult {
  const { slot, asset, alt = '' } = item;
  const remove = (): void => {
    editor.editEntry((entry) => ({
      ...entry,
      slotted: entry.slotted.filter((other) => other !== item),
    }));
    editor.tellDone(`Removed “${asset.name}”.`);
    document.getElementById(`slot-${slot}-input`)!.focus();
  };
  const rename = ({ target }: Event): void => {
    const renamed = { ...item, alt: (target as HTMLInputElement).value };
    editor.editEntry(
      (entry) => ({
        ...entry,
        slotted: entry.slotted.map((other) => (other === item ? renamed : other)),
      }),
      slot,
    );
  };
  const content =
    isSoundSlot(slot) || !asset.data
      ? html`<span>${asset.name}</span>`
      : html`<img src=${shownAt(asset)} alt="" /><input
            type="text"
            placeholder="What it is, in a word"
            aria-label="What “${asset.name}” is, in a word"
            .value=${live(alt)}
            @input=${rename}
          />`;
  return html`<li>${content}${iconButton('remove', `Remove “${asset.name}”`, remove)}</li>`;
}

export function slotField(editor: Editor, slot: string): TemplateResult {
  const name = `slot-${slot}`;
  const items = entryOf(editor).slotted.filter((item) => item.slot === slot);
  const own = items.filter(({ asset }) => !asset.isExample);
  const example = items.find(({ asset }) => asset.isExample);
  const [label, help] = SLOT_WORDS[slot];
  const isSound = isSoundSlot(slot);
  const picker = {
    name,
    accept: isSound ? 'audio/*' : 'image/*',
    isSingle: isSound,
    take: (files: File[]) => takeArt(editor, files, slot),
  };
  const picture = example
    ? html`<img src=${shownAt(example.asset)} alt="" />`
    : icon(isSound ? 'sound' : 'photo');
  const detail = isSound
    ? 'Choose a sound'
    : own.length
      ? 'Add another, to take turns'
      : 'Choose a picture';
  const shared = (other: Entry): Entry =>
    own.length && other !== entryOf(editor) && fileSlotsOf(other.game).includes(slot)
      ? { ...other, slotted: [...other.slotted.filter((item) => item.slot !== slot), ...own] }
      : other;
  const dropExample = (): void => {
    editor.editEntry((entry) => withArt(entry, slot, []));
    editor.tellDone('Removed the example’s pictures.');
  };
  const after =
    example && slot === 'logo'
      ? html`<button class="link" @click=${dropExample}>Do without the example’s pictures</button>`
      : forAllButton(editor, shared);
  return html`<div class="field slot" data-drop=${name}>
    ${dropZone(picker, picture, label, [detail, help].filter(Boolean).join('. '))}
    ${
      own.length
        ? html`<ul class="slotted">
            ${own.map((item) => fileRow(editor, item))}
          </ul>`
        : nothing
    }
    ${notes({ name, problem: editor.problemIn(name), after })}
  </div>`;
}
