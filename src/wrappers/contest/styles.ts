import { css } from '../../platform/style-sheets.js';

/** Adopted by the game too, for its result card. */
export const entryStyles = css`
  .entry {
    display: grid;
    gap: 0.5em;
    min-width: 0;
  }
  .entry:not(:has(*)) {
    display: none;
  }
  /* A result is not entered until it has a name, so a long text must not push the field away. */
  .card:has(> .entry form) > :is(header, .entry) {
    order: -1;
  }
  /* Where the page gives the game no height, it makes room for the card. */
  .stage:not(.docked):has(.result) .sizer {
    min-height: min(33em, 100svh - 5em);
  }
  /* A solved picture gives way before the card has to scroll. */
  .docked .card:has(.form, .ranks) {
    max-height: 100%;
  }
  /* The place says more than a large score. */
  .result [data-tight] .entry:has(*) ~ dl > div {
    flex-basis: var(--_figure-width);
    padding: 0.45em 0.25em;
    background: var(--_tint);
  }
  .result [data-tight] .entry:has(*) ~ dl dd:not(.scale) {
    font-size: min(1.15em, 5cqw);
    line-height: inherit;
  }
  /* In a low box the prize and the player's own row come first, and nothing lies over them. */
  @container _screen (max-height: 29em) {
    [data-tight] tbody tr:not([aria-current]) {
      display: none;
    }
  }
  @container _screen (max-height: 24em) {
    .card:has(.prize, .ranks) > :is(header, .entry:has(.prize, .ranks)) {
      order: -1;
    }
  }
  @container _screen (max-height: 20em) {
    .result .card:has(.ranks) > .actions {
      position: static;
    }
  }
  .entry p {
    font-weight: 650;
  }
  .entry .aside {
    font-size: 0.9em;
    font-weight: 450;
  }
  .entry form,
  .prize,
  .heading {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .entry input {
    flex: 1;
    width: 0;
    border-radius: calc(var(--_radius) * 0.8);
    background: none;
  }
  .entry button {
    background: var(--_text);
    color: var(--_background);
    font-weight: 750;
  }
  .entry .who {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    line-height: 1.15;
    font-size: 0.85em;
  }
  .who button {
    flex: 0 1 auto;
  }
  .who span {
    min-width: 5.5em;
    color: var(--_quiet);
    overflow-wrap: anywhere;
  }
  .entry button[type='button'] {
    padding: 0 0.4em;
    border-color: transparent;
    background: none;
    color: inherit;
    font-weight: 600;
    text-decoration: underline;
  }
  .prize {
    padding: 0.4em;
    padding-inline-start: 0.8em;
    border: 2px dashed var(--_accent);
    border-radius: var(--_radius);
    text-align: start;
  }
  .prize span {
    display: grid;
    flex: 1;
    justify-items: start;
  }
  .prize bdi {
    font-size: 1.15em;
    font-weight: 850;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  .ranks {
    position: relative;
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  .ranks :is(td, th) {
    padding: 0.25em 0.4em;
    text-align: end;
    white-space: nowrap;
  }
  .ranks th {
    color: var(--_quiet);
    font-size: 0.75em;
    font-weight: 500;
  }
  .ranks tr > :nth-child(2) {
    width: 100%;
    overflow-wrap: anywhere;
    text-align: start;
    white-space: normal;
  }
  /* Unseen or not, a tall heading would count as a row that the card must show whole. */
  .ranks .unseen th {
    white-space: nowrap;
  }
  .ranks small {
    display: inline-block;
    margin-inline-start: 0.5em;
    color: var(--_quiet);
    font-weight: 500;
  }
  .ranks td:nth-child(3) {
    font-weight: 750;
  }
  .ranks b {
    display: block;
    min-width: 1.9em;
    border-radius: 1em;
    font-size: 0.85em;
    line-height: 1.9;
    text-align: center;
  }
  .ranks :is([data-place='1'], [data-place='2'], [data-place='3']) b {
    background: var(--_medal, #ffd34d);
    color: #2a1c00;
  }
  [data-place='2'] {
    --_medal: #d5dae1;
  }
  [data-place='3'] {
    --_medal: #e8ad7a;
  }
  .ranks [aria-current] {
    background: var(--_tint);
    font-weight: 800;
  }
`;

export const contestStyles = css`
  .layout {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px;
  }
  .game {
    flex: 999 1 26em;
    min-width: 0;
  }
  .frame {
    flex: 1 1 18em;
    gap: 0.8em;
    padding: 1em;
  }
  section {
    display: grid;
    gap: 0.6em;
  }
  .heading {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.4em;
  }
  .periods {
    display: flex;
    gap: 4px;
    font-size: 0.85em;
  }
`;
