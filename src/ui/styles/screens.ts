import { css } from '../../platform/style-sheets.js';

export const screenStyles = css`
  .screen {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 10px;
    border-top: var(--_notice, 0) solid #0000;
    background: #0005;
    /* Classic has no name here, so its cards keep one layout at every size. */
    container: var(--_ornament, _screen) / size;
  }
  .card {
    align-items: center;
    gap: 0.7em 1.2em;
    width: 21em;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: 1em;
    overflow: auto;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    outline: 0;
    box-shadow: var(--_card-shadow);
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise 0.25s backwards;
  }
  /* A shadow at the foot, which the end of the content covers, shows that there is more. */
  .card,
  .card ul {
    background:
      linear-gradient(#0000, var(--_background) 50%) 0 100% / 100% 36px no-repeat local,
      radial-gradient(farthest-side at 50% 100%, var(--_quiet), #0000) 0 100% / 100% 7px no-repeat,
      var(--_background);
  }
  /* Hides what the foot of a long card would cut through, and points to the rest: see card-fit.ts. */
  [data-folded] {
    position: relative;
  }
  .card[data-folded],
  .card [data-folded] {
    scroll-padding-bottom: calc(100% - var(--_fold));
  }
  [data-folded]::before,
  [data-folded]::after {
    content: '';
    position: absolute;
    inset: var(--_fold) 0 0;
    z-index: 1;
    background: var(--_background);
    cursor: pointer;
  }
  [data-folded]::after {
    top: calc(var(--_foot) - 15px);
    width: 18px;
    height: 9px;
    margin: 0 auto;
    background: var(--_quiet);
    clip-path: polygon(10% 0, 50% 64%, 90% 0, 100% 20%, 50% 100%, 0 20%);
    forced-color-adjust: none;
  }
  .card > *,
  .picks > *,
  .card ::slotted(*) {
    flex: 1 1 100%;
    /* For a card that is a grid: see arcade.ts. */
    grid-column: 1;
  }
  header p {
    margin-top: 0.2em;
  }
  .menu dl,
  [data-theme='classic'] .result dl {
    gap: 0.4em 1.3em;
  }
  .menu dd,
  [data-theme='classic'] .result dd {
    font-size: 1.25em;
    line-height: inherit;
  }
  .card .primary {
    flex: 1 1 auto;
    min-height: var(--_primary-size);
    border-radius: var(--_primary-radius);
    box-shadow: var(--_ornament, inset 0 -4px #0003, inset 0 1px #fff4);
    font-size: var(--_emphasis, 1.15em);
    font-weight: var(--_bold);
  }
  .card .primary:hover {
    filter: var(--_ornament, brightness(1.07));
  }
  .card .icon {
    background: var(--_tint);
  }
  .start,
  .result,
  .menu,
  .menu .labelled:not([aria-pressed='true']),
  .veiled .screen {
    background: none;
  }
  .start {
    cursor: pointer;
  }
  .result .card {
    animation-delay: 0.5s;
    scroll-padding-bottom: 4em;
  }
  .result .actions {
    flex-wrap: nowrap;
  }
  :is(.start, .result, .options) .actions {
    /* In a low box the rest scrolls, and the main button stays in sight. */
    position: sticky;
    bottom: 0;
    z-index: 2;
    background: var(--_background);
    box-shadow: 0 var(--_below, 0.4em) var(--_background);
  }
  .actions:last-child {
    --_below: 1.1em;
  }
  .pause .primary {
    flex-basis: 100%;
  }
  .pause .labelled {
    flex: 1 1 auto;
    font-size: 0.9em;
  }
  .help .card {
    flex-flow: column;
    align-items: stretch;
    width: 34em;
  }
  .help .card > * {
    flex: none;
  }
  .help .card ul {
    flex: 0 1 auto;
    min-height: 3em;
    padding-inline-start: 1.2em;
    overflow: auto;
    font-size: 0.9em;
    text-align: start;
  }
  /* English on a right-to-left page that has no translation. */
  :is(.title, p, li, .notice):lang(en),
  small:lang(en)::after {
    unicode-bidi: plaintext;
  }
  li + li {
    margin-top: 0.4em;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
    gap: 0.4em;
  }
  .legend > span {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .menu {
    padding: 4px;
  }
  .menu .card {
    width: auto;
    margin: 0 0 auto;
    margin-inline-start: auto;
    padding: 4px;
    gap: 0;
    animation-duration: 0.1s;
  }
  .menu header {
    display: none;
  }
  .menu .actions {
    display: grid;
    grid-template-columns: 1fr;
    gap: 0;
  }
  @container (min-width: 18em) {
    .menu .actions:has(:nth-child(7)) {
      grid-template-columns: 1fr 1fr;
    }
  }
  .menu .labelled {
    justify-content: start;
    gap: 0.6em;
    padding: 0 0.6em;
    font-size: 0.9em;
    line-height: 1.15;
    overflow-wrap: normal;
    text-align: start;
  }
  .menu dl {
    padding: 0.5em;
  }
`;
