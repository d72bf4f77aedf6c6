import { css } from '../../../kit/view.js';

export const snakeStyles = css`
  .frame {
    --_surface: var(--playtags-surface, #c5e096);
    --_margin: color-mix(in srgb, var(--_surface) 80%, #071c05);
  }
  .frame[data-dark] {
    --_surface: var(--playtags-surface, #24392f);
  }
  .frame[data-theme='classic'] {
    --_margin: var(--_surface);
  }
  .stage {
    background: var(--_margin);
  }
  /* The crash is seen first. */
  .result {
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
  .stage:has(.start, .result) .controls {
    visibility: var(--_ornament, hidden);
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
