import { css } from '../../platform/style-sheets.js';

export const formStyles = css`
  .entry .form {
    display: grid;
    text-align: start;
  }
  /* The label is inside the box, so that a field is no higher than a finger needs. */
  .field {
    display: grid;
    padding-top: 0.2em;
    border: 1px solid var(--_quiet);
    border-radius: calc(var(--_radius) * 0.6);
    cursor: text;
  }
  .field > * {
    padding: 0 10px;
  }
  .field span {
    color: var(--_quiet);
    font-size: 0.78em;
    line-height: 1.2;
  }
  .entry .field input {
    width: 100%;
    height: 28px;
    border: 0;
    outline: 0;
    color: inherit;
    font: inherit;
    /* An iPhone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
    scroll-margin: 1.5em 0 0.5em;
  }
  .field:focus-within {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  .field:has([aria-invalid]) {
    border: 2px solid #e5484d;
  }
  .tick,
  .choice {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
  }
  .tick {
    font-size: 0.85em;
    line-height: 1.25;
    cursor: pointer;
  }
  .entry .tick input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 2px;
    accent-color: var(--_accent);
  }
  .tick a {
    color: inherit;
  }
  .choice :first-child {
    flex: 1;
  }
  /* The form is what to do now, so nothing lies over it. */
  .result .card:has(.form) > .actions {
    position: static;
  }
  .result .card:has(.form) {
    scroll-padding-bottom: 0;
  }
  /* A keyboard that opens must not fold away the field that it is for. */
  .card:has(.form :focus)::before,
  .card:has(.form :focus)::after {
    content: none;
  }
  .entry p:has(+ .form) {
    font-size: 0.9em;
    font-weight: 550;
  }
  details {
    font-size: 0.9em;
  }
  summary {
    padding-block: 0.8em;
    font-weight: 650;
    cursor: pointer;
  }
  details ul {
    margin-block: 0.3em 0.6em;
    overflow-wrap: anywhere;
  }
`;
