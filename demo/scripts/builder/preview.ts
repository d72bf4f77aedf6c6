/** The live game, and the log of its events. */
import { html, type TemplateResult } from 'lit';
import { EVENTS, createGameElement, type Setup } from '../setup.js';

const LOG_LENGTH = 40;

export class Preview {
  /** Why the game refused an attribute, by its name. */
  problems = new Map<string, string>();
  readonly #stage = Object.assign(document.createElement('div'), { className: 'stage' });
  readonly #log = Object.assign(document.createElement('div'), {
    className: 'events',
    tabIndex: 0,
  });
  readonly #changed: () => void;
  #shown = '';

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#log.setAttribute('role', 'group');
    this.#log.setAttribute('aria-label', 'Events, the latest first');
  }

  show(setup: Setup): void {
    // A save would bring back an old game in place of the one that the author has just asked for.
    const { 'storage-key': _key, ...attributes } = setup.attributes;
    const { title: _title, 'ask-name': _askName, ...extras } = setup.extras;
    const shown = JSON.stringify([setup.game, attributes, extras]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.problems = new Map();
    const game = createGameElement({ ...setup, attributes });
    for (const type of EVENTS.filter((type) => type !== 'statechange')) {
      game.addEventListener(type, (event) => game.isConnected && this.#heard(event as CustomEvent));
    }
    this.#log.replaceChildren();
    this.#stage.replaceChildren(game);
    this.#changed();
  }

  render(): TemplateResult {
    return html`<section class="preview" aria-label="Preview">${this.#stage}${this.#log}</section>`;
  }

  #heard({ type, detail }: CustomEvent): void {
    const entry = document.createElement('div');
    const json = JSON.stringify(detail, (key, value: unknown) => (key === 'record' ? '…' : value));
    entry.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${json}`);
    this.#log.prepend(entry);
    this.#log.children[LOG_LENGTH]?.remove();
    if (type !== 'error') return;
    const { code, message } = detail as { code: string; message: string };
    this.problems.set(code === 'image' ? code : message.split('=')[0], message);
    this.#changed();
  }
}
