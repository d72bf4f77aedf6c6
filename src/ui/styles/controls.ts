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
    position: relative;
    z-index: 1;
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
  .styled .hud dl {
    gap: 0 1em;
  }
  .styled .hud dd {
    font-size: 1.1em;
    font-weight: 800;
  }
  .gap {
    flex: 1;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  /* A finger has no tooltip, so a button that is held shows its name. */
  @media (hover: none) {
    button.icon[aria-label] {
      position: relative;
    }
    button.icon[aria-label]:active::after {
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
    .hud button.icon[aria-label]:active::after {
      inset-block: 130% auto;
    }
  }
  @media (forced-colors: active) {
    button.primary,
    button[aria-pressed='true'] {
      forced-color-adjust: none;
    }
  }
`;
