import { css } from 'lit';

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
  }
  .live .tile {
    cursor: pointer;
  }
  .plain .home {
    background-color: var(--_accent);
    color: var(--_on-accent);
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
    transition: opacity 0.4s 0.7s;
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
    border-radius: 0;
    background: var(--_background);
    box-shadow: none;
    color: inherit;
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
      color: CanvasText;
    }
  }
`;
