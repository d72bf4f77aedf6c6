/** Puts the files and the rows that an author brings into the open project. Nothing of theirs is replaced without a word. */
import { counted } from './counted.js';
import type { Editor } from './editor.js';
import { readSound, type Asset } from './material/assets.js';
import { LARGE, SMALL, readPhoto } from './material/photo.js';
import { readTable, readTableFile, readTextTable, type Rows } from './material/question-table.js';
import { codesOf, readCodes } from './project/campaign.js';
import { isExampleTable } from './project/examples.js';
import { isNamedByPhoto, newEntry, withArt, withPhoto } from './project/game-edits.js';
import { hasOwnPicture, withAdded, withPhotos } from './project/list-edits.js';
import { GAME_NAMES, campaignOf, takesPhoto, withEntry, type Project } from './project/project.js';
import { isSoundSlot } from './setup/tags.js';

const MAX_PHOTOS = 400;

export const isTableFile = ({ name }: File): boolean =>
  /\.(csv|tsv|txt|xlsx?|ods|numbers)$/i.test(name);

/** `use` gets those that could be read, and may return what it has done. The others are named. */
function readAll<Value>(
  editor: Editor,
  files: File[],
  read: (file: File) => Promise<Value>,
  use: (values: Value[]) => string | void,
): void {
  editor.enqueue(async () => {
    const [values, refusals]: [Value[], string[]] = [[], []];
    for (const [at, file] of files.entries()) {
      editor.tell({
        text: files.length > 1 ? `Reading ${at + 1} of ${files.length}…` : 'Reading…',
      });
      await read(file).then(
        (value) => values.push(value),
        ({ message }: Error) => refusals.push(message),
      );
    }
    const done = values.length ? use(values) : undefined;
    if (refusals.length) editor.tell({ text: refusals.join(' '), isFault: true });
    else if (done) editor.tellDone(done);
    else editor.tell();
  });
}

/** The author may go on editing while files are read, so their game is found again by its id. */
function placeOf(editor: Editor, at?: number): () => number | undefined {
  const id = editor.project.games[at!]?.id;
  return () => {
    const now = editor.project.games.findIndex((entry) => entry.id === id);
    return now < 0 ? undefined : now;
  };
}

const isOfOneGame = ({ job, games }: Project): boolean =>
  games.length === 1 && (job === 'card' || job === 'brand');

/** `at` is the game that they were chosen for. One photo then takes the place of its own, and several never do. */
export function takePhotos(editor: Editor, chosen: File[], at?: number): void {
  const { project } = editor;
  const [first] = project.games;
  const refuse = (text: string): void => editor.tell({ text, isFault: true });
  if (chosen.length > MAX_PHOTOS) return refuse(`That is more than ${MAX_PHOTOS} photos at once.`);
  if (isOfOneGame(project) && !takesPhoto(first))
    return refuse(
      `The ${GAME_NAMES[first.game].toLowerCase()} has no photo. Drop it on the picture that it should replace, such as “Your logo”.`,
    );
  if (isOfOneGame(project) && chosen.length > 1)
    return refuse('This takes one photo. Choose just one.');
  const isLonePuzzle =
    isOfOneGame(project) ||
    (project.job === 'photo' && project.games.length === 1 && takesPhoto(first));
  const target = placeOf(editor, at ?? (isLonePuzzle ? 0 : undefined));
  const files = chosen.toSorted((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  const budget = project.job === 'photo' ? LARGE : SMALL;
  readAll(
    editor,
    files,
    (file) => readPhoto(file, budget),
    (photos) => {
      const [{ project }, at] = [editor, target()];
      if (at === undefined || files.length > 1) {
        editor.edit(withPhotos(project, photos, at));
        return `Added ${photos.length === 1 ? `“${photos[0].name}”` : `${photos.length} photos`}.`;
      }
      const isNamed = isNamedByPhoto(project.job, project.games.length);
      editor.edit(withEntry(project, at, (entry) => withPhoto(entry, photos[0], isNamed)));
      if (hasOwnPicture(project.games[at])) return `The photo is now “${photos[0].name}”.`;
    },
  );
}

export function takeArt(editor: Editor, files: File[], slot: string): void {
  const target = placeOf(editor, editor.at);
  const read = isSoundSlot(slot)
    ? readSound
    : (file: File): Promise<Asset> => readPhoto(file, SMALL);
  readAll(editor, files, read, (assets) => {
    const at = target();
    if (at !== undefined)
      editor.edit(withEntry(editor.project, at, (entry) => withArt(entry, slot, assets)));
  });
}

/** They go after the author's own rows, or else into a new game. The example's make way. */
function addRows(editor: Editor, rows: Rows, target?: number): string {
  let { project } = editor;
  const example = project.games.findIndex((entry) => entry.rows && isExampleTable(entry.rows));
  const at = project.games[target!]?.rows ? target! : example >= 0 ? example : project.games.length;
  if (!project.games[at]) project = withAdded(project, newEntry('snake-game', { rows: [] }));
  const before = project.games[at].rows!;
  const kept = isExampleTable(before) ? [] : before.filter((row) => row.join('').trim());
  editor.pasted = { id: project.games[at].id, row: kept.length };
  editor.selected = at;
  editor.edit(withEntry(project, at, (entry) => ({ ...entry, rows: [...kept, ...rows] })));
  return `Added ${counted(rows.length, 'row')}.`;
}

async function readCodeFile(file: File): Promise<string[]> {
  const { codes, fault } = readCodes(await readTextTable(file));
  if (fault) throw new Error(`“${file.name}”: ${fault}`);
  return codes;
}

function addCodes(editor: Editor, lists: string[][]): string {
  const { project } = editor;
  const { codes: earlier, fault } = codesOf(project.campaign!);
  // What is there may be a table, so only its codes are kept. The heading keeps the first from being taken for one.
  const kept = fault ? [project.campaign!.codes!.trim()] : ['code', ...earlier];
  const codes = [...kept, ...lists.flat()].join('\n');
  editor.edit({ ...project, campaign: { ...project.campaign!, codes } });
  return 'Added the codes.';
}

export function takeTableFiles(editor: Editor, files: File[]): void {
  const { project } = editor;
  if (campaignOf(project)?.hasCodes)
    return readAll(editor, files, readCodeFile, (lists) => addCodes(editor, lists));
  if (project.job !== 'quiz' && !project.games[editor.at!]?.rows)
    return editor.tell({
      text: `There is no table of questions here to put “${files[0].name}” in.`,
      isFault: true,
    });
  const target = placeOf(editor, editor.at);
  readAll(editor, files, readTableFile, (tables) => addRows(editor, tables.flat(), target()));
}

/** Returns whether the text was taken. */
export function takeRows(editor: Editor, text: string): boolean {
  try {
    editor.tellDone(addRows(editor, readTable(text), editor.at));
    return true;
  } catch (error) {
    editor.tell({ text: (error as Error).message, isFault: true });
    return false;
  }
}
