import { css } from '../../platform/style-sheets.js';

export const styles = css`
  .sending {
    font-size: 0.9em;
    text-align: start;
  }
  .sending > * {
    display: block;
    width: 100%;
    margin-top: 0.3em;
    resize: none;
  }
  /* The player's row has their figures, and a name may be long. */
  .result .card:has(.own) dl {
    display: none;
  }
  .card:has(.standings) {
    --_title-size: 1.5em;
  }
  .standings {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
  .standings :is(td, th) {
    padding: 0.3em 0.45em;
    text-align: end;
    white-space: nowrap;
  }
  /* The name takes the room that is left, and gives way first. */
  .standings th {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    font-weight: 550;
    text-align: start !important;
    text-overflow: ellipsis;
  }
  .standings td:last-child,
  .standings .own th {
    font-weight: 750;
  }
  .standings .own {
    background: var(--_tint);
  }
`;
