import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';

export const REWARD = 'template[slot=reward]';
const STAMP = 'data-playtags-reward';

/** Puts a copy of the author's `<template slot="reward">` into the page, and takes it away. */
export class RewardStamp {
  #stamped?: HTMLElement;
  readonly #element: LitElement;
  readonly #isOwn: (descendant: Element) => boolean;

  /** `isOwn` leaves out the rewards of the games inside a wrapper. */
  constructor(element: LitElement, isOwn = (_: Element): boolean => true) {
    this.#element = element;
    this.#isOwn = isOwn;
    whileConnected(element, () => this.#removeCopies());
  }

  /** Markdown wraps a template that stands between blank lines in a paragraph. */
  get template(): HTMLTemplateElement | undefined {
    return this.#find<HTMLTemplateElement>(REWARD)[0];
  }

  show(isEarned: boolean): void {
    const template = isEarned && this.template;
    this.#removeCopies();
    if (!template) {
      this.#stamped?.remove();
    } else if (!this.#stamped?.parentNode) {
      const page = this.#element.ownerDocument;
      // Frameworks put a template's children in the element itself, not in its content.
      const { childNodes } = template.content.hasChildNodes() ? template.content : template;
      const stamped = Object.assign(page.createElement('div'), { slot: 'reward' });
      stamped.setAttribute(STAMP, '');
      // Only a running element defines this, so a copy of the page without the script shows nothing.
      stamped.style.visibility = 'var(--_reward, hidden)';
      stamped.append(...Array.from(childNodes, (node) => page.importNode(node, true)));
      this.#element.append((this.#stamped = stamped));
    }
  }

  #find<Found extends Element>(selector: string): Found[] {
    return [...this.#element.querySelectorAll<Found>(selector)].filter(this.#isOwn);
  }

  /** A page's cache, as in Turbo, or a clone may bring back what another element had stamped. */
  #removeCopies(): void {
    for (const copy of this.#find(`[${STAMP}]`)) if (copy !== this.#stamped) copy.remove();
  }
}
