import { css } from 'lit';

// The picture is the hero: the start and result cards dock below it, and the board makes room.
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
  .docked .card {
    width: 100%;
    margin-bottom: 0;
    padding: 0.7em 1em;
    gap: 0.4em 1.2em;
    border-radius: 0;
    box-shadow: 0 -1px var(--_line);
  }
  .docked .card > * {
    flex: 1 1 auto;
  }
  .docked .card > header {
    text-align: start;
    flex: 99 1 7em;
  }
  .docked .title {
    font-size: 1.2em;
  }
  .docked .card > .slider {
    flex-basis: clamp(11em, 36cqw, 20em);
  }
  @container (max-width: 32em) {
    .docked .start .card > header {
      flex-basis: 100%;
    }
  }
  .docked .card > .actions {
    flex-wrap: nowrap;
  }
  .docked .card ::slotted(*) {
    margin-block: 0.2em;
    text-align: start;
  }
  /* Where the card is one line, the author's content takes a second. */
  @container (min-width: 32em) {
    .docked .card ::slotted(*) {
      order: 1;
    }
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
