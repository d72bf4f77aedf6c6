import { css } from '../../platform/style-sheets.js';

export const arcadeStyles = css`
  .count {
    inset: 0;
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    padding: 0;
    border-radius: 50%;
    font-size: 2.5em;
    font-weight: 750;
    opacity: 0.85;
    animation: none;
  }
  .prompt:has(small) {
    font-size: 1em;
    font-weight: var(--_bold);
  }
  .prompt small {
    display: block;
    font-weight: 400;
  }
  .start,
  .result {
    background: var(--_ornament, radial-gradient(#141e4614, #141e4647));
  }
  /* The title has its own picture of the game, so the board only sets the scene. */
  .stage:has(.start) .board {
    filter: var(--_ornament, blur(5px));
  }
  .result {
    animation: var(--_ornament, fade 0.3s 0.5s backwards);
  }
  .result canvas {
    display: var(--_ornament, block);
    height: clamp(0px, 100cqh - 24em, 7em);
  }
  /* The score is what an arcade game is about. */
  .result dl > div:where(:first-child:not(:has(+ [data-word='score']))) {
    flex-basis: 100%;
    padding: 0;
    background: none;
  }
  .result dl > div:where(:first-child:not(:has(+ [data-word='score']))) dt + dd {
    font-size: clamp(1.6em, 11cqh, 3.2em);
    line-height: 1;
  }
  .result dl > :nth-child(2):last-child {
    background: none;
  }
  .modes button {
    flex: 1 0 14.5em;
    grid-template-columns: auto 1fr;
    --_hue: 262;
  }
  .modes svg {
    grid-row: span 2;
    align-self: center;
    background: linear-gradient(hsl(var(--_hue) 70% 46%), hsl(var(--_hue) 70% 33%));
    color: #fff;
    stroke-width: 2;
  }
  .modes :nth-child(5n + 2) {
    --_hue: 18;
  }
  .modes :nth-child(5n + 3) {
    --_hue: 208;
  }
  .modes :nth-child(5n + 4) {
    --_hue: 335;
  }
  .modes :nth-child(5n) {
    --_hue: 158;
  }
  .options .card:has(.modes) {
    width: var(--_card-width, 44em);
  }
  /* Play leads, so the picks under it are set small. */
  .picks .sizes button {
    flex: 1 1 0;
    align-content: start;
    min-width: min-content;
    padding-inline: 0.3em;
    overflow-wrap: normal;
  }
  .picks .sizes svg {
    width: 30px;
    height: 30px;
    padding: 4px;
  }
  .summary {
    justify-content: start;
    padding: 0.3em 0.8em;
    font-size: 0.85em;
    line-height: 1.2;
    text-align: start;
  }
  .summary span {
    flex: none;
  }
  .summary b {
    flex: 1;
    text-align: end;
  }
  .summary::after {
    content: '\\203a';
    font-size: 1.4em;
  }
  /* Where room is short, the picks go without their pictures. */
  @container _screen (width < 34em) or (height < 20em) {
    .picks .sizes svg {
      display: none;
    }
    .picks .sizes button {
      align-content: center;
      padding-inline: 0.1em;
      font-size: 0.8em;
    }
    /* There is no room for the tick, so the pick is filled. */
    .picks .sizes [aria-pressed='true'] {
      background: var(--_accent);
      color: var(--_on-accent);
      --_quiet: var(--_on-accent);
    }
    .picks .sizes [aria-pressed='true']::after {
      content: none;
    }
  }
  /* With width to spare, the choices stand beside the title, and all of them show. */
  @container _screen (min-width: 34em) {
    .card:has(.picks) {
      display: grid;
      grid: auto auto auto 1fr / minmax(0, 2fr) minmax(0, 3fr);
      width: min(46em, 100%);
      gap: 0.6em 1.4em;
    }
    .start header {
      align-self: end;
    }
    .start .actions {
      grid-row: 4;
      align-self: start;
    }
    .picks {
      grid-area: 1 / 2 / span 4;
      max-height: calc(100cqh - 2.4em);
      overflow: auto;
      align-self: center;
    }
    /* Only the title's column scrolls. */
    [data-tight] .picks {
      position: sticky;
      top: 0;
      z-index: 2;
      align-self: start;
    }
    .card:has(.picks)::after {
      inset-inline-end: 58%;
    }
    .card:has(.picks) canvas {
      height: clamp(0px, 100cqh - 12em, 9em);
    }
  }
  @container _screen (min-width: 64em) and (min-height: 40em) {
    :is(.start, .result) .card {
      font-size: 1.125em;
    }
  }
`;
