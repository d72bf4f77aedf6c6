/** Joins an input to its place in the project. */
import { html, nothing } from 'lit';
import type { Editor } from '../editor.js';
import { withValue, type Entry } from '../project/project.js';
import type { Extra } from '../setup/setup.js';
import type { Field } from './inputs.js';
import { JOBS } from './jobs.js';
import { EXTRA_WORDS, type Words } from './words.js';

export const entryOf = (editor: Editor): Entry => editor.project.games[editor.at!];

/** The job's own words for the field win over `usual`. */
export function described(editor: Editor, name: string, usual: Words): Omit<Field, 'set'> {
  const [label, help, example] = JOBS[editor.project.job].words?.[name] ?? usual;
  return { name, label, help, example, problem: editor.problemIn(name) };
}

/** `isTyped` makes a run of changes one step to undo. */
export function extraField(editor: Editor, name: Extra, isTyped = true): Field {
  const set = (value?: string): void => {
    const { project } = editor;
    editor.edit(
      { ...project, extras: withValue(project.extras, name, value) },
      isTyped ? name : undefined,
    );
  };
  return { ...described(editor, name, EXTRA_WORDS[name]), value: editor.project.extras[name], set };
}

/** A button that makes the same change to every game, while there is one that it would change. */
export function forAllButton(editor: Editor, change: (entry: Entry) => Entry): unknown {
  const { project } = editor;
  const games = project.games.map(change);
  const gist = ({ game, attributes, slotted }: Entry): string =>
    JSON.stringify([
      game,
      Object.entries(attributes).sort(),
      slotted.map(({ slot, alt, asset }) => [slot, alt, asset.name]),
    ]);
  const count = games.filter((entry, at) => gist(entry) !== gist(project.games[at])).length;
  const run = (): void => {
    editor.edit({ ...project, games });
    editor.tellDone(`Changed ${count} more.`);
  };
  const label = `Use for every ${JOBS[project.job].unit.toLowerCase()}`;
  return count ? html`<button class="link for-all" @click=${run}>${label}</button>` : nothing;
}
