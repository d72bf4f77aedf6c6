import { css } from '../../platform/style-sheets.js';

/** The start and result screens. */
export const titleScreenStyles = css`
  :is(.start, .result) .card {
    width: var(--_card-width, 25em);
    padding: var(--_emphasis, 1.1em);
  }
  :is(.start, .result) .title {
    font-size: var(--_title-size);
    font-weight: var(--_title-weight);
    letter-spacing: var(--_ornament, -0.025em);
    line-height: var(--_title-line-height);
  }
  header canvas {
    display: block;
    width: 100%;
    height: clamp(0px, 100cqh - 21em, 14em);
    margin-bottom: 0.3em;
    object-fit: contain;
  }
  header .logo {
    height: clamp(2.5em, 22cqh, 10em);
    margin-bottom: 0.4em;
  }
  .note {
    font-size: 0.9em;
    font-weight: 650;
  }
  .start .primary {
    flex-basis: var(--_ornament, 100%);
    font-size: var(--_emphasis, 1.3em);
  }
  .start .primary::before {
    content: var(--_ornament, '');
    width: 0.7em;
    height: 0.8em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }
  .result .icon {
    min-width: var(--_primary-size);
    border-radius: var(--_primary-radius);
  }
  /* A picture of the author's must leave room for Play. */
  .start ::slotted(img) {
    max-width: 100%;
    max-height: clamp(3em, 20cqh, 8em);
    object-fit: contain;
  }
  /* In classic, the start card is a band across the board. */
  [data-theme='classic'] .start .card {
    flex: 1;
    max-width: none;
    margin: auto -10px;
    background: #0006;
    -webkit-backdrop-filter: brightness(0.6);
    backdrop-filter: brightness(0.6);
    box-shadow: none;
    color: #fff;
    --_quiet: #fff;
    --_tint: #0006;
    --_accent: #fff;
    --_on-accent: #000;
  }
  [data-theme='classic'] .start .card::before {
    background: #222;
  }
  [data-theme='classic'] .start .card > :not(header) {
    position: static;
    flex: 0 1 auto;
    background: none;
    box-shadow: none;
  }
  .result dl > div {
    display: flex;
    flex: 1 1 var(--_figure-width, 3em);
    flex-direction: column;
    min-width: min-content;
    padding: 0.45em 0.25em;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint);
    white-space: normal;
    overflow-wrap: normal;
  }
  /* The value leads, so that the figures line up whatever their labels need. */
  .result dd {
    order: -1;
    font-size: min(1.15em, 5cqw);
    font-weight: var(--_bold);
    white-space: nowrap;
  }
  .result .scale {
    display: var(--_ornament, block);
    order: 0;
    color: var(--_quiet);
    font-size: 0.72em;
    font-weight: 400;
  }
  /* In classic, the figures are a plain list. */
  [data-theme='classic'] .result dl > div {
    all: revert;
    box-sizing: border-box;
    min-width: 2.4em;
  }
  .badge {
    width: fit-content;
    margin: 0 auto 0.4em;
    padding: var(--_ornament, 0.25em 0.9em);
    border: var(--_ornament, 1px solid #0000);
    border-radius: var(--_ornament, 1em);
    background: var(--_ornament, linear-gradient(#ffe27a, #ffc12e));
    color: var(--_ornament, #432b00);
    font-size: 0.85em;
    font-weight: 800;
    animation: var(--_ornament, pop 0.4s 1s backwards);
  }
  .stars {
    display: var(--_ornament, flex);
    align-items: end;
    justify-content: center;
    direction: ltr;
  }
  .stars svg {
    width: clamp(1.8em, 11cqh, 3em);
    height: auto;
    rotate: -14deg;
  }
  .stars :nth-child(2) svg {
    width: clamp(2.3em, 14cqh, 3.9em);
    margin-bottom: 0.2em;
    rotate: none;
    --_delay: 0.78s;
  }
  .stars :nth-child(3) svg {
    rotate: 14deg;
    --_delay: 0.96s;
  }
  .earned svg {
    filter: drop-shadow(0 2px #b87700);
    animation: pop 0.35s var(--_delay, 0.6s) backwards;
  }
  /* Where a card lacks room, its heading gives way to the author's words: see card-fit.ts. */
  .stage .screen:is(.start, .result, .pause) .card[data-tight] {
    --_title-size: 1.4em;
    --_primary-size: 44px;
    row-gap: 0.45em;
    padding-block: 0.7em;
  }
  [data-tight] ::slotted(*) {
    margin-block: 0;
  }
  .result [data-tight] header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
  }
  .result [data-tight] header p {
    flex-basis: 100%;
  }
  [data-tight] .stars i svg,
  [data-tight] .badge {
    margin: 0;
  }
  [data-tight] .stars i svg {
    width: 1.5em;
  }
  .result [data-tight] dl {
    gap: 4px;
    --_figure-width: 2em;
  }
  .result [data-tight] canvas {
    display: none;
  }
  /* In a box this low the buttons would leave a reward no room. */
  @container (max-height: 13.5em) {
    .has-prize .result .actions {
      position: static;
    }
  }
  @keyframes pop {
    0% {
      scale: 0;
    }
    65% {
      scale: 1.25;
    }
  }
`;
