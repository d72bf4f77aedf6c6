import { css } from '../../platform/style-sheets.js';

export const roomStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    /* The game leaves room for the bar in the viewport. */
    --_above: 60px;
  }
  ::slotted(*) {
    flex: 1 1 auto;
    min-height: 0;
  }
  .frame {
    flex: none;
    margin-bottom: 6px;
  }
  .frame.awaited {
    visibility: hidden;
  }
  .frame.absent,
  .alone .light,
  .bar:not(.joined) .crowd {
    display: none;
  }
  .bar,
  .invitation,
  li,
  .option {
    display: flex;
    align-items: center;
  }
  .bar {
    gap: 8px;
    min-height: 54px;
    padding: 5px;
    padding-inline-start: 14px;
  }
  .bar p {
    flex: 1;
    min-width: 0;
    color: var(--_quiet);
    font-size: 0.9em;
    line-height: 1.2;
  }
  .bar button {
    max-width: 58%;
    line-height: 1.1;
  }
  .bar .invite {
    border-color: var(--_accent);
    font-weight: 700;
  }
  .bar [aria-busy='true'] svg,
  :is(.connecting, .waiting, .offline) .light {
    animation: pulse 0.8s infinite alternate;
  }
  .light {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: #d97706;
    forced-color-adjust: none;
  }
  .joined .light {
    background: #16a34a;
  }
  .problem .light {
    background: #dc2626;
  }
  .bar:is(.problem, .waiting, .offline) p {
    color: inherit;
  }
  .crowd {
    display: flex;
    padding-inline-start: 8px;
  }
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 30px;
    border: 2px solid var(--_background);
    border-radius: 50%;
    background: var(--_color);
    color: #fff;
    font-size: 13px;
    font-style: normal;
    font-weight: 750;
    forced-color-adjust: none;
  }
  .crowd .avatar {
    margin-inline-start: -8px;
  }
  @container (max-width: 400px) {
    .icon + .invite svg {
      display: none;
    }
    /* Beside the buttons, an error would have a word to a line. */
    .bar.problem {
      flex-wrap: wrap;
      justify-content: end;
    }
    .bar.problem p {
      flex-basis: 80%;
      padding-top: 4px;
    }
    .crowd .avatar:nth-child(n + 3) {
      display: none;
    }
  }
  form,
  label,
  .invitation > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  label {
    gap: 4px;
    font-weight: 600;
  }
  .note {
    padding: 0.6em 0.8em;
    border-inline-start: 4px solid var(--_accent);
    border-radius: 6px;
    background: var(--_tint);
    font-size: 0.9em;
  }
  .note.problem {
    border-color: #dc2626;
  }
  /* On a phone, the button that failed may be far down the dialog. */
  [role='alert'].note {
    position: sticky;
    top: 8px;
    z-index: 1;
    background: linear-gradient(var(--_tint) 0 0) var(--_background);
  }
  .invitation {
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px 14px;
  }
  .invitation > div {
    flex: 1 1 13em;
    gap: 6px;
  }
  ul {
    max-height: 14.5em;
    padding: 4px 0;
    overflow: auto;
    border-block: 1px solid var(--_line);
  }
  li {
    gap: 8px;
    min-height: 44px;
  }
  .managed li:first-child {
    padding-inline-end: 52px;
  }
  .away .avatar {
    filter: grayscale(1);
  }
  .who {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }
  .who bdi {
    font-weight: 650;
  }
  .option {
    gap: 10px;
    min-height: 44px;
    font-weight: 400;
    cursor: pointer;
  }
  .option input {
    flex: none;
    width: 22px;
    height: 22px;
    margin: 0 4px;
    accent-color: var(--_accent);
  }
  .own {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  :is(.actions, .own) > * {
    flex: 1 1 auto;
    padding: 0 0.6em;
    font-size: 0.92em;
  }
  .rooms {
    display: grid;
    gap: 6px;
    max-height: none;
    padding: 0;
    overflow: visible;
    border: 0;
  }
  .rooms .place {
    flex: 1;
    flex-direction: column;
    align-items: start;
    gap: 0;
    padding-block: 6px;
    text-align: start;
  }
  .place small {
    font-weight: 400;
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
`;
