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
  /* The pad has a strip of its own, under the field. */
  .stage:has(.pad) {
    --_pad: 124px;
  }
  .stage:has(.pad) .board {
    bottom: var(--_pad);
  }
  .stage:has(.pad) .sizer {
    min-height: 0;
    max-height: max(12em, 100svh - 6em - var(--_above, 0px) - var(--_asking, 0px) - var(--_pad));
    margin-bottom: var(--_pad);
  }
  .stage:has(.pad) .controls {
    display: none;
  }
  .pad {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid: 53px 53px / repeat(3, minmax(44px, 104px));
    place-content: center;
    gap: 6px;
    padding: 6px;
    background: var(--_background);
    direction: ltr;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .pad button {
    padding: 0;
    touch-action: none;
  }
  .pad [data-to='left'] {
    grid-area: 1 / 1 / span 2;
  }
  .pad [data-to='right'] {
    grid-area: 1 / 3 / span 2;
  }
  .pad svg {
    width: 30px;
    height: 30px;
  }
  /* On a screen that lies on its side, the strip is beside the field. */
  @media (orientation: landscape) {
    @container (min-width: 28em) {
      .stage:has(.pad) {
        --_pad: 0px;
      }
      .stage:has(.pad) :is(.board, .prompt) {
        right: 180px;
      }
      .pad {
        inset: 0 0 0 auto;
        grid-template-columns: repeat(3, 52px);
      }
    }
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
