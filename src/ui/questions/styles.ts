import { css } from '../../platform/style-sheets.js';
import { CHOICE_COLORS } from './panel.js';

/** These are outside the `css` template, whose minifier takes no values in a rule. */
const letterStyles = CHOICE_COLORS.map(
  (color, at) => `.choices>:nth-child(${at + 1}){--_letter:${color}}`,
).join('');

const panelStyles = css`
  .asking {
    display: grid;
    overflow: auto;
    outline: 0;
    background: var(--_background);
    overflow-wrap: anywhere;
    -webkit-user-select: none;
    user-select: none;
  }
  .asking.above {
    flex: none;
    max-height: 55svh;
    padding: 0 8px 8px;
  }
  /* The field gives way to the panel, so that both fit the window. */
  :where(.asking.above) + .stage .sizer {
    min-height: clamp(9em, 100svh - 3.5em - var(--_above, 0px) - var(--_asking, 0px), 22em);
  }
  .asking-layer {
    position: absolute;
    inset: 0;
    z-index: 8;
    display: flex;
    padding: 8px;
  }
  .asking.over {
    width: 32em;
    max-width: 100%;
    max-height: 100%;
    margin: auto auto 0;
    padding: 8px 10px 10px;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    box-shadow: var(--_card-shadow);
    /* The move that has brought it is seen first. */
    animation: rise 0.2s 0.15s backwards;
  }
  .sheet {
    display: grid;
    grid-area: 1 / 1;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 4px 1em;
  }
  .sheet.room {
    visibility: hidden;
  }
  .room [data-text]::before {
    content: attr(data-text);
  }
  .ask {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
  }
  .ask b {
    flex: 1;
    padding-inline-start: 4px;
    font-size: 1.25em;
    font-weight: 750;
    line-height: 1.15;
  }
  .above .ask b.wordy {
    font-size: 1.05em;
  }
  .ask small {
    min-width: 56px;
    color: var(--_quiet);
    font-size: 0.8em;
    text-align: center;
    white-space: nowrap;
  }
  .ask button.primary {
    min-width: 56px;
    padding: 0 0.6em;
  }
  .ask img {
    display: block;
    max-width: 100%;
    object-fit: contain;
  }
  .ask img,
  .ask.pictured {
    height: min(5rem, 14svh);
  }
  .over .ask img {
    height: min(8rem, 20svh);
  }
  .choices {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--_columns, 2), minmax(0, 1fr));
    gap: 5px;
  }
  .choices.tiny {
    --_columns: 4;
  }
  .choices.long {
    --_columns: 1;
    grid-auto-rows: auto;
    font-size: 0.9em;
  }
  .choices > * {
    display: flex;
    justify-content: start;
    gap: 0.4em;
    min-height: 44px;
    padding: 3px 6px;
    border: 2px solid #0000;
    font-weight: 650;
    line-height: 1.15;
    text-align: start;
  }
  .choices i {
    display: grid;
    flex: none;
    place-content: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--_letter);
    color: #fff;
    font-size: 14px;
    font-style: normal;
  }
  .choices svg {
    width: 17px;
    stroke-width: 3;
  }
  .choices kbd {
    display: none;
  }
  @media not all and (pointer: coarse) {
    .choices kbd {
      display: block;
      position: absolute;
      inset-block-start: 1px;
      inset-inline-end: 5px;
      color: var(--_quiet);
      font: inherit;
      font-size: 0.65em;
    }
  }
  .choices [data-mark='right'] {
    --_letter: #1c7c3c;
  }
  .choices [data-mark='wrong'] {
    --_letter: #c4262e;
  }
  .choices :is([data-mark='right'], [data-mark='wrong']) {
    border-color: var(--_letter);
    background: color-mix(in srgb, var(--_letter) 22%, #0000);
  }
  .choices [data-mark='other'] {
    visibility: hidden;
  }
  .between {
    grid-template: none;
    place-content: center;
    color: var(--_quiet);
    font-weight: 650;
    text-align: center;
  }
  .between progress {
    width: 12em;
    accent-color: var(--_accent);
  }
  @container (min-width: 34em) {
    .above .choices.short {
      --_columns: 4;
    }
    .above .choices.long {
      --_columns: 2;
    }
    .above .ask b {
      text-align: center;
    }
  }
  /* A phone on its side has no height to spare. */
  @media (max-height: 30em) {
    @container (min-width: 34em) {
      .above .sheet:not(.between) {
        grid-template: auto / minmax(0, 1fr) minmax(0, 3fr);
        column-gap: 0.5em;
        font-size: 0.85em;
      }
      .above .sheet:has(.long) {
        grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
      }
      .above .ask:has(small) {
        display: grid;
        place-content: center;
        gap: 0;
      }
      .above .ask:is(.pictured, :has(img)) {
        display: flex;
      }
      .above .choices > * {
        gap: 3px;
        padding-inline: 3px;
      }
    }
  }
  .stage:has(.on-cards) :is(.board > *, .overlay > :not(.asking-layer)) {
    visibility: hidden;
    opacity: 0;
  }
  .stage:has(.on-cards) .asking.over {
    margin: auto;
  }
  .stage:has(.practice) .result dl {
    display: none;
  }
  .grade {
    font-size: 2em;
    font-weight: var(--_bold);
    line-height: 1;
  }
  .missed {
    max-height: 9.6em;
    overflow: auto;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint);
  }
  .missed table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    color: inherit;
    font: inherit;
    font-size: 0.9em;
  }
  .missed caption {
    padding-top: 0.3em;
    color: var(--_quiet);
    font-size: 0.85em;
  }
  .missed :is(th, td) {
    padding: 0.2em 0.6em 0.3em;
    font-weight: 400;
    text-align: end;
  }
  .missed td {
    font-weight: 700;
    text-align: start;
  }
  .missed img {
    max-width: 100%;
    height: 2.4em;
    object-fit: contain;
    vertical-align: middle;
  }
  /* The grade is the result, and the game's own figures step back. */
  .result .card:has(.grade) dl > div {
    flex: 1 1 3em !important;
    padding: 0;
    background: none;
  }
  .result .card:has(.grade) dd {
    font-size: 0.9em !important;
    line-height: inherit !important;
  }
  .result .card:has(.grade) .scale {
    display: none;
  }
`;

export const styles = letterStyles + panelStyles;
