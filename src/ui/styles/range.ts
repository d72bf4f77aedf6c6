import { css } from '../../platform/style-sheets.js';

/** For a puzzle's size slider, and for the replay bar. */
export const rangeStyles = css`
  [type='range'] {
    flex: 1;
    width: 7em;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--_accent);
    cursor: pointer;
  }
`;
