/** The second step: a field for every attribute and slot, and for what the site adds. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DOOR_ATTRIBUTES, LANGUAGES, TAGS, attributesOf, localeOf, type Extra } from '../setup.js';
import type { Draft } from './draft.js';
import type { Editor } from './editor.js';
import { withValue } from './entry.js';
import { attributeInput, labelOf, selectInput, textInput, type FieldState } from './form.js';
import { fileSlots, type Attribute } from './manifest.js';
import { roomOf } from './markup.js';
import { slotField } from './slot-fields.js';

const DEFAULT_ACCENT = '#2c5bd4';
/** These are folded away, with the attributes that every game has. */
const RARE = /^(src|alt|sprite|rows|cols|board|map|move-limit|hints|autopilot|strip)$/;

const LANGUAGE_CHOICES = ['en', ...LANGUAGES].map((lang) => [
  lang,
  labelOf(new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!),
]);

const ORDERS = [
  ['fixed', 'One after another'],
  ['any', 'A gallery or a calendar to pick from'],
  ['latest', 'The newest, with the earlier ones a tap away'],
];

const GRADINGS = [
  ['first', 'The first try'],
  ['best', 'The best try'],
];

const isOfDoor = ({ name }: Attribute): boolean => DOOR_ATTRIBUTES.includes(name);

function isMain({ name }: Attribute): boolean {
  const isCommon = TAGS.every((tag) => attributesOf(tag).includes(name));
  return name === 'headline' || name === 'questions' || (!RARE.test(name) && !isCommon);
}

/** What is allowed, but surely not meant. */
export function warningOf({ entry, extras, isSeries }: Draft): string | undefined {
  const lacksGoal =
    attributesOf(entry.game).includes('goal') && !entry.read('goal') && !entry.read('questions');
  if (lacksGoal && 'ask-name' in extras)
    return 'Without a goal or questions this game has no grade: a pupil only has to finish it.';
  if (extras.reward && lacksGoal && !isSeries)
    return 'Set a goal: without one, nobody is likely to win this game and see the reward.';
}

export function extraField(editor: Editor, name: Extra, label: string, help?: string): FieldState {
  const { draft } = editor;
  const set = (value?: string): void => {
    draft.extras = withValue(draft.extras, name, value);
    editor.edited();
  };
  return { name, label, help, value: draft.extras[name], set };
}

function attributeField(editor: Editor, attribute: Attribute): TemplateResult {
  const { entry } = editor.draft;
  const { name, description } = attribute;
  const field: FieldState = {
    name,
    label: labelOf(name),
    help: description,
    value: entry.attributes[name],
    problem:
      name === 'opens'
        ? entry.dateProblem
        : editor.problems.get(name === entry.pictureAttribute ? 'image' : name),
    warning: name === 'words' ? editor.wordsWarning : undefined,
    set(value) {
      entry.set(name, value);
      editor.edited();
    },
  };
  return attributeInput(attribute, field, entry.read(name));
}

function folded(title: string, fields: unknown): TemplateResult {
  return html`<details>
    <summary>${title}</summary>
    <div class="fields">${fields}</div>
  </details>`;
}

export function optionsSection(editor: Editor): TemplateResult {
  const { draft } = editor;
  const { entry, isSeries } = draft;
  const { info } = entry;
  const inputs = (attributes: Attribute[]): unknown =>
    keyed(
      entry.game,
      attributes.map((attribute) => attributeField(editor, attribute)),
    );
  const extra = (name: Extra, label: string, help?: string): FieldState =>
    extraField(editor, name, label, help);
  const accent = extra('accent', 'Accent colour');
  const fact: FieldState = {
    name: 'fact',
    label: 'After a win',
    help: 'A fact or a message for the result screen.',
    value: entry.fact,
    set(value) {
      entry.fact = value;
      editor.edited();
    },
  };
  const earned = isSeries ? 'to those who pass: by default, once every game is won' : 'on a win';
  const reward = extra(
    'reward',
    'Reward',
    `Shown ${earned}. Anyone can read it in the page’s source.`,
  );
  const whole = [
    textInput(extra('title', 'Title', 'Names the file, the course package and the iframe.')),
    isSeries
      ? [
          selectInput(extra('order', 'Order'), ORDERS),
          selectInput(extra('grading', 'Which try at questions counts'), GRADINGS),
          textInput(extra('last-code', 'Code that unlocks the end')),
          textInput(extra('last-prompt', 'Question for that code')),
        ]
      : nothing,
    textInput({ ...reward, warning: warningOf(draft) }),
    selectInput({ ...extra('lang', 'Language'), value: localeOf(draft.setup) }, LANGUAGE_CHOICES),
    textInput({ ...accent, value: accent.value ?? DEFAULT_ACCENT }, '', 'color'),
  ];
  const room = {
    ...extra('room-server', 'Your Playtags server', 'Adds Play together to the embed code.'),
    problem: roomOf(draft.setup).problem,
  };
  const canShare = entry.game === 'jigsaw-board' && !isSeries;
  const slots = fileSlots(info).map((slot) => slotField(editor, slot));
  const place = isSeries ? ` for game ${draft.entries.indexOf(entry) + 1}` : '';
  return html`<section class="options" aria-labelledby="options">
    <h2 id="options">2. Options${place}</h2>
    <div class="fields">${inputs(info.attributes.filter(isMain))}${textInput(fact)}</div>
    ${folded(isSeries ? 'The whole series' : 'Title, reward and colour', whole)}
    ${isSeries ? folded('A date or a lock for this game', inputs(info.attributes.filter(isOfDoor))) : nothing}
    ${slots.length ? folded('Your own art and sound', slots) : nothing}
    ${canShare ? folded('Play together', textInput(room, 'https://games.example')) : nothing}
    ${folded('More options', inputs(info.attributes.filter((attribute) => !isMain(attribute) && !isOfDoor(attribute))))}
  </section>`;
}
