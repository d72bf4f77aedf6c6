/** The fields of a whole project: those that its job asks for, and the rest for a fold. */
import { html } from 'lit';
import { localDate } from '../../src/engine/seed.js';
import type { Editor } from '../editor.js';
import { takePhotos } from '../intake.js';
import { sentenceOf } from '../material/sentence.js';
import { isDay } from '../project/days.js';
import { hasLevels, levelOf, newEntry, withLevel } from '../project/game-edits.js';
import { nextPuzzle, scheduleOf, withAdded, withSchedule } from '../project/list-edits.js';
import { campaignOf, type Entry } from '../project/project.js';
import { setupOf } from '../project/to-setup.js';
import { defaultPassMark } from '../setup/pass-mark.js';
import { localeOf, type Extra } from '../setup/setup.js';
import { LANGUAGES } from '../setup/tags.js';
import { described, extraField } from './field-states.js';
import { levelChoices, mainGameFields, moreGameFields } from './game-fields.js';
import { gameList } from './game-list.js';
import { icon, labelledButton } from './icons.js';
import {
  chipsInput,
  dropZone,
  folded,
  notes,
  selectInput,
  switchInput,
  textInput,
} from './inputs.js';
import { JOBS } from './jobs.js';
import { PHOTO_TYPES } from './photo-field.js';
import { prizeFields } from './prize-fields.js';
import { capital } from './words.js';

const DEFAULT_ACCENT = '#2c5bd4';

/** The first of each is the default, and is left unwritten. */
const CHOICES: Record<string, string[][]> = {
  lang: ['', ...LANGUAGES].map((lang) => [
    lang,
    capital(new Intl.DisplayNames(lang || 'en', { type: 'language' }).of(lang || 'en')!),
  ]),
  order: [
    ['', 'One after another'],
    ['any', 'Any order'],
    ['latest', 'The newest first, with the others a tap away'],
  ],
  grading: [
    ['', 'The first try'],
    ['best', 'The best try'],
  ],
};

function photos(editor: Editor): unknown {
  const field = described(editor, 'photos', [
    'Add your photos',
    `Each one makes a ${JOBS[editor.project.job].unit.toLowerCase()}. Choose them all at once.`,
  ]);
  const picker = {
    name: 'photos',
    accept: PHOTO_TYPES,
    take: (files: File[]) => takePhotos(editor, files),
  };
  return html`<div class="field">
    ${dropZone(picker, icon('photo'), field.label, field.help!)}${notes({ ...field, help: undefined })}
  </div>`;
}

function schedule(editor: Editor): unknown {
  const { first, step } = scheduleOf(editor.project);
  const plan = (day: string, days: number, typingIn?: string): void =>
    editor.edit(withSchedule(editor.project, day, days), typingIn);
  // A date field is empty while it is half typed.
  const start = {
    name: 'first-day',
    label: 'The first door opens on',
    value: first,
    set: (day?: string) => isDay(day) && plan(day!, step, 'first-day'),
  };
  const pace = {
    name: 'step',
    label: 'And then a new one',
    value: `${step}`,
    set: (days?: string) => plan(first ?? localDate(), +days!),
  };
  return [
    textInput(start, 'date'),
    chipsInput(pace, [
      { value: '1', label: 'Every day' },
      { value: '7', label: 'Every week' },
    ]),
  ];
}

function levels(editor: Editor): unknown {
  const { project } = editor;
  const [level, ...others] = new Set(project.games.filter(hasLevels).map(levelOf));
  const [game, ...otherGames] = new Set(project.games.map(({ game }) => game));
  const set = (level?: string): void =>
    editor.edit({ ...project, games: project.games.map((entry) => withLevel(entry, +level!)) });
  const field = {
    name: 'levels',
    label: 'How hard are they all?',
    value: others.length ? undefined : `${level}`,
    set,
  };
  return chipsInput(field, levelChoices(otherGames.length ? undefined : game));
}

function addButtons(editor: Editor): unknown {
  const add = (entry: Entry, field: string) => (): void => {
    editor.selected = editor.project.games.length;
    editor.edit(withAdded(editor.project, entry));
    document.getElementById(`${field}-input`)?.focus();
  };
  return html`<fieldset id="add" class="field">
    <legend>Add another game</legend>
    <div class="row">
      ${labelledButton('questions', 'Questions', add(newEntry('snake-game', { rows: [] }), 'paste'))}
      ${labelledButton('sentence', 'A sentence', add(newEntry('tile-puzzle', { sentence: sentenceOf('') }), 'sentence'))}
      ${labelledButton('photo', 'A picture', add(nextPuzzle(editor.project), 'photo'))}
    </div>
  </fieldset>`;
}

function projectField(editor: Editor, name: string): unknown {
  const { project } = editor;
  const own: Record<string, (editor: Editor) => unknown> = {
    photos,
    schedule,
    levels,
    add: addButtons,
    prize: prizeFields,
  };
  if (own[name]) return own[name](editor);
  if (name === 'games') return project.games.length > 1 ? gameList(editor) : mainGameFields(editor);
  const field = extraField(editor, name as Extra, !CHOICES[name] && name !== 'ask-name');
  if (name === 'ask-name') return switchInput(field);
  if (name === 'accent')
    return textInput({ ...field, value: field.value ?? DEFAULT_ACCENT }, 'color');
  if (name === 'pass')
    return textInput({ ...field, example: `${defaultPassMark(setupOf(project))}` });
  if (!CHOICES[name]) return textInput(field);
  const value = name === 'lang' ? localeOf(project) : field.value;
  return selectInput(
    { ...field, value },
    CHOICES[name].map(([value, label]) => ({ value, label })),
  );
}

export function projectFields(editor: Editor): unknown {
  const { project } = editor;
  const main = JOBS[project.job].fields(project);
  const isList = project.games.length > 1;
  const isPlain = !campaignOf(project) && project.job !== 'card';
  const more = [
    'lang',
    'accent',
    !main.includes('prize') && 'reward',
    isPlain && 'ask-name',
    'pass',
    isPlain && 'grading',
    ...(isList ? ['order', 'last-prompt', 'last-code'] : []),
    isPlain && !isList && project.games[0].game === 'jigsaw-board' && 'room-server',
    isPlain && 'add',
  ].filter((name) => name && !main.includes(name)) as string[];
  const rest = more.map((name) => projectField(editor, name));
  return [
    main.map((name) => projectField(editor, name)),
    folded(
      'More options',
      isList ? rest : [moreGameFields(editor), folded('Language, prizes and more', rest)],
    ),
  ];
}
