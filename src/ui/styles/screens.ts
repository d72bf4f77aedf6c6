import { css } from 'lit';

export const screenStyles = css`
  .screen {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 10px;
    background: #0005;
    container-type: size;
  }
  .card {
    display: flex;
    flex-flow: row wrap;
    align-items: center;
    justify-content: center;
    gap: 0.7em 1.2em;
    width: 21em;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: 1em;
    overflow: auto;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    outline: 0;
    box-shadow: 0 6px 28px #0004;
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
  .card > * {
    flex: 1 1 100%;
  }
  .title {
    font-size: 1.4em;
    font-weight: 750;
    line-height: 1.2;
  }
  header p {
    margin-top: 0.2em;
    color: var(--_quiet);
    font-size: 0.9em;
  }
  .card dl {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em 1.3em;
  }
  .card dd {
    font-size: 1.25em;
  }
  .card .primary {
    flex: 1 1 auto;
  }
  .card button.icon {
    background: var(--_tint);
  }
  .card ::slotted(*) {
    flex: 1 1 100%;
  }
  .start,
  .result {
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
  :is(.styled .start, .result, .options) .actions {
    /* In a low box the rest scrolls, and the main button stays in sight. */
    position: sticky;
    bottom: 0;
    z-index: 1;
    background: var(--_background);
    box-shadow: 0 0.6em var(--_background);
  }
  .copy {
    color: var(--_quiet);
    font-size: 0.9em;
  }
  .copy textarea {
    display: block;
    width: 100%;
    margin-top: 0.3em;
    padding: 0.4em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_tint);
    color: var(--_text);
    font: inherit;
    /* An iPhone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
    resize: none;
  }
  .veiled .screen {
    background: none;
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
    margin: 0;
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
  .screen.menu {
    padding: 4px;
    background: none;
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
  .menu .labelled:not([aria-pressed='true']) {
    background: none;
  }
  .menu .card dl {
    padding: 0.5em;
  }
  [data-theme='classic'] .start .card {
    width: auto;
    flex: 1;
    max-width: none;
    margin: auto -10px;
    background: #0006;
    -webkit-backdrop-filter: brightness(0.6);
    backdrop-filter: brightness(0.6);
    box-shadow: none;
    color: #fff;
    --_quiet: #fff;
    --_tint: #0006;
    --_accent: #fff;
    --_on-accent: #000;
  }
  [data-theme='classic'] .start .card > * {
    flex: 0 1 auto;
  }
  [data-theme='classic'] .start .slider {
    padding-inline: 0.6em;
    background: var(--_tint);
  }
  [data-theme='classic'] .start .card > header {
    flex-basis: 100%;
  }
`;
