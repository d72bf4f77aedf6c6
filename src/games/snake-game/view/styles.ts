import { css } from '../../../kit/view.js';

export const snakeStyles = css`
  .frame:where(:not([data-theme='classic'])) {
    --_surface: var(--playtags-surface, #c5e096);
  }
  .frame[data-dark] {
    --_surface: var(--playtags-surface, #24392f);
  }
  .frame:not([data-theme='classic']) .stage {
    background: color-mix(in srgb, var(--_surface) 80%, #071c05);
  }
  /* The crash is seen first. */
  .styled .screen.result {
    animation-delay: 0.7s;
  }
  .stage:has(.controls) .board {
    bottom: 1.75em;
  }
  .controls {
    position: absolute;
    inset: auto 0 0;
    padding: 0.4em 0.5em;
    min-height: 2.15em;
    background: var(--_background);
    color: var(--_quiet);
    font-size: 0.8125em;
    text-align: center;
    /* A second line would cover the board. The help says it all. */
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .styled .stage:has(.start, .result) .controls {
    visibility: hidden;
  }
  .controls :last-child {
    display: none;
  }
  @media (pointer: coarse) {
    .controls :first-child {
      display: none;
    }
    .controls :last-child {
      display: inline;
    }
  }
`;
