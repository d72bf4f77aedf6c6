import { css } from '../../../platform/style-sheets.js';
import { askStyles } from './ask-styles.js';
import { cardStyles } from './card-styles.js';

const ownStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    /* The game leaves room for the bar in the viewport. */
    --_above: 58px;
  }
  /* A blog editor ends each line between the games with a break. */
  .games::slotted(br),
  ::slotted([hidden]),
  .final header p:empty {
    display: none !important;
  }
  /* In a series of fixed height, the game takes what the bar leaves. */
  .frame,
  .games::slotted(*) {
    flex: 1 1 auto;
    min-height: 0;
  }
  .frame.playing {
    flex: none;
    margin-bottom: 6px;
  }
  /* It then holds only the dialog, and the game has the room of the bar. */
  .frame.bare {
    margin: 0;
  }
  .frame.bare::after {
    content: none;
  }
  .frame.bare ~ .games {
    --_above: 0px;
  }
  .frame.waiting {
    min-height: 12em;
  }
  /* While the page is parsed, the games are not hidden yet, and the first would jump into its place. */
  .waiting ~ .games {
    visibility: hidden;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 52px;
    padding: 4px;
  }
  .bar button {
    max-width: 48%;
    font-size: 0.9em;
    line-height: 1.1;
  }
  /* A phone's bar needs the room for the headline. A screen reader still has the words. */
  @container (max-width: 380px) {
    .aside {
      gap: 0;
      padding: 0;
    }
    .aside span {
      font-size: 0;
    }
  }
  .onward {
    flex-direction: row-reverse;
  }
  :is(.onward, .months, .clue) svg:dir(rtl) {
    scale: -1 1;
  }
  .where {
    flex: 1;
    min-width: 0;
    padding: 0 10px;
  }
  .where p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.8em;
    white-space: nowrap;
  }
  .where b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .marks {
    display: flex;
    gap: 4px;
    margin-top: 5px;
    forced-color-adjust: none;
  }
  .marks i {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: var(--_line);
    transition: background 0.3s;
  }
  .marks .here {
    box-shadow: inset 0 0 0 1.5px var(--_accent);
  }
  .marks .done {
    background: var(--_accent);
  }
  .many {
    gap: 1px;
  }
  progress {
    display: block;
    width: 100%;
    height: 6px;
    margin-top: 5px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--_line);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--_accent);
  }
  ::-moz-progress-bar {
    background: var(--_accent);
  }
  .trouble {
    padding: 0.5em 14px;
    background: var(--_tint);
    font-size: 0.85em;
  }
  .overview {
    min-height: 0;
    padding: clamp(12px, 3cqw, 28px);
    overflow: auto;
    animation: fade 0.25s;
  }
  .overview > header {
    margin-bottom: 1.2em;
    outline: 0 !important;
  }
  .overview .title {
    font-size: clamp(1.6em, 1.1em + 2.4cqw, 2.4em);
    font-weight: 850;
    letter-spacing: -0.025em;
  }
  header .marks {
    margin-top: 0.6em;
  }
  .overview.final > header {
    display: grid;
    gap: 0.6em;
    max-width: 28em;
    margin: 0.6em auto 1.6em;
    text-align: center;
  }
  .final dl {
    flex-wrap: wrap;
    gap: 6px;
  }
  .final dl > div {
    display: flex;
    flex: 1 1 4em;
    flex-direction: column-reverse;
    min-width: min-content;
    padding: 0.8em 0.6em;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint);
    animation: rise 0.4s 0.1s backwards;
  }
  .final dd {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    font-size: clamp(1.15em, 0.8em + 2cqw, 1.7em);
    font-weight: 850;
    direction: ltr;
  }
  .final dd svg {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 1;
  }
  .final .primary {
    justify-self: center;
    min-height: 52px;
    font-size: 1.1em;
  }
  .overview > .actions {
    margin-top: 1.4em;
    font-size: 0.9em;
  }
  .ways button {
    flex: 1 1 auto;
    padding: 0 0.6em;
  }
  .sheet textarea {
    padding: 0.4em 0.6em;
    font-size: 0.8em;
    line-height: 1.25;
    resize: none;
  }
  .sheet .trouble {
    border-radius: calc(var(--_radius) * 0.6);
  }
  .sheet svg.qr {
    justify-self: center;
    width: min(100%, 232px);
    height: auto;
  }
`;

export const seriesStyles = [ownStyles, cardStyles, askStyles];
