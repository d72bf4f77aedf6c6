import { css } from '../../platform/style-sheets.js';

export const seriesStyles = css`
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
  .frame.waiting {
    min-height: 12em;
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
  .onward {
    flex-direction: row-reverse;
  }
  .onward svg:dir(rtl) {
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
  header {
    margin-bottom: 1.2em;
    outline: 0 !important;
  }
  .title {
    font-size: clamp(1.6em, 1.1em + 2.4cqw, 2.4em);
    font-weight: 850;
    letter-spacing: -0.025em;
  }
  header .marks {
    margin-top: 0.6em;
  }
  .final header {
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
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, clamp(8em, 22cqw, 12em)), 1fr));
    gap: clamp(10px, 2cqw, 18px);
    padding: 0;
  }
  li {
    display: grid;
    width: 100%;
    max-width: 22em;
    margin-inline: auto;
  }
  .game {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.15em;
    padding: 0 0 0.6em;
    overflow: hidden;
    border-color: var(--_line);
    background: color-mix(in srgb, var(--_text) 3%, transparent);
    box-shadow: 0 2px 8px #0002;
    text-align: start;
    overflow-wrap: anywhere;
    transition:
      scale 0.1s,
      translate 0.15s;
  }
  @media (hover: hover) {
    button.game:hover {
      box-shadow: 0 8px 20px #0004;
      translate: 0 -3px;
    }
  }
  .game > :is(b, .quiet, .stars) {
    padding: 0 0.7rem;
  }
  .game > b {
    flex: 1;
  }
  .cover {
    position: relative;
    display: grid;
    place-items: center;
    margin-bottom: 0.4em;
    aspect-ratio: 4 / 3;
    background: linear-gradient(150deg, #6c8ff0, #4a3fb5);
    color: #fff;
  }
  .cover.tile-puzzle {
    background: linear-gradient(150deg, #f09a58, #c2413d);
  }
  .cover.sliding-puzzle {
    background: linear-gradient(150deg, #c879d8, #7034a8);
  }
  .cover.snake-game {
    background: linear-gradient(150deg, #7cc257, #1f7a4d);
  }
  .cover.angel-jumper {
    background: linear-gradient(150deg, #5cc0ee, #2566c4);
  }
  .cover svg {
    width: 38%;
    height: auto;
    stroke-width: 1.5;
  }
  .cover :is(img, canvas) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--_surface);
    object-fit: cover;
  }
  .cover .logo {
    padding: 8%;
    object-fit: contain;
  }
  .tick {
    position: absolute;
    top: 8px;
    inset-inline-end: 8px;
    display: flex;
    padding: 3px;
    border: 2px solid var(--_background);
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    forced-color-adjust: none;
  }
  .tick svg {
    width: 18px;
    height: 18px;
    stroke-width: 3;
  }
  .stars {
    display: flex;
    gap: 1px;
  }
`;
