import { css } from 'lit';

export const controlStyles = css`
  button {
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
    border: 1px solid transparent;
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
    button:hover {
      box-shadow: inset 0 0 0 99px var(--_tint);
    }
  }
  button.primary,
  button[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  button.primary {
    padding: 0 1.6em;
    font-weight: 650;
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
  input[type='range'] {
    flex: 1;
    width: 7em;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--_accent);
    cursor: pointer;
  }
  dl,
  dd,
  p {
    margin: 0;
  }
  dl {
    display: flex;
    min-width: 0;
    gap: 0 0.8em;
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
  .hud {
    display: flex;
    flex: none;
    align-items: center;
    height: max(52px, 2.6em);
    padding: 0 4px;
    -webkit-user-select: none;
    user-select: none;
  }
  .hud dl {
    margin-inline-start: 10px;
  }
  .gap {
    flex: 1;
  }
  .slider {
    display: flex;
    flex: 1 1 14em;
    min-width: 0;
    align-items: center;
    gap: 0.7em;
    font-size: 0.9em;
    overflow-wrap: normal;
  }
  .slider bdi {
    min-width: 3.6em;
    font-weight: 650;
    white-space: nowrap;
  }
  .chips,
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .chips button {
    padding: 0 0.7em;
    font-size: 0.85em;
  }
  .chips [aria-pressed='true'] {
    text-decoration: underline 2px;
    text-underline-offset: 4px;
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      forced-color-adjust: none;
    }
  }
`;
