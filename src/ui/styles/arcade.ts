import { css } from 'lit';

export const arcadeStyles = css`
  .count {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    margin: auto;
    border-radius: 50%;
    background: var(--_text);
    color: var(--_background);
    forced-color-adjust: none;
    font-size: 2.5em;
    font-weight: 750;
    opacity: 0.85;
  }
  .overlay .count,
  .overlay .prompt {
    pointer-events: none;
  }
  .start .card:has(.chips) {
    width: 24em;
  }
  .styled :is(.start, .result) {
    background: radial-gradient(#141e4614, #141e4647);
  }
  /* The title has its own picture of the game, so the board only sets the scene. */
  .styled .stage:has(.start) .board {
    filter: blur(5px);
  }
  .styled .result {
    animation: fade 0.3s 0.5s backwards;
  }
  .frame:not(.styled) .result header canvas {
    display: none;
  }
  .styled .result header canvas {
    height: clamp(0px, 100cqh - 24em, 7em);
  }
  .styled .result dl {
    flex-wrap: wrap;
  }
  /* The score is what an arcade game is about. */
  .styled .result dl > :first-child:not(:has(+ [data-word='score'])) {
    flex-basis: 100%;
    padding: 0;
    background: none;
  }
  .styled .result dl > :first-child:not(:has(+ [data-word='score'])) dd:not(.scale) {
    font-size: clamp(1.6em, 11cqh, 3.2em);
    line-height: 1;
  }
  .styled .result dl > :nth-child(2):last-child {
    background: none;
  }
  .styled .start .card:has(.sizes) header canvas {
    height: clamp(0px, 100cqh - 23.5em, 14em);
  }
  /* With width to spare, the choices stand beside the title, and all of them show. */
  @container (min-width: 38em) {
    .styled .start .card:has(.picks) {
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      grid-template-rows: auto auto auto 1fr;
      width: min(56em, 100%);
      gap: 0.6em 1.4em;
    }
    .styled .start .card:has(.picks) > *,
    .styled .start .card ::slotted(*) {
      grid-column: 1;
    }
    .styled .start .card:has(.picks) > header {
      align-self: end;
    }
    .styled .start .card:has(.picks) > .actions {
      grid-row: 4;
      align-self: start;
    }
    .styled .start .card:has(.picks) > .picks {
      grid-area: 1 / 2 / span 4;
      max-height: calc(100cqh - 2.4em);
      overflow: auto;
      align-self: center;
    }
    .styled .start .card:has(.picks) header canvas {
      height: clamp(0px, 100cqh - 12em, 14em);
    }
    .styled .start .modes {
      flex-wrap: wrap;
      overflow: visible;
      --_fade: none !important;
    }
  }
  /* A low card has room for one row of modes, which scrolls sideways as on a phone. */
  @container (min-width: 38em) and (max-height: 20em) {
    .styled .start .sizes + .modes {
      flex-wrap: nowrap;
      overflow: auto;
    }
  }
  @container (min-width: 64em) and (min-height: 40em) {
    .styled :is(.start, .result) .card {
      font-size: 1.125em;
    }
  }
`;
