/** The live game, and the log of its events. */
import { html, nothing, type TemplateResult } from 'lit';
import { attributeName } from '../../../src/engine/field.js';
import type {} from '../../../src/series.js';
import { portOf } from '../../../src/host/port.js';
import { EVENTS, type Setup } from '../setup.js';
import { loadLocale } from '../site-files.js';
import { createElement, treeOf, type Tree } from '../tree.js';
import type { Draft } from './draft.js';
import { textInput } from './form.js';

const LOG_LENGTH = 40;

/** A save would bring back an old game in place of the one that the author has just asked for. */
function unsaved({ attributes, children, ...tree }: Tree): Tree {
  const instead = tree.tag.includes('-') && { storage: 'none', loading: undefined };
  return { ...tree, attributes: { ...attributes, ...instead }, children: children?.map(unsaved) };
}

export class Preview {
  /** Why the game refused an attribute, by its name. */
  problems = new Map<string, string>();
  /** Why the words cannot be read here. The author's own page may have more room, so it stops nothing. */
  wordsWarning?: string;
  /** Whether it shows the whole series, and not the game that is being edited. */
  isWhole = false;
  readonly #stage = Object.assign(document.createElement('div'), { className: 'stage' });
  readonly #log = Object.assign(document.createElement('div'), {
    className: 'events',
    tabIndex: 0,
  });
  readonly #draft: Draft;
  readonly #changed: () => void;
  readonly #edited: () => void;
  #shown = '';
  /** The day whose end the author wants to see, or empty for now. */
  #date = '';

  /** `edited` is called when the author has changed the draft in the game itself. */
  constructor(draft: Draft, changed: () => void, edited: () => void) {
    this.#draft = draft;
    this.#changed = changed;
    this.#edited = edited;
    this.#log.setAttribute('role', 'group');
    this.#log.setAttribute('aria-label', 'Events, the latest first');
  }

  /** Why an attribute is refused, if one is. */
  get fault(): string | undefined {
    return [...this.problems].find(([name]) => name !== 'image')?.[1];
  }

  show(): void {
    const tree = this.#tree();
    if (JSON.stringify(tree) === this.#shown) return;
    this.#shown = JSON.stringify(tree);
    this.problems = new Map();
    this.wordsWarning = undefined;
    loadLocale(this.#draft.setup);
    const game = createElement(tree);
    for (const type of [...EVENTS, 'step', 'complete'].filter((type) => type !== 'statechange')) {
      game.addEventListener(type, (event) => game.isConnected && this.#heard(event as CustomEvent));
    }
    portOf(game)?.add({ chose: (choices) => this.#adopt(choices) });
    this.#log.replaceChildren();
    this.#stage.replaceChildren(game);
    this.#pretend();
    this.#changed();
  }

  render(): TemplateResult {
    const toggle = (): void => {
      this.isWhole = !this.isWhole;
      this.show();
    };
    const label = this.isWhole ? 'Show only this game' : 'Try the whole series';
    return html`<div class="beside">
      <section class="preview" aria-label="Preview">
        ${this.#stage}
        ${this.#draft.isSeries ? html`<button id="whole" class="button" @click=${toggle}>${label}</button>` : nothing}
        ${this.#draft.hasDates ? this.#dateField() : nothing} ${this.#log}
      </section>
    </div>`;
  }

  #dateField(): TemplateResult {
    const set = (value = ''): void => {
      this.#date = value;
      this.isWhole = true;
      // Afresh, as a visitor would find it on that day.
      this.#shown = '';
      this.show();
    };
    return textInput(
      { name: 'preview-date', label: 'See it as it will be on', value: this.#date, set },
      '',
      'date',
    );
  }

  #pretend(): void {
    const series = this.#stage.querySelector('playtags-series');
    if (this.#date) series?.pretend(+new Date(`${this.#date}T23:59:59`));
  }

  #tree(): Tree {
    const draft = this.#draft;
    const whole = draft.toSetup(({ data }) => data);
    if (!draft.isSeries || this.isWhole) return unsaved(treeOf(whole));
    const { reward: _reward, ...extras } = draft.extras;
    const alone: Setup = { ...draft.entry.toSetup(({ data }) => data), extras };
    return unsaved(treeOf(alone));
  }

  /** What the author picks with the game's own slider or buttons is what they take away. */
  #adopt(choices: Record<string, unknown>): void {
    const { entry } = this.#draft;
    // The author's `choices` are for the player to pick from.
    const picks = Object.entries(choices).filter(
      ([name]) => /^(mode|pace|course)$/.test(name) || !entry.read('choices'),
    );
    if (!picks.length) return;
    for (const [name, value] of picks)
      entry.set(attributeName(name), [value ?? []].flat().join(' ') || undefined);
    // The game stays, so that its slider does.
    this.#shown = JSON.stringify(this.#tree());
    this.#edited();
  }

  #heard({ type, detail }: CustomEvent): void {
    const entry = document.createElement('div');
    const json = JSON.stringify(detail, (key, value: unknown) => (key === 'record' ? '…' : value));
    entry.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${json}`);
    this.#log.prepend(entry);
    this.#log.children[LOG_LENGTH]?.remove();
    if (type !== 'error') return;
    const { code, message } = detail as { code: string; message: string };
    if (message.startsWith('The words are too small')) this.wordsWarning = message;
    else this.problems.set(code === 'attribute' ? message.split('=')[0] : 'image', message);
    this.#changed();
  }
}
