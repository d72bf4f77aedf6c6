import { css } from 'lit';

export const arcadeStyles = css`
  .count {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    margin: auto;
    border-radius: 50%;
    background: var(--_text);
    color: var(--_background);
    forced-color-adjust: none;
    font-size: 2.5em;
    font-weight: 750;
    opacity: 0.85;
  }
  .overlay .count,
  .overlay .prompt {
    pointer-events: none;
  }
  .start .card:has(.chips) {
    width: 24em;
  }
`;
