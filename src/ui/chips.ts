/** Named heaps of things, such as the jigsaw's trays, and the field that names a new one. */
import { html } from 'lit';
import type { Markup } from './markup.js';

interface Chip {
  name: string;
  count: number;
  /** What a screen reader calls it. */
  label: string;
  /** A CSS colour that stands for what it holds. */
  color?: string;
  pressed: boolean;
  run(): void;
}

export function chip({ name, count, label, color, pressed, run }: Chip): Markup {
  const swatch =
    color &&
    html`<svg class="swatch" viewBox="0 0 2 2" aria-hidden="true">
      <circle cx="1" cy="1" r="1" fill=${color} />
    </svg>`;
  return html`<button
    part="button"
    data-tray=${name}
    aria-label=${label}
    aria-pressed=${pressed}
    @click=${run}
  >
    ${swatch}<bdi .textContent=${name}></bdi>
    <small .textContent=${count}></small>
  </button>`;
}

export function nameField(
  label: string,
  hint: string,
  maxLength: number,
  enter: () => void,
): Markup {
  return html`<input
    maxlength=${maxLength}
    placeholder=${hint}
    aria-label=${label}
    @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Enter' && !isComposing && enter()}
  />`;
}
