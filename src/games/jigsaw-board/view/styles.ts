import { css } from '../../../kit/view.js';
import { tableStyles } from './table-styles.js';

export const jigsawStyles = css`
  .sizer {
    aspect-ratio: 1.5;
  }
  @container (max-width: 520px) {
    .sizer {
      aspect-ratio: 0.66;
    }
  }
  ${tableStyles}
  .board > canvas,
  .drag-layer,
  .drag-layer > * {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .drag-layer {
    inset: 0;
    overflow: clip;
  }
  .drag-layer > canvas {
    z-index: 2;
    will-change: transform;
  }
  .drag-layer > .flash {
    opacity: 0;
    animation: gleam 0.5s 0.05s;
  }
  .drag-layer > .picture {
    z-index: 3;
    animation: fade 0.7s;
  }
  .drag-layer > .drawer {
    z-index: 1;
    inset: auto 0 0 auto;
    /* It shows under forced colours. */
    outline: 1px solid #0000;
    background: var(--_background);
    box-shadow:
      0 0 0 1px var(--_line),
      0 0 10px #0003;
  }
  .docked .drawer {
    border-radius: var(--_radius);
  }
  .docked:has(.result) .drawer {
    background: none;
    box-shadow: none;
  }
  .drag-layer > .loupe {
    z-index: 4;
    width: 112px;
    height: 112px;
    border-radius: 50%;
    background: var(--_table);
    box-shadow:
      0 0 0 2px var(--_background),
      0 4px 14px #0007;
  }
  .lasso {
    min-width: 8px;
    min-height: 8px;
    border: 2px dashed var(--_accent);
    border-radius: 4px;
    background: color-mix(in srgb, var(--_accent) 14%, #0000);
  }
  progress {
    width: 100%;
    height: 6px;
    accent-color: var(--_accent);
    animation: fade 0.2s 0.15s backwards;
  }
  .overlay > .tools {
    position: absolute;
    inset: auto calc(6px + var(--_drawer-right, 0px)) calc(6px + var(--_drawer-bottom, 0px)) 6px;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
    pointer-events: none;
  }
  /* The toolbar stands at the left, whichever way the text runs, since the strip is at the right. */
  .overlay > .sideways {
    flex-wrap: nowrap;
    flex-direction: row-reverse;
    align-items: end;
    justify-content: left;
  }
  .overlay > .sideways:dir(rtl) {
    flex-direction: row;
  }
  .sideways > [part='tools'] {
    display: grid;
    flex: none;
    grid: repeat(var(--_tool-rows), auto) / auto-flow auto;
  }
  /* The foot of the table has the tools and the strip. */
  .stage.live ~ .notice:not([data-in-bar]) {
    top: calc(var(--_bar) + 4px);
    bottom: auto;
  }
  .bar {
    display: flex;
    max-width: 100%;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.85);
    background: var(--_background);
    box-shadow: 0 2px 8px #0002;
    pointer-events: auto;
    scrollbar-width: none;
  }
  .bar::-webkit-scrollbar {
    display: none;
  }
  .bar :focus-visible {
    outline-offset: -3px;
  }
  @keyframes gleam {
    30% {
      opacity: 0.8;
    }
  }
`;
