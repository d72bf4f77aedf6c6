import { css } from '../../../platform/style-sheets.js';

/** The screens that ask for a code or a name, and the clues. */
export const askStyles = css`
  .ask {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    width: 100%;
    max-width: 26em;
    margin: 0.4em auto 0.8em;
    outline: 0 !important;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .who {
    margin-block: auto;
    text-align: center;
  }
  .emblem {
    display: flex;
    justify-self: center;
    padding: 14px;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    forced-color-adjust: none;
  }
  .emblem svg {
    width: 32px;
    height: 32px;
  }
  .prompt {
    font-size: 1.25em;
    font-weight: 750;
    line-height: 1.25;
    white-space: pre-line;
  }
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .entry input {
    flex: 9 1 8em;
    min-width: 0;
    font-weight: 650;
  }
  .entry button {
    flex: 1 1 auto;
  }
  .ask [role='alert'] {
    min-height: 1.35em;
  }
  .overview .title.small {
    margin-bottom: 0.4em;
    font-size: 1.1em;
  }
  .clues {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    align-items: start;
    gap: 10px;
    padding: 0;
  }
  .clue {
    display: block;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    background: color-mix(in srgb, var(--_text) 3%, #0000);
    overflow-wrap: anywhere;
  }
  .clue > button {
    justify-content: space-between;
    width: 100%;
    background: none;
    outline-offset: -3px;
    text-align: start;
  }
  .revealed {
    padding: 0 0.9em;
  }
  .revealed > :is(p, div, [slot]) {
    display: block;
    margin-bottom: 0.7em;
  }
  .revealed a {
    color: var(--_accent);
  }
  .revealed :is(img, svg, video) {
    max-width: 100%;
  }
  .revealed svg {
    all: revert;
  }
  .words {
    font-weight: 650;
    white-space: pre-line;
  }
  .clue > span > * {
    display: block;
    width: 100%;
    max-height: 20em;
    object-fit: contain;
  }
`;
