/** The fields of the game that is being edited: those that its job asks for, and the rest for a fold. */
import { html, nothing } from 'lit';
import type { Editor } from '../editor.js';
import {
  LEVELS,
  hasLevels,
  levelOf,
  withGame,
  withLevel,
  withQuestions,
} from '../project/game-edits.js';
import { GAME_NAMES, campaignOf, takesPhoto, type Entry } from '../project/project.js';
import { DOOR_ATTRIBUTES } from '../setup/setup.js';
import { attributesOf, fileSlotsOf, isArcade } from '../setup/tags.js';
import { described, entryOf, forAllButton } from './field-states.js';
import { labelledButton } from './icons.js';
import { chipsInput, folded, linesInput, type Choice } from './inputs.js';
import { JOBS } from './jobs.js';
import { optionField } from './option-field.js';
import { photoField } from './photo-field.js';
import { gamePicture, levelPicture } from './pictures.js';
import { sentenceField } from './sentence-field.js';
import { slotField } from './slot-field.js';
import { tableField } from './table-field.js';

const LOOK = ['headline', 'alt', 'theme', 'muted', 'autostart', 'storage', 'hud'];
const FOR_DEVELOPERS = ['src', 'sprite', 'screens', 'loading', 'storage-key', 'name', 'required'];

const LEVEL_NAMES = ['Easy', 'Medium', 'Hard'];

function gameChoice(editor: Editor): unknown {
  const [entry, { job }] = [entryOf(editor), editor.project];
  if (entry.sentence) return nothing;
  // A photo is of no use to a snake.
  const isAboutPhotos = !entry.rows && !isArcade(entry.game) && (job === 'photo' || job === 'card');
  const choices = Object.entries(GAME_NAMES)
    .filter(([game]) => !isAboutPhotos || !isArcade(game))
    .map(([value, label]) => ({ value, label, picture: gamePicture(value) }));
  const isAlike = (other: Entry): boolean =>
    !other.sentence && !other.rows === !entry.rows && (!!entry.rows || !isArcade(entry.game));
  return chipsInput(
    {
      ...described(editor, 'game', ['Which game?']),
      value: entry.game,
      after: forAllButton(editor, (other) =>
        isAlike(other) ? withGame(other, entry.game) : other,
      ),
      set: (game) => editor.editEntry((entry) => withGame(entry, game!)),
    },
    choices,
  );
}

export function levelChoices(game?: string): Choice[] {
  return LEVEL_NAMES.map((label, level) => ({
    value: `${level}`,
    label,
    picture: levelPicture(level, !!game && isArcade(game)),
    detail: game && LEVELS[game][level][1],
  }));
}

function levelChoice(editor: Editor): unknown {
  const entry = entryOf(editor);
  if (!hasLevels(entry)) return nothing;
  const level = levelOf(entry);
  return chipsInput(
    {
      ...described(editor, 'level', ['How hard?']),
      value: `${level}`,
      after: level < 0 ? nothing : forAllButton(editor, (other) => withLevel(other, level)),
      set: (level) => editor.editEntry((entry) => withLevel(entry, +level!)),
    },
    levelChoices(entry.game),
  );
}

function factField(editor: Editor): unknown {
  const field = {
    ...described(editor, 'fact', ['A message for when it is solved']),
    value: entryOf(editor).fact,
    set: (fact?: string) => editor.editEntry((entry) => ({ ...entry, fact }), 'fact'),
  };
  return linesInput(field, editor.project.job === 'card' ? 7 : 3);
}

function questions(editor: Editor): unknown {
  const { rows, sentence } = entryOf(editor);
  if (rows) return tableField(editor);
  if (sentence || campaignOf(editor.project)) return nothing;
  return html`<p>
    ${labelledButton('questions', 'Ask questions during this game', () => editor.editEntry(withQuestions))}
  </p>`;
}

const OWN_FIELDS: Record<string, (editor: Editor) => unknown> = {
  game: gameChoice,
  photo: (editor) => (takesPhoto(entryOf(editor)) ? photoField(editor) : nothing),
  level: levelChoice,
  sentence: (editor) => (entryOf(editor).sentence ? sentenceField(editor) : nothing),
  table: questions,
  fact: factField,
};

function gameField(editor: Editor, name: string): unknown {
  if (name.startsWith('slot-')) return slotField(editor, name.slice('slot-'.length));
  return OWN_FIELDS[name]?.(editor) ?? optionField(editor, name);
}

const mainNames = (editor: Editor): string[] =>
  JOBS[editor.project.job].gameFields(entryOf(editor), editor.project);

export const mainGameFields = (editor: Editor): unknown[] =>
  mainNames(editor).map((name) => gameField(editor, name));

export function moreGameFields(editor: Editor): unknown[] {
  const [{ game, sentence, rows }, { project }] = [entryOf(editor), editor];
  const hasDoors = project.games.length > 1;
  const shown = [
    ...mainNames(editor),
    // The table and the sentence write these.
    'questions',
    ...(sentence || rows ? ['words'] : []),
    ...(JOBS[project.job].fields(project).includes('prize') ? ['goal'] : []),
    ...(hasDoors ? [] : DOOR_ATTRIBUTES),
  ];
  const attributes = attributesOf(game);
  const fields = (names: string[]): unknown[] =>
    names.filter((name) => !shown.includes(name)).map((name) => gameField(editor, name));
  const group = (title: string, names: string[]): unknown =>
    names.some((name) => !shown.includes(name)) ? folded(title, fields(names)) : nothing;
  const own = (names: string[]): string[] => names.filter((name) => attributes.includes(name));
  const grouped = [...LOOK, ...FOR_DEVELOPERS, ...DOOR_ATTRIBUTES];
  return [
    fields(Object.keys(OWN_FIELDS)),
    group('Rules', attributes.filter((name) => !grouped.includes(name)).reverse()),
    group('A date or a lock', ['opens', 'code-prompt', 'code']),
    group('Look and buttons', own(LOOK)),
    group(
      'Your own pictures and sounds',
      fileSlotsOf(game).map((slot) => `slot-${slot}`),
    ),
    group('For web developers', own(FOR_DEVELOPERS)),
  ];
}
