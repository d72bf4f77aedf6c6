import { css } from '../../../kit/view.js';

export const tileStyles = css`
  .live .board {
    cursor: grab;
  }
  .live .board:active {
    cursor: grabbing;
  }
  .mark.picked {
    background: #fff3;
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }
  .styled .mark.picked {
    margin: -1px;
    border-color: #0000;
    background: none;
    box-shadow: none;
    outline-offset: calc(var(--_unit) * 0.03);
  }
  .overlay .prompt {
    top: 1.5em;
    pointer-events: none;
  }
`;
