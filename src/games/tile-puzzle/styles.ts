import { css } from 'lit';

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
  .overlay .prompt {
    top: 1.5em;
    pointer-events: none;
  }
`;
