/** The input for any attribute of a game, chosen by its kind. */
import type { TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { isDay } from '../project/days.js';
import { OWN_ATTRIBUTES } from '../project/game-edits.js';
import { withAttribute, type Entry } from '../project/project.js';
import { describe, readAttribute } from '../setup/tags.js';
import { described, entryOf, forAllButton } from './field-states.js';
import {
  chipsInput,
  linesInput,
  selectInput,
  switchInput,
  textInput,
  type Choice,
  type Field,
} from './inputs.js';
import { CHOICE_WORDS, OPTION_WORDS, capital } from './words.js';

/** These mean another thing in each game that has them. */
const OF_ONE_GAME = /^(size|rows|cols|choices|mode|hud|goal|rotate)$/;
/** Without these, a start screen would open on picks of its own, so even the first word is written out. */
const ALWAYS_WRITTEN = /^(pace|course)$/;

function wordsInput(field: Field, choices: Choice[], read?: string[] | null): TemplateResult {
  const isMode = field.name === 'mode';
  const chosen = read?.length === 0 && !isMode ? ['none'] : (read ?? []);
  const toggle = (toggled?: string): void => {
    const next = choices
      .map(({ value }) => value)
      .filter((word) => chosen.includes(word) !== (word === toggled));
    const words =
      toggled === 'none'
        ? next.filter((word) => word === 'none')
        : next.filter((word) => word !== 'none');
    field.set(words.join(' ') || (isMode ? 'none' : undefined));
  };
  return chipsInput({ ...field, set: toggle }, choices, chosen);
}

export function optionField(editor: Editor, name: string): TemplateResult {
  const entry = entryOf(editor);
  const { kind, words = [] } = describe(entry.game, name)!;
  const [value, read] = [entry.attributes[name], readAttribute(entry, name)];
  const fits = ({ game }: Entry): boolean =>
    OF_ONE_GAME.test(name) ? game === entry.game : !!describe(game, name);
  const isShared = !OWN_ATTRIBUTES.includes(name) && name !== 'words';
  const field: Field = {
    ...described(editor, name, OPTION_WORDS[`${entry.game} ${name}`] ?? OPTION_WORDS[name]),
    value,
    after: isShared
      ? forAllButton(editor, (other) => (fits(other) ? withAttribute(other, name, value) : other))
      : undefined,
    set: (next) =>
      editor.editEntry(
        (entry) => withAttribute(entry, name, next),
        kind === 'text' ? name : undefined,
      ),
  };
  const choices = [...words, ...(name === 'hud' ? ['none'] : [])].map((word) => ({
    value: word,
    label: CHOICE_WORDS[`${name} ${word}`] ?? capital(word),
  }));
  if (kind === 'switch') return switchInput({ ...field, value: read ? '' : undefined });
  if (kind === 'words') return wordsInput(field, choices, read as string[] | undefined);
  if (kind === 'word') {
    const set = (word?: string): void =>
      field.set(word === words[0] && !ALWAYS_WRITTEN.test(name) ? undefined : word);
    return selectInput({ ...field, value: read as string | undefined, set }, choices);
  }
  if (/^(map|board|words)$/.test(name)) return linesInput(field, 4, 'grid');
  // A date from a link or a file may have a time too.
  return textInput(field, name === 'opens' && (!value || isDay(value)) ? 'date' : 'text');
}
