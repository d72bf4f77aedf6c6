/** The pieces that a view builds its overlay from, so that it needs no template language. */
import { html, nothing, render } from 'lit';

/** Something to show: an element, what these functions give, or a list of those. */
export type Markup = unknown;

interface Box {
  class: string;
  part?: string;
  /** Makes it a group with this name. */
  label?: string;
  onClick?(event: MouseEvent): void;
}

export function box({ class: name, part, label, onClick }: Box, ...children: Markup[]): Markup {
  return html`<div
    class=${name}
    part=${part ?? nothing}
    role=${label ? 'group' : nothing}
    aria-label=${label ?? nothing}
    @click=${onClick}
  >
    ${children}
  </div>`;
}

export function words(text: string): Markup {
  return html`<span .textContent=${text}></span>`;
}

/** A button for a screen reader alone. */
export function unseenButton(label: string, run: () => void, pressed?: boolean): Markup {
  return html`<button
    tabindex="-1"
    aria-pressed=${pressed ?? nothing}
    @click=${run}
    .textContent=${label}
  ></button>`;
}

/** Shows markup in an element of the view's own. */
export function fill(element: HTMLElement, markup: Markup): void {
  render(markup, element);
}
