import { css } from '../../../kit/view.js';

export const tileStyles = css`
  .live .board {
    cursor: grab;
  }
  .live .board:active {
    cursor: grabbing;
  }
  .mark.picked {
    margin: -1px;
    border-color: #0000;
    outline: 3px solid var(--_accent);
    outline-offset: calc(var(--_unit) * 0.03);
    box-shadow: none;
  }
  /* The tile in hand is not lifted, so it has a ring. */
  [data-theme='classic'] .picked {
    margin: 0;
    border-color: var(--_accent);
    outline-offset: 2px;
    background: #fff3;
    box-shadow:
      0 0 0 2px var(--_on-accent),
      inset 0 0 0 2px var(--_on-accent);
  }
  .prompt {
    top: 1.5em;
  }
`;
