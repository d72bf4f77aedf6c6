/** The author's `<template slot="reward">`, and its copy in the page. */
export class Reward {
  #stamped?: HTMLElement;
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get template(): HTMLTemplateElement | null {
    return this.#host.querySelector(':scope > template[slot=reward]');
  }

  show(isShown: boolean): void {
    const template = isShown && this.template;
    if (!template) {
      this.#stamped?.remove();
    } else if (!this.#stamped?.parentNode) {
      const page = this.#host.ownerDocument;
      // Frameworks put a template's children in the element itself, not in its content.
      const { childNodes } = template.content.hasChildNodes() ? template.content : template;
      this.#stamped = Object.assign(page.createElement('div'), { slot: 'reward' });
      this.#stamped.append(...Array.from(childNodes, (node) => page.importNode(node, true)));
      this.#host.append(this.#stamped);
    }
  }
}
