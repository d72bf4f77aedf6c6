import { css } from 'lit';

/** The start and result screens, in every theme but `classic`. */
export const titleScreenStyles = css`
  .styled .card {
    box-shadow:
      0 1px 2px #0002,
      0 12px 40px #0004;
  }
  .styled :is(.start, .result) .card {
    width: 25em;
    padding: 1.1em;
  }
  .styled :is(.start, .result) .title {
    font-size: clamp(1.8em, 1.2em + 2.4cqw, 2.4em);
    font-weight: 850;
    letter-spacing: -0.025em;
    line-height: 1.1;
  }
  .styled header canvas {
    display: block;
    width: 100%;
    max-width: none;
    height: clamp(0px, 100cqh - 21em, 14em);
    margin-bottom: 0.3em;
    object-fit: contain;
  }
  .frame header .logo {
    display: block;
    width: 100%;
    height: clamp(2.5em, 22cqh, 10em);
    margin-bottom: 0.4em;
    object-fit: contain;
  }
  .frame .docked header .logo {
    height: clamp(2.5em, 15cqh, 6em);
  }
  .note {
    font-size: 0.9em;
    font-weight: 650;
  }
  .styled .card .primary {
    min-height: 52px;
    border-radius: calc(var(--_radius) * 2);
    box-shadow:
      inset 0 -4px #0003,
      inset 0 1px #fff4;
    font-size: 1.15em;
    font-weight: 800;
  }
  .styled .card .primary:hover {
    filter: brightness(1.07);
  }
  .styled .start .primary {
    flex-basis: 100%;
    font-size: 1.3em;
  }
  .styled .start .primary::before {
    content: '';
    width: 0.7em;
    height: 0.8em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }
  .styled .result .actions .icon {
    min-width: 52px;
    border-radius: calc(var(--_radius) * 2);
  }
  /* A picture of the author's must leave room for Play. */
  .start ::slotted(img) {
    max-width: 100%;
    max-height: clamp(3em, 20cqh, 8em);
    object-fit: contain;
  }
  .styled .result dl {
    gap: 6px;
    white-space: normal;
  }
  /* The value leads, so that the figures line up whatever their labels need. */
  .styled .result dl > div {
    display: flex;
    flex: 1 1 3em;
    flex-direction: column;
    min-width: min-content;
    padding: 0.45em 0.25em;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint);
    overflow-wrap: normal;
  }
  .styled .result :is(dt, .scale) {
    order: 1;
  }
  .styled .result dd {
    font-size: min(1.15em, 5cqw);
    font-weight: 800;
    white-space: nowrap;
  }
  dd.scale {
    display: none;
  }
  .styled .result dd.scale {
    display: block;
    color: var(--_quiet);
    font-size: 0.72em;
    font-weight: 400;
  }
  .badge {
    width: fit-content;
    margin: 0 auto 0.4em;
    font-size: 0.85em;
    font-weight: 800;
  }
  .styled .badge {
    padding: 0.25em 0.9em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: linear-gradient(#ffe27a, #ffc12e);
    color: #432b00;
    animation: pop 0.4s 1s backwards;
  }
  .stars {
    display: none;
  }
  .styled .stars {
    display: flex;
    align-items: end;
    justify-content: center;
    direction: ltr;
  }
  .stars svg {
    display: block;
    width: clamp(1.8em, 11cqh, 3em);
    height: auto;
    rotate: -14deg;
    stroke: var(--_quiet);
    stroke-width: 1;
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
    fill: #ffc933;
    stroke: #b87700;
    filter: drop-shadow(0 2px #b87700);
    animation: pop 0.35s var(--_delay, 0.6s) backwards;
  }
  @container (max-height: 20em) {
    .styled .result .card {
      gap: 0.45em 1em;
      padding-block: 0.7em;
    }
    .styled .result .title {
      font-size: 1.6em;
    }
  }
  /* In a low box the stars stand beside the title, and leave the room to a reward. */
  @container (max-height: 15em) {
    .styled .result header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 0.5em;
    }
    .styled .result .title {
      font-size: 1.4em;
    }
    .styled .stars i svg {
      width: 1.4em;
      margin: 0;
    }
    .styled .badge {
      margin: 0;
    }
    .frame .has-prize .result .actions {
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
