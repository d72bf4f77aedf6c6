import { css } from '../../../kit/view.js';

export const wordStyles = css`
  .words {
    --_gap: clamp(1px, var(--_unit) * 0.05, 6px);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  .word {
    position: absolute;
    top: 0;
    left: 0;
    padding: var(--_gap);
    transition: transform 0.2s ease-out;
    --_face: var(--_background);
  }
  [data-dark] .word {
    --_face: color-mix(in srgb, var(--_text) 16%, var(--_background));
  }
  .word > div {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    border: solid #0000;
    border-width: var(--_gap) calc(var(--_gap) * 1.5) calc(var(--_gap) * 1.6);
    border-radius: min(var(--_radius), var(--_unit) * 0.16);
    background: var(--_face);
    box-shadow:
      0 0 0 1px var(--_line),
      0 calc(var(--_gap) * 0.7) color-mix(in srgb, var(--_face) 72%, #000);
    transition:
      scale 0.12s,
      color 0.25s calc(var(--_order) * 0.4s),
      background-color 0.25s calc(var(--_order) * 0.4s);
  }
  .dense {
    --_gap: clamp(1px, var(--_unit) * 0.06 - 1.5px, 3px);
    line-height: 1.1;
  }
  .dense .word > div {
    border-width: 1px;
  }
  /* The ring would fill the gap, in nearly the face's colour. */
  [data-dark] .dense .word > div {
    box-shadow: none;
  }
  .dense span {
    letter-spacing: -0.05em;
  }
  .word bdi {
    scale: var(--_fit);
  }
  .word span {
    white-space: nowrap;
  }
  .word.dragged {
    transition: none;
  }
  .lifted {
    z-index: 1;
  }
  .lifted > div {
    scale: 1.04;
    filter: drop-shadow(0 6px 6px #0005);
  }
  .target > div {
    outline: 3px dashed var(--_accent);
  }
  .words :is(.home, .face-down > *) {
    --_face: var(--_accent);
    color: var(--_on-accent);
  }
  .face-down bdi {
    visibility: hidden;
  }
  .face-down .word > div::after {
    content: '?';
    position: absolute;
    font-size: calc(var(--_unit) * 0.45);
  }
  .won .word > div {
    animation: hop 0.5s calc(var(--_order) * 0.4s);
  }
  @keyframes hop {
    40% {
      translate: 0 -12%;
    }
  }
`;
