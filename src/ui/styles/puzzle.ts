import { css } from '../../platform/style-sheets.js';
import { rangeStyles } from './range.js';

// The picture is the hero: the start and result cards dock beside it or below it. See dock.ts.
const layoutStyles = css`
  /* As playtags.css places the photo, so that it does not move. */
  .poster {
    display: block;
    position: absolute;
    inset: 0;
    font-size: 0;
    pointer-events: none;
  }
  .poster::slotted(*) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .count {
    position: absolute;
    inset-block-start: 2px;
    inset-inline-start: 24px;
    min-width: 16px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 11px;
    line-height: 16px;
  }
  .docked .board {
    transition: transform 0.4s;
  }
  .docked:has(.result) .board {
    transition-delay: 0.4s;
  }
  .docked .screen {
    padding: 0;
  }
  .docked .card {
    width: 100%;
    max-height: min(100%, var(--_room, 100%));
    margin-bottom: 0;
    padding: 0.8em max(1em, 50% - 22em) 1em;
    gap: 0.6em 1em;
    border-radius: 0;
    box-shadow: 0 -1px var(--_line);
  }
  .docked .logo {
    height: clamp(2.5em, 15cqh, 6em);
  }
  .docked .card ::slotted(*) {
    margin-block: 0.2em;
  }
  /* A wide card below the board takes two columns, and so less height. */
  @container (min-width: 32em) {
    .docked:not([data-beside]) .card > :where(:not(.start header)) {
      flex-basis: 45%;
    }
  }
  .docked[data-beside] .card {
    align-content: center;
    align-content: safe center;
    width: var(--_side);
    height: 100%;
    max-height: none;
    margin-inline-end: 0;
    padding: 0.8em 1.1em;
    gap: clamp(0.4em, 2.6cqh, 1.2em);
    box-shadow: 0 0 0 1px var(--_line);
    font-size: clamp(1em, min(1.5cqw, 2.8cqh), 1.2em);
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  /* This wide, two lines do in any language. */
  .offers .labelled {
    flex: 1 1 14em;
    gap: 0.4em;
    padding: 0 0.3em;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .slider {
    display: flex;
    min-width: 0;
    align-items: center;
    gap: 0.7em;
    padding: var(--_ornament, 0.3em 0.9em 0.3em 0.5em);
    border-radius: var(--_ornament, var(--_radius));
    background: var(--_ornament, var(--_tint));
    font-size: 0.9em;
    overflow-wrap: normal;
    text-align: start;
  }
  .slider > span {
    display: none;
  }
  .slider bdi {
    min-width: 5.6em;
    order: -1;
    white-space: nowrap;
  }
  .slider svg {
    order: -2;
  }
  /* In classic, the slider has its name in place of a picture. */
  [data-theme='classic'] .slider > span {
    display: block;
  }
  [data-theme='classic'] .slider bdi {
    min-width: 3.6em;
    order: 0;
  }
  [data-theme='classic'] .start .card > .slider {
    padding-inline: 0.6em;
    background: var(--_tint);
  }
  .backdrop,
  .peek {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .peek {
    padding: 10px;
    background: #000a;
    object-fit: contain;
    cursor: zoom-out;
  }
`;

export const puzzleStyles = rangeStyles + layoutStyles;
