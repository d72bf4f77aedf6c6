import { css } from '../../platform/style-sheets.js';

export const controlStyles = css`
  button,
  [data-theme='classic'] .chips button {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: 44px;
    max-width: 100%;
    min-height: 44px;
    margin: 0;
    padding: 0 0.9em;
    border: 1px solid #0000;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint);
    color: inherit;
    font: inherit;
    font-weight: 550;
    cursor: pointer;
    touch-action: manipulation;
    transition: scale 0.1s;
  }
  button.icon {
    padding: 0;
    background: none;
  }
  button:active {
    scale: 0.95;
  }
  @media (hover: hover) {
    button:hover,
    [data-theme='classic'] .card .primary:hover {
      box-shadow: inset 0 0 0 99px var(--_tint);
    }
  }
  button.primary,
  button[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    forced-color-adjust: none;
  }
  button.primary {
    padding: 0 1.6em;
  }
  button[aria-disabled] {
    opacity: 0.35;
    box-shadow: none;
    cursor: default;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  textarea,
  input:not([type]) {
    min-height: 44px;
    padding: 0 0.7em;
    border: 1px solid var(--_quiet);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_tint);
    color: inherit;
    font: inherit;
    /* An iPhone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
  }
  ::placeholder {
    color: var(--_quiet);
  }
  dl,
  dd,
  p,
  ul {
    margin: 0;
  }
  dl {
    display: flex;
    min-width: 0;
    gap: 0 var(--_hud-gap);
    white-space: nowrap;
    line-height: 1.2;
  }
  dl > div {
    min-width: 2.4em;
  }
  dt {
    overflow: hidden;
    text-overflow: ellipsis;
    color: var(--_quiet);
    font-size: 0.72em;
  }
  dd {
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
  .title {
    font-size: 1.4em;
    font-weight: 750;
    line-height: 1.2;
  }
  .quiet,
  .copy,
  header p {
    color: var(--_quiet);
    font-size: 0.9em;
  }
  .stars svg {
    display: block;
    stroke: var(--_quiet);
    stroke-width: 1;
  }
  .earned svg {
    fill: #ffc933;
    stroke: #b87700;
  }
  .actions,
  .card,
  .card dl,
  .chips,
  .picks {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  /* A finger has no tooltip, so a button that is held shows its name. */
  @media (hover: none) {
    .icon[aria-label]:active::after {
      content: attr(aria-label);
      position: absolute;
      bottom: 130%;
      inset-inline-end: 0;
      z-index: 8;
      padding: 0.3em 0.7em;
      border-radius: 0.6em;
      background: var(--_text);
      color: var(--_background);
      font-size: 0.85em;
      white-space: nowrap;
      animation: fade 0.1s 0.35s backwards;
    }
    .hud .icon[aria-label]:active::after {
      inset-block: 130% auto;
    }
  }
`;
