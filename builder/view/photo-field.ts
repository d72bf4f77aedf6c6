import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { takePhotos } from '../intake.js';
import { shownAt } from '../material/assets.js';
import { WHOLE, cropped, turned, type Crop } from '../material/crop.js';
import { withPhoto } from '../project/game-edits.js';
import { usedPhoto, type Entry } from '../project/project.js';
import { askForCrop } from './crop-dialog.js';
import { entryOf } from './field-states.js';
import { icon, labelledButton } from './icons.js';
import { dropZone, notes } from './inputs.js';

export const PHOTO_TYPES = 'image/*,.heic,.heif';

function recrop(editor: Editor, change: (crop: Crop) => Crop | Promise<Crop | undefined>): void {
  const { id } = entryOf(editor);
  const run = async (): Promise<void> => {
    const { photo: source, crop: last } =
      editor.project.games.find((entry) => entry.id === id) ?? {};
    if (!source) return;
    const crop = await change(last ?? { source, turns: 0, box: WHOLE });
    if (!crop) return;
    const photo = await cropped(crop);
    const isSame = (entry: Entry): boolean => entry.id === id && entry.photo === source;
    const games = editor.project.games.map((entry) =>
      isSame(entry) ? { ...entry, photo, crop } : entry,
    );
    editor.edit({ ...editor.project, games });
  };
  editor.enqueue(run);
}

export function photoField(editor: Editor): TemplateResult {
  const entry = entryOf(editor);
  const photo = usedPhoto(entry);
  const isOwn = !!photo?.data && !photo.isExample;
  const picker = {
    name: 'photo',
    accept: PHOTO_TYPES,
    isSingle: editor.project.job === 'card' || editor.project.job === 'brand',
    take: (files: File[]) => takePhotos(editor, files, editor.at),
  };
  const picture = photo?.data ? html`<img src=${shownAt(photo)} alt="" />` : icon('photo');
  const remove = (): void => {
    editor.editEntry((entry) => withPhoto(entry, undefined, false));
    editor.tellDone(`Removed “${photo!.name}”.`);
    document.getElementById('photo-input')!.focus();
  };
  const tools = [
    isOwn ? labelledButton('crop', 'Crop', () => recrop(editor, askForCrop)) : nothing,
    isOwn ? labelledButton('turn', 'Turn', () => recrop(editor, turned)) : nothing,
    labelledButton('remove', 'Remove', remove),
  ];
  const invitation = entry.rows ? 'Choose a photo, if you like' : 'Choose your photo';
  return html`<div class="field" data-drop="photo">
    ${isOwn ? dropZone(picker, picture, photo.name, 'Choose another') : dropZone(picker, picture, invitation, 'It never leaves this device.')}
    ${photo && !photo.isExample ? html`<div class="row">${tools}</div>` : nothing}
    ${notes({ name: 'photo', problem: editor.problemIn('photo') })}
  </div>`;
}
