import { html } from 'lit';
import { DIRECTIONS, type Direction } from '../engine/grid.js';
import { icon } from './icons.js';
import type { Markup } from './markup.js';

const ARROWS: Record<Direction, string> = {
  up: 'M5 15l7-7 7 7',
  right: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  left: 'M15 5l-7 7 7 7',
};

/** Four buttons that steer as they go down, since a click comes too late. They never take the focus. */
export function directionPad(
  label: string,
  labelOf: (to: Direction) => string,
  steer: (to: Direction) => void,
): Markup {
  const arrow = (to: Direction): Markup =>
    html`<button
      part="button"
      tabindex="-1"
      data-to=${to}
      aria-label=${labelOf(to)}
      @pointerdown=${() => steer(to)}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${({ detail, pointerType }: PointerEvent) => detail || pointerType || steer(to)}
    >
      ${icon(ARROWS[to])}
    </button>`;
  return html`<div class="pad" part="pad" role="group" aria-label=${label}>
    ${DIRECTIONS.map(arrow)}
  </div>`;
}
