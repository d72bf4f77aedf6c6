import { css } from 'lit';

export const jigsawStyles = css`
  .sizer {
    aspect-ratio: 1.5;
  }
  @container (max-width: 520px) {
    .sizer {
      aspect-ratio: 0.66;
    }
  }
  .frame:not([data-theme='classic']) .stage {
    background-image: radial-gradient(farthest-corner at 50% 35%, #ffffff14, #00000014);
  }
  /* Dark pieces need a table that is lighter than they are. */
  .frame[data-dark][data-theme] .stage {
    background-image: radial-gradient(farthest-corner at 50% 35%, #ffffff30, #ffffff14);
  }
  .air,
  .air > * {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .air {
    inset: 0;
    overflow: hidden;
    overflow: clip;
  }
  .air > canvas {
    will-change: transform;
  }
  .air > .held {
    z-index: 2;
  }
  .air > .flash {
    z-index: 2;
    opacity: 0;
    animation: gleam 0.5s 0.05s;
  }
  .air > .picture {
    z-index: 3;
    animation: appear 0.7s;
  }
  .air > .drawer {
    z-index: 1;
    inset: auto 0 0;
    width: 100%;
    height: 84px;
    background: var(--_background);
    border-top: 1px solid var(--_line);
    box-sizing: content-box;
  }
  .lasso {
    min-width: 8px;
    min-height: 8px;
    border: 2px dashed var(--_accent);
    border-radius: 4px;
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
  }
  progress {
    position: absolute;
    inset: 0 0 auto;
    width: 100%;
    height: 6px;
    accent-color: var(--_accent);
    animation: appear 0.2s 0.15s backwards;
  }
  .overlay > .tools {
    position: absolute;
    inset: auto 6px 6px;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
    pointer-events: none;
  }
  .overlay > .raised {
    bottom: 90px;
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
  .bar :focus-visible {
    outline-offset: -3px;
  }
  .bar [aria-pressed='true'] {
    background: var(--_accent);
  }
  .trays {
    flex-wrap: wrap;
    justify-content: end;
    margin-inline-end: auto;
    font-size: 0.875em;
  }
  .names {
    display: flex;
    flex: auto;
    gap: 2px;
    overflow: auto;
    scrollbar-width: thin;
    white-space: nowrap;
  }
  .names button {
    max-width: none;
  }
  .trays input {
    flex: auto;
    width: 7.5em;
    padding: 0 0.7em;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-size: max(1em, 16px);
  }
  ::placeholder {
    color: var(--_quiet);
  }
  @keyframes gleam {
    30% {
      opacity: 0.8;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
