import { css } from '../../../../kit/view.js';

export const styles = css`
  .stage:has(.matching) {
    --_foot: 4em;
    --_right: #1c7c3c;
    --_wrong: #c4262e;
    --_on-mark: #fff;
    --_face: var(--_background);
  }
  [data-dark] .stage:has(.matching) {
    --_right: #6fd48f;
    --_wrong: #ff9a9e;
    --_on-mark: #10141d;
    --_face: color-mix(in srgb, var(--_text) 16%, var(--_background));
  }
  .stage:has(.matching) .sizer {
    height: calc(var(--_pairs, 25.5em) + var(--_foot));
    aspect-ratio: auto;
  }
  /* A docked card takes the place of the Check bar. The result must be in sight on a phone. */
  .stage.docked:has(.matching) .matching {
    bottom: 0;
  }
  .stage.docked:has(.matching):has(.result) .sizer {
    height: 0;
  }
  /* What a game of tiles has left on the surface. */
  .board:has(.matching) > :not(.matching, .corner) {
    display: none;
  }
  .matching {
    position: absolute;
    inset: 0 0 var(--_foot);
    display: flex;
    flex-direction: column;
    overflow: hidden;
    outline: 0;
    cursor: default;
  }
  .matching.scrolls {
    overflow-y: scroll;
  }
  .live .matching,
  .live .answer:not(.right) {
    touch-action: none;
  }
  .live .matching.scrolls {
    touch-action: pan-y;
  }
  .matching:not(.more) .rows-below {
    display: none;
  }
  .rows-below {
    position: sticky;
    bottom: 0;
    z-index: 3;
    flex: none;
    width: 44px;
    margin: -44px auto 0;
    border: 6px solid #0000;
    border-radius: 50%;
    background: var(--_text) padding-box;
    color: var(--_background);
    forced-color-adjust: none;
    font-weight: 700;
    line-height: 32px;
    text-align: center;
    cursor: pointer;
  }
  .pairs {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: 100%;
    max-width: 760px;
    min-height: min(100%, var(--_cells) * 88px);
    margin: auto;
    padding: 8px;
    line-height: 1.2;
    text-align: center;
  }
  .pairs:has(img) {
    min-height: min(100%, var(--_cells) * 128px);
  }
  .pairs.wordy {
    max-width: 1000px;
  }
  .wordy bdi {
    font-weight: 500;
    text-align: start;
  }
  .broken .pairs {
    overflow-wrap: anywhere;
  }
  .pairs bdi {
    display: block;
    max-width: 100%;
  }
  .pair {
    display: grid;
    grid-template: 1fr / var(--_share) minmax(0, 1fr);
    padding: 2px 2px 4px;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_text) 8%, var(--_surface));
    transition: background-color 0.25s;
  }
  .pair.spare {
    border-width: 0;
    margin: 1px;
    background: none;
    color: var(--_quiet);
  }
  .spare .asked {
    align-items: end;
  }
  .pair.done {
    background: color-mix(in srgb, var(--_right) 16%, var(--_surface));
  }
  .pair.aimed-at {
    outline: 3px dashed var(--_accent);
  }
  .keyed:focus .at-cursor {
    outline: 3px solid var(--_text);
  }
  .asked {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    padding: 2px 8px;
    font-weight: 550;
  }
  .asked img {
    flex: 1 1 0;
    width: 100%;
    height: 0;
    min-height: 48px;
    object-fit: contain;
  }
  .pair small {
    font-size: max(11px, 0.6em);
    font-weight: 500;
  }
  .correction {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.3em;
    max-width: 100%;
    color: color-mix(in srgb, var(--_right) 75%, var(--_text));
    font-size: max(12px, 0.8em);
    font-weight: 750;
  }
  .pair > .correction {
    grid-column: 1 / -1;
    padding: 5px 8px 0;
  }
  .slot {
    min-height: max(40px, var(--_tallest, 0px) + 8px);
  }
  .answer {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 8px;
    border: 2px solid #0000;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_face);
    box-shadow:
      0 0 0 1px var(--_line),
      0 3px color-mix(in srgb, var(--_face) 72%, #000);
    font-weight: 700;
  }
  .live .answer:not(.right) {
    cursor: grab;
  }
  .placed .answer:not(.dragged) {
    transition:
      transform 0.2s ease-out,
      height 0.2s ease-out;
  }
  .answer.right,
  .answer.wrong {
    border-color: var(--_mark);
    background: color-mix(in srgb, var(--_mark) 12%, var(--_background));
  }
  .answer.right {
    --_mark: var(--_right);
    box-shadow: none;
  }
  .answer.wrong {
    --_mark: var(--_wrong);
  }
  .answer.lifted {
    z-index: 2;
    outline: 3px solid var(--_accent);
    box-shadow: 0 6px 12px #0005;
  }
  .answer svg {
    position: absolute;
    inset-block-start: -9px;
    inset-inline-end: -11px;
    width: 20px;
    height: 20px;
    padding: 3px;
    border-radius: 50%;
    background: var(--_mark);
    color: var(--_on-mark);
    forced-color-adjust: none;
    stroke-width: 3.5;
    animation: rise 0.2s;
  }
  .face-down :is(.asked, .answer) > * {
    visibility: hidden;
  }
  .face-down .answer {
    --_face: var(--_accent);
    color: var(--_on-accent);
  }
  .face-down :is(.answer, .pair:not(.spare) .asked)::after {
    content: '?';
    position: absolute;
    font-size: 24px;
  }
  .check-bar {
    position: absolute;
    inset: auto 0 var(--_grown);
    display: flex;
    align-items: center;
    gap: 10px;
    height: var(--_foot);
    padding: 0 max(10px, 50% - 372px);
    background: var(--_background);
    box-shadow: 0 -1px var(--_line);
    -webkit-user-select: none;
    user-select: none;
  }
  .check-bar > span {
    flex: 1;
    font-size: 0.85em;
    line-height: 1.15;
  }
  .check-bar.finished > span {
    color: var(--_right);
    font-size: 1.25em;
    font-weight: var(--_bold);
  }
  .check-bar button {
    background: var(--_accent);
    color: var(--_on-accent);
    forced-color-adjust: none;
    font-weight: 700;
  }
`;
