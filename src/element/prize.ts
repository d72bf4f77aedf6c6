import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';

type Host = HTMLElement & { name: string | null; required: boolean };

export function isEarned(game?: Game<GameTypes>): boolean {
  return game?.phase === 'solved' && !game.assisted;
}

/** What a win is worth to the page: the reward that it stamps, and the form that it lets through. */
export class Prize {
  readonly internals: ElementInternals;
  #reward?: HTMLElement;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.internals = host.attachInternals();
  }

  get exists(): boolean {
    return this.#host.required || !!this.#template;
  }

  get #template(): HTMLTemplateElement | null {
    return this.#host.querySelector(':scope > template[slot=reward]');
  }

  showReward(isShown: boolean): void {
    const template = isShown && this.#template;
    if (!template) {
      this.#reward?.remove();
      this.#reward = undefined;
    } else if (!this.#reward?.parentNode) {
      const page = this.#host.ownerDocument;
      // Frameworks put a template's children in the element itself, not in its content.
      const { childNodes } = template.content.hasChildNodes() ? template.content : template;
      this.#reward = Object.assign(page.createElement('div'), { slot: 'reward' });
      this.#reward.append(...Array.from(childNodes, (node) => page.importNode(node, true)));
      this.#host.append(this.#reward);
    }
  }

  /** `line` is asked for only where a form would send it. */
  updateForm(
    game: Game<GameTypes> | undefined,
    line: () => string,
    missing: string,
    anchor: HTMLElement,
  ): void {
    const { internals } = this;
    const { name, required } = this.#host;
    let data: FormData | null = null;
    if (name && game && internals.form) {
      data = new FormData();
      data.append(name, line());
      data.append(`${name}-record`, game.serialize());
    }
    internals.setFormValue(data);
    const valueMissing = required && !isEarned(game);
    internals.setValidity({ valueMissing }, missing, anchor.isConnected ? anchor : undefined);
  }
}
