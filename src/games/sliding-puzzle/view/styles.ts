import { css } from '../../../kit/view.js';

export const slidingStyles = css`
  .tiles {
    --_gap: max(0.5px, var(--_unit) * 0.03);
    --_corner: min(var(--_radius), var(--_unit) * 0.12);
    font-size: calc(var(--_unit) * 0.42);
    font-weight: 700;
    line-height: 1;
  }
  .dense {
    font-size: calc(var(--_unit) * 0.34);
  }
  .tray,
  .tile,
  .tiles canvas {
    position: absolute;
    top: 0;
    left: 0;
  }
  .tray {
    border-radius: var(--_corner);
    background: var(--_line);
    box-shadow: 0 0 0 min(4px, var(--_gap)) var(--_line);
  }
  .tile {
    display: grid;
    place-content: center;
    border: var(--_gap) solid #0000;
    border-radius: calc(var(--_corner) + var(--_gap));
    background: var(--_face) padding-box;
    box-shadow: inset 0 calc(var(--_unit) * -0.045) #0002;
    forced-color-adjust: none;
    transition:
      transform 0.14s ease-out,
      opacity 0.6s 0.15s;
    --_face: var(--_background);
  }
  [data-dark] .tile {
    --_face: color-mix(in srgb, var(--_text) 24%, var(--_background));
  }
  [data-dark] .tray {
    --_line: #0008;
    --_well: #140d08;
  }
  .live .tile {
    cursor: pointer;
  }
  .plain .home {
    --_face: var(--_accent);
    color: var(--_on-accent);
  }
  @media (forced-colors: none) {
    .tray::before,
    .tray::after {
      content: var(--_ornament, '');
      position: absolute;
      inset: calc(var(--_rim) * -1);
      border-radius: min(var(--_radius) * 1.6, var(--_corner) + var(--_rim));
      background:
        repeating-linear-gradient(4deg, #0000 0 5px, #3b1d0a1c 7px 8px, #0000 9px 13px),
        linear-gradient(#b47c48, #8c5630);
      box-shadow:
        inset 0 2px #fff5,
        inset 0 -3px #0005,
        0 3px 9px #0006;
    }
    .tray::after {
      inset: calc(var(--_gap) * -0.4);
      border-radius: calc(var(--_corner) + var(--_gap));
      background: var(--_well, #3d2515);
      box-shadow:
        inset 0 3px 10px #000b,
        0 1px #fff4;
    }
    /* An author's accent stands for every row. */
    .plain .tile {
      --_row: var(--playtags-accent, oklch(var(--_lightness) 0.17 var(--_hue)));
      --_face: var(--playtags-background, oklch(0.96 0.03 var(--_hue)));
      box-shadow: inset 0 calc(var(--_unit) * -0.06) var(--_edge, var(--_row));
      color: var(--playtags-text, oklch(0.42 0.13 var(--_hue)));
      font-weight: 800;
      padding-bottom: calc(var(--_unit) * 0.06);
    }
    [data-dark] .plain .tile {
      --_row: var(--playtags-accent, oklch(0.78 0.135 var(--_hue)));
      --_face: var(--playtags-background, #3a4152);
      color: var(--playtags-text, oklch(0.88 0.1 var(--_hue)));
    }
    .plain .tile.home {
      --_face: var(--_row);
      --_edge: #0003;
      color: var(--_on-accent);
    }
  }
  .shuffling .tile {
    transition-duration: 0.5s;
  }
  .tiles .pulled,
  .dense:is(.rushed, .shuffling, .complete) .tile {
    transition: none;
  }
  .tiles:not(.complete) > :is(.last, .whole) {
    opacity: 0;
    visibility: hidden;
    transition: none;
  }
  .whole {
    transition: opacity 0.4s 0.9s;
  }
  .pictured .tile {
    --_corner: min(var(--_radius), var(--_unit) * 0.05);
    place-content: start;
    border: 0;
    clip-path: inset(calc(var(--_gap) / 3) round var(--_corner));
    font-size: clamp(8px, var(--_unit) * 0.2, 20px);
  }
  .pictured.dense .tile {
    --_corner: 0px;
  }
  .pictured.complete .tray {
    box-shadow: none;
  }
  .tile canvas {
    z-index: -1;
    width: 100%;
    height: 100%;
  }
  .pictured span {
    display: none;
    margin: 0.25em;
    padding: 0.25em 0.4em;
    border-radius: 0.45em;
    background: #000b;
    color: #fff;
  }
  .numbered span:not(:empty) {
    display: block;
  }
  [data-theme='classic'] .tray {
    --_line: #0002;
    box-shadow: none;
    outline: 1px solid;
  }
  [data-theme='classic'] .plain .tile {
    border: 1px solid;
    padding: 0;
    border-radius: 0;
    background: var(--_background);
    box-shadow: none;
    color: inherit;
    font-weight: inherit;
  }
  /* Over white tiles and black numbers, a lighter band cannot be read. */
  [data-theme='classic'] .start .card {
    background: #000d;
  }
  @media (forced-colors: active) {
    .tray,
    .plain .tile {
      outline: 2px solid CanvasText;
      outline-offset: calc(-1px - var(--_gap));
    }
    .tray {
      outline-offset: 0;
    }
    .plain .tile:not(.home) {
      background: Canvas;
    }
  }
`;
