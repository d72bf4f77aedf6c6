import { css } from 'lit';

// The picture is the hero: the start and result cards dock beside it or below it. See dock.ts.
export const puzzleStyles = css`
  .docked .board {
    transition: transform 0.4s;
  }
  .docked:has(.result) .board {
    transition-delay: 0.4s;
  }
  .docked .screen {
    padding: 0;
  }
  .frame .docked .screen .card {
    width: 100%;
    max-height: min(100%, var(--_room, 100%));
    margin-bottom: 0;
    padding: 0.8em max(1em, 50% - 22em) 1em;
    gap: 0.6em 1em;
    border-radius: 0;
    box-shadow: 0 -1px var(--_line);
  }
  .docked .card ::slotted(*) {
    margin-block: 0.2em;
  }
  /* A wide card below the board takes two columns, and so less height. */
  @container (min-width: 32em) {
    .docked:not([data-beside]) .card > * {
      flex-basis: 45%;
    }
    .docked:not([data-beside]) .start .card > header {
      flex-basis: 100%;
    }
  }
  .frame .docked[data-beside] .screen .card {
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
  .start .actions .labelled {
    flex: 1 1 9em;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .drop {
    position: absolute;
    inset: 8px;
    z-index: 8;
    display: grid;
    place-content: center;
    border: 3px dashed var(--_accent);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_background) 90%, #0000);
    font-size: 1.4em;
    font-weight: 750;
    pointer-events: none;
  }
  .peek {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 10px;
    background: #000a;
    object-fit: contain;
    cursor: zoom-out;
  }
`;
