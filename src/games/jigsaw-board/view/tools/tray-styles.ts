import { css } from '../../../../kit/view.js';

export const trayStyles = css`
  .trays {
    min-width: 0;
    margin-inline-end: auto;
    font-size: 0.875em;
  }
  .names {
    display: flex;
    flex: auto;
    gap: 2px;
    overflow: auto;
    scrollbar-width: none;
    white-space: nowrap;
  }
  .names::-webkit-scrollbar,
  .trays:not([data-crowded]) > .step {
    display: none;
  }
  .step:dir(rtl) svg {
    scale: -1 1;
  }
  .step,
  .pages {
    display: flex;
  }
  .pages {
    direction: ltr;
  }
  .trays button {
    max-width: none;
  }
  .names button .swatch {
    width: 1.1em;
    height: 1.1em;
    border-radius: 50%;
    stroke: none;
    box-shadow:
      0 0 0 1px var(--_background),
      0 0 0 2px var(--_line);
    forced-color-adjust: none;
  }
  .sideways > .trays {
    margin: 0;
  }
  .trays input {
    flex: none;
    width: min(7.5em, 30cqw);
    text-overflow: ellipsis;
    border: 0;
    border-radius: 0;
    background: none;
  }
`;
