/** The project as its players will find it: the whole of it, or the game that is being edited. */
import { html, nothing, type TemplateResult } from 'lit';
import { localDate } from '../../src/engine/seed.js';
import { attributeName } from '../../src/engine/field.js';
import { portOf } from '../../src/host/port.js';
import type {} from '../../src/series.js';
import type { Editor } from '../editor.js';
import { shownAt } from '../material/assets.js';
import { scheduleOf } from '../project/list-edits.js';
import { withAttribute, type Project } from '../project/project.js';
import { setupOf } from '../project/to-setup.js';
import type { Setup } from '../setup/setup.js';
import { createElement, treeOf, type Tree } from '../setup/tree.js';
import { loadLocale } from '../site-files.js';
import { chipsInput, textInput } from './inputs.js';
import { JOBS } from './jobs.js';

/** The preview waits for a gap in the typing. */
const TYPING_MS = 250;
/** The fields whose mistakes leave a game that plays. */
const PLAYS_DESPITE = /^(photo|fact|code|slot-.*)$/;

/** A save would bring back an old game in place of the one that the author has just asked for. */
function unsaved(tree: Tree | string): Tree | string {
  if (typeof tree === 'string') return tree;
  const instead = tree.tag.includes('-') && { storage: 'none', loading: undefined };
  // An id from a file must not take the place of one of the builder's.
  return {
    ...tree,
    attributes: { ...tree.attributes, ...instead, id: undefined },
    children: tree.children?.map(unsaved),
  };
}

export class Preview {
  readonly #stage = Object.assign(document.createElement('div'), { className: 'stage' });
  readonly #editor: Editor;
  /** What was last asked for, and what the stage has. */
  #asked: unknown[] = [];
  #shown = '';
  #timer?: number;
  /** The game whose fields were open when the author asked to see the whole. */
  #wholeFor?: number;
  /** The day whose end the author wants to see. */
  #day?: string;
  /** What the game says of itself that stops nothing, such as words too small for this screen. */
  #remark?: string;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get #isWhole(): boolean {
    const { at, project } = this.#editor;
    return project.games.length > 1 && (at === undefined || at === this.#wholeFor);
  }

  /** A calendar that has not begun would show only shut doors. */
  get #shownDay(): string | undefined {
    const { first } = scheduleOf(this.#editor.project);
    const hasDates =
      this.#isWhole && this.#editor.project.games.some(({ attributes }) => attributes.opens);
    return hasDates
      ? (this.#day ?? (first && first > localDate() ? first : localDate()))
      : undefined;
  }

  render(): TemplateResult {
    const editor = this.#editor;
    const { at, project } = editor;
    this.#follow([project, at, this.#isWhole, this.#day, editor.typingIn]);
    const scope = {
      name: 'preview-scope',
      label: 'Try',
      value: this.#isWhole ? 'whole' : 'one',
      set: (value?: string): void => {
        this.#wholeFor = value === 'whole' ? at : undefined;
        editor.select(at);
      },
    };
    const day = {
      name: 'preview-day',
      label: 'See it as it will be on',
      value: this.#shownDay,
      set: (value?: string): void => {
        this.#day = value ?? this.#day;
        if (value) editor.changed();
      },
    };
    const scopes = [
      { value: 'one', label: `${JOBS[project.job].unit} ${at! + 1}` },
      { value: 'whole', label: 'All of it' },
    ];
    return html`${this.#stage}
      ${this.#remark ? html`<p id="remark" class="doubt">${this.#remark}</p>` : nothing}
      <div class="row">
        ${project.games.length > 1 && at !== undefined ? chipsInput(scope, scopes) : nothing}
        ${day.value ? textInput(day, 'date') : nothing}
      </div>`;
  }

  #follow(asked: unknown[]): void {
    if (asked.every((value, at) => value === this.#asked[at])) return;
    const isTyping =
      this.#asked.length && document.activeElement?.matches('[type=text], [type=color], textarea');
    this.#asked = asked;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), isTyping ? TYPING_MS : 0);
  }

  #setup(project: Project): Setup {
    if (this.#isWhole) return setupOf(project, shownAt);
    const { 'ask-name': _askName, reward, title, ...extras } = project.extras;
    const own = project.games.length === 1 ? { ...extras, reward, title } : extras;
    return setupOf({ ...project, games: [project.games[this.#editor.at!]], extras: own }, shownAt);
  }

  #keyOf = (setup: Setup): string => JSON.stringify([unsaved(treeOf(setup)), this.#shownDay]);

  async #show(): Promise<void> {
    const mistakes = (await this.#editor.check()).filter(
      ({ at, field }) =>
        at !== undefined && (this.#isWhole || at === this.#editor.at) && !PLAYS_DESPITE.test(field),
    );
    if (mistakes.length) {
      const [mistake] = mistakes.filter((problem) => !this.#editor.isBeingTyped(problem));
      // The last game stays until the row is whole.
      if (!mistake && this.#shown) return;
      // The game would tell of it in the reference's words.
      this.#shown = '';
      const text = `You can try it once this is mended. ${(mistake ?? mistakes[0]).text}`;
      return this.#stage.replaceChildren(
        createElement({ tag: 'p', attributes: { class: 'waiting' }, children: [text] }),
      );
    }
    const setup = this.#setup(this.#editor.project);
    const key = this.#keyOf(setup);
    if (key === this.#shown) return;
    this.#shown = key;
    loadLocale(setup);
    const game = createElement(unsaved(treeOf(setup)) as Tree);
    game.addEventListener(
      'error',
      (event) => game.isConnected && this.#heard(event as unknown as CustomEvent),
    );
    portOf(game)?.add({ chose: (choices) => this.#adopt(choices) });
    this.#stage.replaceChildren(createElement({ tag: 'style', children: [setup.css ?? ''] }), game);
    if (this.#shownDay)
      this.#stage
        .querySelector('playtags-series')!
        .pretend(+new Date(`${this.#shownDay}T23:59:59`));
    this.#remark = undefined;
    this.#editor.changed();
  }

  /** What the author picks with the game's own slider or buttons is what they take away. */
  #adopt(choices: Record<string, unknown>): void {
    const editor = this.#editor;
    // The author's `choices` are for the player to pick from.
    const hasChoices = !!editor.project.games[editor.at!].attributes.choices;
    const picks = Object.entries(choices).filter(
      ([name]) => /^(mode|pace|course)$/.test(name) || !hasChoices,
    );
    if (!picks.length) return;
    editor.editEntry(
      (entry) =>
        picks.reduce(
          (next, [name, value]) =>
            withAttribute(next, attributeName(name), [value ?? []].flat().join(' ') || undefined),
          entry,
        ),
      'preview',
    );
    // The game stays, so that its slider does.
    this.#shown = this.#keyOf(this.#setup(editor.project));
  }

  #heard({ detail: { code, message } }: CustomEvent<{ code: string; message: string }>): void {
    // Any other refusal shows at its field.
    if (code !== 'image' && !message.startsWith('The words are too small')) return;
    this.#remark =
      code === 'image'
        ? 'A picture could not be loaded here.'
        : 'The words are too small to read on a screen of this size. Use fewer, or shorter ones.';
    this.#editor.changed();
  }
}
