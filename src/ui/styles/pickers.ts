import { css } from '../../platform/style-sheets.js';

/** What all pickers share. The slider is in puzzle.ts, and the modes are in arcade.ts. */
export const pickerStyles = css`
  /* The line is the button's description, and no part of its name. */
  small::after {
    content: attr(data-line);
  }
  :is(.chips, .picks) {
    min-width: 0;
  }
  :is(.chips, .slider) b {
    font-weight: 650;
  }
  :is(.chips, .slider) small {
    display: var(--_ornament, block);
    color: var(--_quiet);
    font-size: 0.86em;
    font-weight: 400;
    line-height: 1.2;
  }
  :is(.chips, .slider) svg {
    display: var(--_ornament, block);
    width: 38px;
    height: 38px;
    padding: 6px;
    border-radius: min(var(--_radius), 11px);
    background: var(--_accent);
    color: var(--_on-accent);
    stroke-width: 1.4;
  }
  .chips button {
    display: grid;
    align-content: center;
    justify-content: start;
    gap: 0 0.6em;
    padding: 0.4em 0.55em;
    border: 2px solid #0000;
    border-radius: var(--_radius);
    background: var(--_tint);
    color: inherit;
    font-size: 0.85em;
    line-height: 1.2;
    overflow-wrap: break-word;
    text-align: start;
  }
  .chips [aria-pressed='true'] {
    border-color: var(--_accent);
  }
  /* A tick, so that nothing is told by colour alone. */
  .chips [aria-pressed='true']::after {
    content: var(--_ornament, '');
    position: absolute;
    top: 5px;
    inset-inline-end: 8px;
    width: 5px;
    height: 10px;
    border: solid var(--_accent);
    border-width: 0 2.5px 2.5px 0;
    rotate: 45deg;
  }
  .sizes button {
    flex: 1 1 5.2em;
    justify-content: center;
    justify-items: center;
    gap: 0.15em;
    text-align: center;
  }
  .sizes :not([aria-pressed='true']) svg {
    background: none;
    color: inherit;
  }
  .card:has(.chips, .slider) {
    width: var(--_card-width, 24em);
  }
  /* In classic they are plain buttons: see the first rule in controls.ts. */
  [data-theme='classic'] .chips button {
    padding: 0 0.7em;
    font-size: 0.85em;
    overflow-wrap: inherit;
    text-align: center;
  }
  [data-theme='classic'] .chips [aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    text-decoration: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 4px;
  }
`;
