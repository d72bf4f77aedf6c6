import { css } from '../../../platform/style-sheets.js';

/** The gallery's cards, and a calendar's doors. */
export const cardStyles = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, clamp(8em, 22cqw, 12em)), 1fr));
    gap: clamp(10px, 2cqw, 18px);
    padding: 0;
  }
  .cards li {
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
    button.game:enabled:hover {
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
  .game:disabled {
    cursor: default;
  }
  .cover img:not([src]) {
    opacity: 0;
  }
  .months {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -0.6em 0 0.4em;
    font-size: 1.15em;
  }
  .calendar {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, clamp(6.2em, 15cqw, 9em)), 1fr));
    grid-auto-rows: minmax(clamp(6.2em, 15cqw, 9em), auto);
    gap: clamp(7px, 1.5cqw, 14px);
  }
  .calendar .game {
    padding-bottom: 0.3em;
    font-size: 0.8em;
    line-height: 1.15;
    perspective: 30em;
  }
  .calendar .game > :is(b, .quiet, .stars) {
    padding: 0 0.35rem;
  }
  .calendar .cover {
    margin-bottom: 0.2em;
  }
  .calendar .stars svg,
  .calendar .tick svg {
    width: 14px;
    height: 14px;
  }
  .calendar .tick {
    top: 4px;
    inset-inline-end: 4px;
    padding: 2px;
  }
  .day {
    position: absolute;
    top: 4px;
    inset-inline-start: 4px;
    min-width: 1.8em;
    padding: 0.25em 0.35em;
    border-radius: calc(var(--_radius) * 0.55);
    background: var(--_background);
    font-weight: 850;
    text-align: center;
  }
  .leaf {
    --_paint: color-mix(in srgb, var(--_accent) var(--_tone, 14%), var(--_background));
    position: relative;
    display: grid;
    place-content: center;
    padding: 0.8em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    background: linear-gradient(160deg, #fff2, #0001) var(--_paint);
    text-align: center;
  }
  /* A door's panel, and its knob. */
  .leaf::before,
  .leaf::after {
    content: '';
    position: absolute;
    opacity: 0.3;
  }
  .leaf::before {
    inset: 6px;
    border: 1.5px dashed;
    border-radius: calc(var(--_radius) * 0.5);
  }
  .leaf::after {
    top: 50%;
    right: 11px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: currentColor;
  }
  .leaf b {
    font-size: clamp(2rem, 1.4rem + 2.4cqw, 3rem);
    font-weight: 850;
    line-height: 1;
  }
  .tone1 {
    --_tone: 26%;
  }
  .tone2 {
    --_tone: 8%;
  }
  .tone3 {
    --_tone: 20%;
  }
  .calendar .inviting {
    box-shadow:
      0 0 0 3px var(--_accent),
      0 4px 22px color-mix(in srgb, var(--_accent) 60%, #0000);
    outline-offset: 5px;
  }
  .ajar {
    --_paint: var(--_accent);
    position: absolute;
    z-index: 1;
    inset: 0;
    box-shadow: 6px 0 14px #0007;
    color: var(--_on-accent);
    font-size: 1.2em;
    font-weight: 750;
    rotate: y 28deg;
    transform-origin: left;
    transition: rotate 0.3s;
    animation: swing 0.9s 0.3s backwards;
    forced-color-adjust: none;
  }
  .game:is(:hover, :focus-visible) .ajar {
    rotate: y 50deg;
  }
  /* Its name is behind the door. */
  .inviting > b {
    opacity: 0;
  }
  .inviting .cover {
    position: absolute;
    inset: 0;
    margin: 0;
    aspect-ratio: auto;
  }
  @keyframes swing {
    from {
      rotate: y 0deg;
    }
  }
`;
